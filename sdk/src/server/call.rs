//! What a handler is given.

use std::{fmt, net::SocketAddr, ops::Deref, sync::Arc, time::Duration};

use http::HeaderMap;
use serde::{Serialize, Serializer};
use tokio::{sync::OwnedSemaphorePermit, time::Instant};

use super::HandlerError;
use crate::{Answer, AnyRequest, Event, Json};

/// What a handler of `E` returns. An error is a failure, and so by default a refusal.
pub type HandlerResult<E> = Result<Answer<E>, HandlerError>;

/// A call of any event, for handlers that serve several.
pub type AnyCall<S = ()> = Call<AnyRequest, S>;

/// One request to the service. It dereferences to the event `E`, which has the fields and makes
/// the answers.
pub struct Call<E, S = ()> {
    pub(super) request: E,
    pub(super) context: Context<S>,
}

pub(super) struct Context<S> {
    pub(super) id: CallId,
    pub(super) body: Json,
    pub(super) headers: HeaderMap,
    pub(super) peer: Option<SocketAddr>,
    pub(super) deadline: Instant,
    pub(super) state: Arc<S>,
    /// Held here so that a handler that outlives its deadline still counts against the limits.
    pub(super) _slot: OwnedSemaphorePermit,
    pub(super) _memory: Option<Arc<OwnedSemaphorePermit>>,
}

/// Ties a refusal that a user saw to its line in the log.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct CallId(u64);

impl<E, S> Call<E, S> {
    /// The state given to [`Service::with_state`](super::Service::with_state).
    pub fn state(&self) -> &S {
        &self.context.state
    }

    /// The whole body, with any fields that the spec does not know.
    pub fn body(&self) -> &Json {
        &self.context.body
    }

    /// The request's HTTP headers.
    pub fn headers(&self) -> &HeaderMap {
        &self.context.headers
    }

    /// The other end of the connection. In an axum app it is known if the app is served with
    /// `into_make_service_with_connect_info::<SocketAddr>()`.
    pub fn peer(&self) -> Option<SocketAddr> {
        self.context.peer
    }

    /// The id under which this call is logged.
    pub fn id(&self) -> CallId {
        self.context.id
    }

    /// How long until the service stops waiting for the handler.
    pub fn time_left(&self) -> Duration {
        self.context
            .deadline
            .saturating_duration_since(Instant::now())
    }
}

impl<S> AnyCall<S> {
    pub(super) fn downcast<E: Event>(self) -> Result<Call<E, S>, HandlerError> {
        let request = self
            .request
            .downcast()
            .ok_or("the call was routed to another event's handler")?;
        Ok(Call {
            request,
            context: self.context,
        })
    }
}

impl<E, S> Deref for Call<E, S> {
    type Target = E;

    fn deref(&self) -> &E {
        &self.request
    }
}

impl<E: fmt::Debug, S> fmt::Debug for Call<E, S> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Call")
            .field("id", &self.id())
            .field("request", &self.request)
            .finish_non_exhaustive()
    }
}

impl CallId {
    pub(super) fn random() -> Self {
        Self(fastrand::u64(..1 << 48))
    }
}

impl fmt::Display for CallId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:012x}", self.0)
    }
}

impl Serialize for CallId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
