//! The built service, as HTTP sees it.

use std::{
    convert::Infallible,
    fmt,
    net::SocketAddr,
    sync::Arc,
    task::{Context, Poll},
};

use axum::extract::ConnectInfo;
use bytes::Bytes;
use futures_util::future::BoxFuture;
use http::{HeaderMap, HeaderName, HeaderValue, Method, Request, Response, StatusCode, header};
use http_body::Body;
use http_body_util::Full;
use tokio::time::Instant;

use super::{
    Record,
    pipeline::{Arrival, Pipeline},
};
use crate::{Event, EventName, protocol::event_name::last_segment};

/// A GET of any path that ends in this segment answers 200, with no token.
pub const HEALTH_SEGMENT: &str = "healthz";

/// A built [`Service`](super::Service). It is a tower service, and a clone is cheap.
///
/// ```
/// # use qwenwork_hooks::Service;
/// let hooks = Service::new().on_stop(async |stop| Ok(stop.pass())).build()?;
/// let app: axum::Router = axum::Router::new().nest_service("/policy", hooks);
/// # Ok::<(), qwenwork_hooks::server::ServeError>(())
/// ```
///
/// Keep it outside any layer that can answer by itself, such as a timeout, a body limit or a login:
/// the client lets an operation through after any error status.
pub struct Hooks<S = ()> {
    pub(super) pipeline: Arc<Pipeline<S>>,
}

impl<S: Send + Sync + 'static> Hooks<S> {
    /// Runs a request through the whole service, with a valid token and without a socket.
    ///
    /// ```
    /// use qwenwork_hooks::{Event, Outcome, Service, events::UserPromptSubmit};
    ///
    /// # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
    /// let hooks = Service::new().on_user_prompt_submit(async |call| Ok(call.block("Closed."))).build()?;
    /// let record = hooks.simulate(&UserPromptSubmit::sample()).await;
    /// assert_eq!((record.outcome, record.failure), (Outcome::Block, None));
    /// # Ok(()) }
    /// ```
    pub async fn simulate<E: Event>(&self, request: &E) -> Record<S> {
        self.simulate_bytes(Some(E::NAME), request.to_json().as_bytes().clone())
            .await
    }

    /// Like [`simulate`](Self::simulate), for any body, as if sent to the URL of `path_event`.
    pub async fn simulate_bytes(
        &self,
        path_event: Option<EventName>,
        body: impl Into<Bytes>,
    ) -> Record<S> {
        let token = self.pipeline.tokens.current();
        let token = token
            .and_then(|(name, value)| HeaderName::try_from(name).ok().zip(value.try_into().ok()));
        let arrival = Arrival {
            headers: HeaderMap::from_iter(token),
            path_event,
            peer: None,
            first_byte: Instant::now(),
        };
        self.pipeline.run(arrival, Full::new(body.into())).await.0
    }

    /// How many records observers have missed because their queue was full.
    pub fn dropped_records(&self) -> u64 {
        self.pipeline
            .observers
            .iter()
            .map(|observer| observer.dropped())
            .sum()
    }

    /// Waits until the observers have seen every call so far. A [`Server`](super::Server) does this
    /// when it shuts down.
    pub async fn flush(&self) {
        for observer in &self.pipeline.observers {
            observer.flush().await;
        }
    }

    pub(super) async fn respond<B: Body>(
        &self,
        request: Request<B>,
        peer: Option<SocketAddr>,
        first_byte: Instant,
    ) -> Response<Full<Bytes>> {
        let (head, body) = request.into_parts();
        let segment = last_segment(head.uri.path());
        match head.method {
            Method::POST => {}
            Method::GET | Method::HEAD if segment == HEALTH_SEGMENT => {
                return json_response(r#"{"status":"ok"}"#.into());
            }
            _ => return wrong_method(),
        }
        let arrival = Arrival {
            path_event: EventName::from_slug(segment),
            headers: head.headers,
            peer,
            first_byte,
        };
        let (record, is_consumed) = self.pipeline.run(arrival, body).await;
        let mut response = json_response(record.reply.as_bytes().clone());
        if !is_consumed {
            close_after(&mut response);
        }
        response
    }
}

pub(super) fn close_after<B>(response: &mut Response<B>) {
    response
        .headers_mut()
        .insert(header::CONNECTION, HeaderValue::from_static("close"));
}

fn json_response(body: Bytes) -> Response<Full<Bytes>> {
    let mut response = Response::new(Full::new(body));
    response.headers_mut().insert(
        header::CONTENT_TYPE,
        const { HeaderValue::from_static("application/json") },
    );
    response
}

fn wrong_method() -> Response<Full<Bytes>> {
    let mut response = json_response(r#"{"error":"Hook events are sent with POST."}"#.into());
    *response.status_mut() = StatusCode::METHOD_NOT_ALLOWED;
    response
        .headers_mut()
        .insert(header::ALLOW, HeaderValue::from_static("POST"));
    response
}

impl<S, B> tower_service::Service<Request<B>> for Hooks<S>
where
    S: Send + Sync + 'static,
    B: Body<Data: Send, Error: Send> + Send + 'static,
{
    type Response = Response<Full<Bytes>>;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Self::Response, Infallible>>;

    /// Always ready: overload is answered, not queued.
    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request<B>) -> Self::Future {
        let peer = request
            .extensions()
            .get::<ConnectInfo<SocketAddr>>()
            .map(|info| info.0);
        let (hooks, arrived) = (self.clone(), Instant::now());
        Box::pin(async move { Ok(hooks.respond(request, peer, arrived).await) })
    }
}

impl<S> Clone for Hooks<S> {
    fn clone(&self) -> Self {
        Self {
            pipeline: Arc::clone(&self.pipeline),
        }
    }
}

impl<S> fmt::Debug for Hooks<S> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Hooks")
            .field("policy", &self.pipeline.policy)
            .finish_non_exhaustive()
    }
}
