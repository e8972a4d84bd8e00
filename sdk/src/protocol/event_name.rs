//! The ways in which an event is named: on the wire, in a URL and by a person.

use std::{fmt, str::FromStr};

use crate::{
    generated::{constants::NAME_FIELD, names::EventName},
    json::Json,
    schema::nearest,
};

/// A name that belongs to no event.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("no event has that name{}", .nearest.map(|event| format!("; did you mean {event}?")).unwrap_or_default())]
#[non_exhaustive]
pub struct UnknownEvent {
    /// The event with a similar name, if there is one.
    pub nearest: Option<EventName>,
}

impl EventName {
    /// The name on the wire.
    pub fn as_str(self) -> &'static str {
        self.info().name
    }

    /// The event that a body names, whether or not the rest of it is valid.
    pub fn named_in(body: &Json) -> Option<Self> {
        let name = body.find(&format!("/{NAME_FIELD}"))?;
        Self::find(&name.text().ok()?)
    }

    /// The event whose slug is the last segment of a URL's path.
    pub fn from_path(path: &str) -> Option<Self> {
        Self::from_slug(last_segment(path))
    }

    /// The event whose URL ends in this segment, such as `pre-tool-use`.
    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|event| event.info().slug == slug)
    }
}

pub(crate) fn last_segment(path: &str) -> &str {
    path.trim_end_matches('/')
        .rsplit('/')
        .next()
        .unwrap_or_default()
}

impl FromStr for EventName {
    type Err = UnknownEvent;

    /// Takes the name on the wire, or the slug.
    fn from_str(name: &str) -> Result<Self, UnknownEvent> {
        Self::find(name)
            .or_else(|| Self::from_slug(name))
            .ok_or_else(|| UnknownEvent::new(name))
    }
}

impl UnknownEvent {
    pub(crate) fn new(name: &str) -> Self {
        let names = EventName::ALL.iter().map(|event| event.as_str());
        Self {
            nearest: nearest(name, names).and_then(EventName::find),
        }
    }
}

impl fmt::Display for EventName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}
