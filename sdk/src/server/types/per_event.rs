//! A value for each event, so that trouble with one event stays with it.

use std::ops::{Index, IndexMut};

use crate::protocol::EventName;

/// It is indexed by `Option<EventName>`. Requests whose event is unknown share the place `None`.
#[derive(Debug)]
pub(crate) struct PerEvent<T>(Box<[T]>);

impl<T> PerEvent<T> {
    pub(crate) fn new(mut make: impl FnMut() -> T) -> Self {
        Self(Self::keys().map(|_| make()).collect())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Option<EventName>, &T)> {
        Self::keys().zip(&self.0)
    }

    fn keys() -> impl Iterator<Item = Option<EventName>> {
        EventName::ALL.iter().copied().map(Some).chain([None])
    }
}

impl<T> Index<Option<EventName>> for PerEvent<T> {
    type Output = T;

    fn index(&self, event: Option<EventName>) -> &T {
        &self.0[position(event)]
    }
}

impl<T> IndexMut<Option<EventName>> for PerEvent<T> {
    fn index_mut(&mut self, event: Option<EventName>) -> &mut T {
        &mut self.0[position(event)]
    }
}

fn position(event: Option<EventName>) -> usize {
    event.map_or(EventName::ALL.len(), |event| event as usize)
}
