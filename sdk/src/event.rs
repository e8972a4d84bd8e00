//! What all events have in common.

use std::{fmt, str::FromStr};

use bytes::Bytes;
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    AnyRequest, EventName, Json, JsonError,
    json::{Decode, MAX_DEPTH, read_document},
    protocol::NAME_FIELD,
    validate::nearest,
};

/// The request of one event. Each type in [`events`](crate::events) that is named after an event
/// implements it.
pub trait Event: Sealed + Clone + fmt::Debug + Serialize + Send + Sync + 'static {
    /// The event's name, which leads to its row in the event table.
    const NAME: EventName;

    /// A valid reply, as a client reads it. A service makes an [`Answer`](crate::Answer) instead.
    type Response: DeserializeOwned + Serialize + fmt::Debug + Send;

    /// Reads a request in its accepted form.
    fn from_bytes(bytes: impl Into<Bytes>) -> Result<Self, JsonError> {
        Ok(read_document(&bytes.into(), MAX_DEPTH, Self::decode)?.0)
    }

    /// A harmless request to change and use in tests.
    fn sample() -> Self {
        Self::from_bytes(Self::NAME.info().sample).expect("the generator checked the sample")
    }

    /// The request as it goes on the wire.
    fn to_json(&self) -> Json {
        Json::from_valid(serde_json::to_vec(self).expect("requests hold only what JSON can"))
    }
}

pub trait Sealed: Decode {
    fn from_any(request: AnyRequest) -> Option<Self>;
}

/// A name that belongs to no event.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("no event has that name{}", .nearest.map(|event| format!("; did you mean {event}?")).unwrap_or_default())]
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
        Self::find(
            &body
                .pointer(&format!("/{NAME_FIELD}"))?
                .decode::<String>()
                .ok()?,
        )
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
        Self {
            nearest: nearest(name, EventName::ALL.iter().map(|event| event.as_str()))
                .and_then(EventName::find),
        }
    }
}

impl fmt::Display for EventName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}
