//! What observers and tests learn of a call.

use std::{
    fmt,
    net::SocketAddr,
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use bytes::Bytes;
use serde::{Serialize, Serializer, ser::SerializeMap};

use super::{CallId, Failure};
use crate::{EventName, Json, Outcome, Reading, Request};

/// One finished call. [`to_json`](Self::to_json) makes it a line for an audit log.
#[non_exhaustive]
pub struct Record<S = ()> {
    /// The id in the log, and in the reason of an answer to a failure.
    pub id: CallId,
    /// The event, if it is one that we know and could tell.
    pub event: Option<EventName>,
    /// The body as it came. It is `None` if the token was wrong or the body never arrived whole.
    pub body: Option<Bytes>,
    /// The reply that was sent.
    pub reply: Json,
    /// What the client does with that reply.
    pub outcome: Outcome,
    /// How the reply came about.
    pub disposition: Disposition,
    /// In evaluate-only mode, the outcome and the reply that were not sent.
    pub withheld: Option<(Outcome, Json)>,
    /// What went wrong, if anything.
    pub failure: Option<Failure>,
    /// The other end of the connection, if known.
    pub peer: Option<SocketAddr>,
    /// When the reply was settled.
    pub time: SystemTime,
    /// From the request's first byte to the reply.
    pub elapsed: Duration,
    pub(super) state: Arc<S>,
}

/// How a reply came about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Disposition {
    /// It is the handler's answer.
    Answered,
    /// The call failed, and was refused.
    FailedClosed,
    /// The call failed, and was let through: by choice, or because this event is never refused.
    FailedOpen,
    /// Evaluate-only mode sent the neutral answer instead.
    Evaluated,
    /// The event has no handler, and got its neutral answer.
    Unhandled,
    /// The event's name is not in the spec, and got `{}`.
    UnknownEvent,
}

impl<S> Record<S> {
    /// The state given to [`Service::with_state`](super::Service::with_state).
    pub fn state(&self) -> &S {
        &self.state
    }

    /// The record as one line of JSON, with the whole request in it.
    pub fn to_json(&self) -> Json {
        Json::from_valid(serde_json::to_vec(self).expect("a record holds only what JSON can"))
    }

    /// What the desktop client makes of the reply, if the event is known.
    pub fn reading(&self) -> Option<Reading> {
        Some(Reading::of(self.event?, self.reply.as_bytes()))
    }

    /// Reads the body again. It is `None` if there is none, or it is no valid request.
    pub fn request(&self) -> Option<Request> {
        Request::from_bytes(self.body.clone()?).ok()
    }
}

impl Disposition {
    /// The name that logs and metrics use.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Answered => "answered",
            Self::FailedClosed => "failed_closed",
            Self::FailedOpen => "failed_open",
            Self::Evaluated => "evaluated",
            Self::Unhandled => "unhandled",
            Self::UnknownEvent => "unknown_event",
        }
    }
}

impl<S> Clone for Record<S> {
    fn clone(&self) -> Self {
        Self {
            body: self.body.clone(),
            reply: self.reply.clone(),
            withheld: self.withheld.clone(),
            failure: self.failure.clone(),
            state: Arc::clone(&self.state),
            ..*self
        }
    }
}

impl<S> Serialize for Record<S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let request = self
            .body
            .as_ref()
            .map(|body| match Json::from_bytes(body.clone()) {
                Ok(json) => json.on_one_line(),
                Err(_) => Json::from(&*String::from_utf8_lossy(body)),
            });
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry(
            "unix_millis",
            &self
                .time
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default()
                .as_millis(),
        )?;
        map.serialize_entry("id", &self.id)?;
        map.serialize_entry("event", &self.event)?;
        map.serialize_entry("outcome", &self.outcome)?;
        map.serialize_entry("disposition", self.disposition.as_str())?;
        map.serialize_entry("failure", &self.failure)?;
        map.serialize_entry("peer", &self.peer)?;
        map.serialize_entry("millis", &(self.elapsed.as_secs_f64() * 1000.0))?;
        map.serialize_entry("request", &request)?;
        map.serialize_entry("reply", &self.reply.on_one_line())?;
        map.serialize_entry(
            "withheld",
            &self.withheld.as_ref().map(|(outcome, _)| outcome),
        )?;
        map.end()
    }
}

impl<S> fmt::Debug for Record<S> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Record")
            .field("id", &self.id)
            .field("event", &self.event)
            .field("outcome", &self.outcome)
            .field("disposition", &self.disposition)
            .field("failure", &self.failure)
            .finish_non_exhaustive()
    }
}
