//! Turns an HTTP request into a response: an event's reply, or the service's health.

use std::{net::SocketAddr, panic::AssertUnwindSafe};

use bytes::Bytes;
use futures_util::FutureExt;
use http::{HeaderValue, Method, Request, Response, StatusCode, header};
use http_body::Body;
use http_body_util::Full;
use serde_json::json;
use tokio::{runtime::Handle, time::Instant};

use super::explaining;
use crate::{
    protocol::{EventName, event_name::last_segment},
    server::{
        pipeline::{Arrival, Finished, Host, Pipeline},
        types::{CallId, Failure, FailureKind},
    },
};

/// A GET of any path that ends in this segment answers 200, or 503 if the service needs a restart.
/// It needs no token.
pub const HEALTH_SEGMENT: &str = "healthz";

/// A GET of any path that ends in this segment answers 200, or 503 if the service should be sent
/// no calls. It needs no token.
pub const READINESS_SEGMENT: &str = "readyz";

/// How a request reached the service.
pub(super) struct Origin<'a> {
    pub(super) peer: Option<SocketAddr>,
    pub(super) first_byte: Instant,
    /// The runtime within which handlers and observers run.
    pub(super) runtime: &'a Handle,
    pub(super) host: Host,
}

/// What to report if a reply turns out to have nobody waiting for it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Answered {
    pub(super) id: CallId,
    pub(super) event: Option<EventName>,
    pub(super) first_byte: Instant,
}

impl<S: Send + Sync + 'static> Pipeline<S> {
    pub(super) async fn respond<B: Body>(
        &self,
        request: Request<B>,
        origin: Origin<'_>,
    ) -> (Response<Full<Bytes>>, Option<Answered>) {
        let (head, body) = request.into_parts();
        let segment = last_segment(head.uri.path());
        if head.method != Method::POST {
            return (
                Box::pin(self.respond_to_other(&head.method, segment, origin.runtime)).await,
                None,
            );
        }
        let path_event = EventName::from_slug(segment);
        let arrival = Arrival {
            headers: head.headers,
            ..origin.arrival(path_event)
        };
        // In a user's app, reading the body runs that app's layers, which may panic.
        let finished = match AssertUnwindSafe(self.run(arrival, body))
            .catch_unwind()
            .await
            .ok()
        {
            Some(finished) => finished,
            None => {
                let failure = Failure::new(FailureKind::Panic, "reading the request panicked");
                let record = Box::pin(self.refuse(origin.arrival(path_event), b"", failure)).await;
                Finished {
                    record,
                    is_body_consumed: false,
                }
            }
        };

        let Finished {
            record,
            is_body_consumed,
        } = finished;
        let mut response = json_response(StatusCode::OK, record.reply.as_bytes().clone());
        explaining::add_headers(&record, response.headers_mut());
        if !is_body_consumed {
            close_after(&mut response);
        }
        (
            response,
            Some(Answered {
                id: record.id,
                event: record.event,
                first_byte: origin.first_byte,
            }),
        )
    }

    pub(super) fn report_abandoned(&self, call: Answered) {
        self.reporter
            .abandoned(call.id, call.event, call.first_byte.elapsed());
    }

    async fn respond_to_other(
        &self,
        method: &Method,
        segment: &str,
        runtime: &Handle,
    ) -> Response<Full<Bytes>> {
        let is_probe = matches!(*method, Method::GET | Method::HEAD)
            && matches!(segment, HEALTH_SEGMENT | READINESS_SEGMENT);
        if !is_probe {
            let body = r#"{"error":"Hook events are sent with POST."}"#;
            let mut response = json_response(StatusCode::METHOD_NOT_ALLOWED, body.into());
            response
                .headers_mut()
                .insert(header::ALLOW, HeaderValue::from_static("POST"));
            return response;
        }
        if let Some(cause) = self.wedged_by() {
            let response = unavailable("wedged", &cause);
            self.reporter
                .log(move || tracing::error!(cause, "the service is wedged, and needs a restart"));
            return response;
        }
        if segment == READINESS_SEGMENT {
            if self.health.is_draining() {
                return unavailable("draining", "the service is shutting down");
            }
            if !self.passes_readiness_checks(runtime).await {
                return unavailable(
                    "not_ready",
                    "something that the service depends on is missing",
                );
            }
        }
        json_response(StatusCode::OK, r#"{"status":"ok"}"#.into())
    }
}

impl<'a> Origin<'a> {
    pub(super) fn arrival(&self, path_event: Option<EventName>) -> Arrival<'a> {
        Arrival::new(
            path_event,
            self.peer,
            self.first_byte,
            self.runtime,
            self.host,
        )
    }
}

pub(super) fn close_after<B>(response: &mut Response<B>) {
    response
        .headers_mut()
        .insert(header::CONNECTION, HeaderValue::from_static("close"));
}

pub(super) fn json_response(status: StatusCode, body: Bytes) -> Response<Full<Bytes>> {
    let mut response = Response::new(Full::new(body));
    *response.status_mut() = status;
    response.headers_mut().insert(
        header::CONTENT_TYPE,
        const { HeaderValue::from_static("application/json") },
    );
    response
}

fn unavailable(status: &str, cause: &str) -> Response<Full<Bytes>> {
    let body = json!({ "status": status, "cause": cause }).to_string();
    json_response(StatusCode::SERVICE_UNAVAILABLE, body.into())
}
