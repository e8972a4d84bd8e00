//! What observers and tests learn of a call.

use std::{
    fmt,
    net::SocketAddr,
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use bytes::Bytes;
use serde::{Serialize, Serializer};

use super::{call_id::CallId, failure::Failure};
use crate::{
    events::request::Request,
    json::Json,
    protocol::{EventName, Outcome},
    reply::Reading,
};

/// One finished call. [`to_json`](Self::to_json) makes it a line for an audit log.
#[non_exhaustive]
pub struct Record<S = ()> {
    /// The id in the log, and in the reason of an answer to a failure.
    pub id: CallId,
    /// The event, if it is one that we know and could tell.
    pub event: Option<EventName>,
    /// The body as it came. It is `None` if the token was wrong, or the body never arrived whole or
    /// was dropped.
    pub body: Option<Bytes>,
    /// Whether the body was left out because the observer was too far behind to make room for it.
    pub is_body_dropped: bool,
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
    pub(crate) state: Arc<S>,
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
    /// The event's name is not in the spec, and no handler answered it. It got `{}`.
    UnknownEvent,
}

impl<S> Record<S> {
    /// The state given to [`Service::with_state`](crate::Service::with_state).
    pub fn state(&self) -> &S {
        &self.state
    }

    /// The record as one line of JSON, with the whole request in it.
    pub fn to_json(&self) -> Json {
        let unix_millis = self
            .time
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default()
            .as_millis();
        let mut members = vec![
            ("unix_millis", json(unix_millis)),
            ("id", json(self.id)),
            ("event", json(self.event)),
            ("outcome", json(self.outcome)),
            ("disposition", json(self.disposition.as_str())),
            ("failure", json(&self.failure)),
            ("peer", json(self.peer)),
            ("millis", json(self.elapsed.as_secs_f64() * 1000.0)),
            ("request", self.body_as_json()),
            ("reply", self.reply.on_one_line()),
            (
                "withheld",
                json(self.withheld.as_ref().map(|(outcome, _)| outcome)),
            ),
        ];
        if self.is_body_dropped {
            members.push(("request_dropped", json(true)));
        }
        Json::from_members(members)
    }

    /// What the desktop client makes of the reply, if the event is known.
    pub fn reading(&self) -> Option<Reading> {
        Some(Reading::of(self.event?, self.reply.as_bytes()))
    }

    /// Reads the body again. It is `None` if there is none, or it is no valid request.
    pub fn request(&self) -> Option<Request> {
        Request::from_bytes(self.body.clone()?).ok()
    }

    /// A body that is not JSON is kept as a string.
    fn body_as_json(&self) -> Json {
        let Some(body) = &self.body else {
            return Json::from_static("null");
        };
        match Json::from_bytes(body.clone()) {
            Ok(json) => json.on_one_line(),
            Err(_) => Json::from(&*String::from_utf8_lossy(body)),
        }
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
        self.to_json().serialize(serializer)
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

fn json(value: impl Serialize) -> Json {
    Json::from_valid(serde_json::to_vec(&value).expect("a record holds only what JSON can"))
}
