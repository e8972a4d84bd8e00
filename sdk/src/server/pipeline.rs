//! The way of one request: token, body, decoding, handler, decision. No step can return anything
//! but a valid reply.

use std::{
    net::SocketAddr,
    pin::pin,
    sync::Arc,
    time::{Duration, SystemTime},
};

use bytes::Bytes;
use futures_util::{FutureExt, future::BoxFuture};
use http::HeaderMap;
use http_body::Body;
use tokio::{
    runtime::Handle,
    sync::{OwnedSemaphorePermit, Semaphore},
    task::{JoinError, spawn_blocking},
    time::Instant,
};
use tracing::{Instrument, Span};

use super::{
    AnyCall, CallId, Failure, FailureKind, HandlerError, Limits, Record,
    auth::Tokens,
    budget::Budget,
    call::Context,
    deadline::before,
    observe::Observer,
    panics,
    policy::{Policy, Subject},
    telemetry::{self, Ids},
    upload::{PREFIX_BYTES, Upload},
};
use crate::{AnyAnswer, EventName, Request, RequestError, config::TIMEOUT_HEADER};

/// Above this size, work on a body would hold up the other calls on its thread.
const INLINE_BYTES: usize = 256 << 10;
/// A request whose head used up its time still gets this long, so that its event can be told.
const LEAST_TIME: Duration = Duration::from_millis(50);

pub(super) type Handler<S> =
    Arc<dyn Fn(AnyCall<S>) -> BoxFuture<'static, Result<AnyAnswer, HandlerError>> + Send + Sync>;

pub(super) struct Pipeline<S> {
    pub(super) state: Arc<S>,
    pub(super) handlers: std::collections::BTreeMap<EventName, Handler<S>>,
    pub(super) observers: Vec<Observer<S>>,
    pub(super) policy: Policy,
    pub(super) tokens: Tokens,
    pub(super) limits: Limits,
    pub(super) budget: Budget,
    pub(super) slots: Arc<Semaphore>,
    /// More decoders than cores would only take time from small calls.
    pub(super) cores: Arc<Semaphore>,
    pub(super) logs_details: bool,
}

/// A request, apart from its body.
pub(super) struct Arrival {
    pub(super) headers: HeaderMap,
    pub(super) path_event: Option<EventName>,
    pub(super) peer: Option<SocketAddr>,
    pub(super) first_byte: Instant,
}

/// What has become of a call so far.
struct Progress {
    subject: Subject,
    ids: Ids,
    body: Option<Bytes>,
    is_consumed: bool,
}

impl<S: Send + Sync + 'static> Pipeline<S> {
    /// Also says whether the whole body was taken off the connection.
    pub(super) async fn run<B: Body>(&self, arrival: Arrival, body: B) -> (Record<S>, bool) {
        let (id, peer, first_byte) = (CallId::random(), arrival.peer, arrival.first_byte);
        let span = telemetry::span(id);
        let mut progress = Progress {
            subject: Subject::Unidentified,
            ids: Ids::default(),
            body: None,
            is_consumed: true,
        };
        let (answer, failure) = match self.advance(id, &span, arrival, body, &mut progress).await {
            Ok(answer) => (answer, None),
            Err(failure) => (None, Some(failure)),
        };
        let decision = self.policy.decide(&progress.subject, answer, &id);
        let record = Record {
            id,
            event: progress.subject.event(),
            body: progress.body,
            reply: decision.reply.json,
            outcome: decision.reply.outcome,
            disposition: decision.disposition,
            withheld: decision.withheld.map(|reply| (reply.outcome, reply.json)),
            failure,
            peer,
            time: SystemTime::now(),
            elapsed: first_byte.elapsed(),
            state: Arc::clone(&self.state),
        };
        telemetry::report(&span, &record, &progress.ids, self.logs_details);
        self.observers
            .iter()
            .for_each(|observer| observer.offer(&record));
        (record, progress.is_consumed)
    }

    /// The handler's answer, or `None` if the event has no handler.
    async fn advance<B: Body>(
        &self,
        id: CallId,
        span: &Span,
        Arrival {
            mut headers,
            path_event,
            peer,
            first_byte,
        }: Arrival,
        body: B,
        progress: &mut Progress,
    ) -> Result<Option<AnyAnswer>, Failure> {
        let announced = headers
            .get(TIMEOUT_HEADER)
            .and_then(|value| value.to_str().ok());
        let deadline =
            (first_byte + self.limits.time_allowed(announced)).max(Instant::now() + LEAST_TIME);
        let body = pin!(body);
        let mut upload = Upload::new(body, deadline);
        let received = match self.tokens.admit(&mut headers) {
            true => upload.receive(&self.limits, &self.budget).await,
            false => Err(Failure::new(
                FailureKind::Unauthorized,
                "the token is missing or wrong",
            )),
        };
        let (bytes, memory) = match received {
            Ok((bytes, share)) => (bytes, share.map(Arc::new)),
            Err(failure) => {
                let remains = Box::pin(upload.discard(&self.budget)).await;
                progress.subject = Subject::of_refused(&remains.prefix, path_event);
                progress.is_consumed = remains.is_finished;
                return Err(failure);
            }
        };
        progress.body = Some(bytes.clone());

        let is_large = bytes.len() > INLINE_BYTES;
        let decoded = if is_large {
            Box::pin(self.decode_apart(bytes, path_event, memory.clone(), deadline)).await
        } else {
            decode(bytes, path_event)
        };
        let Request { typed, body } = match decoded {
            Ok(request) => request,
            Err((subject, failure)) => {
                progress.subject = subject;
                return failure.map_or(Ok(None), Err);
            }
        };
        let event = typed.event();
        (progress.subject, progress.ids) = (Subject::Read(event, body.clone()), Ids::of(&typed));

        let Some(handler) = self.handlers.get(&event) else {
            return Ok(None);
        };
        let slot = Arc::clone(&self.slots).try_acquire_owned();
        let slot = slot
            .map_err(|_| Failure::new(FailureKind::Overloaded, "too many handlers are running"))?;
        let state = Arc::clone(&self.state);
        let context = Context {
            id,
            body,
            headers,
            peer,
            deadline,
            state,
            _slot: slot,
            _memory: memory,
        };
        let (call, logs_details) = (
            AnyCall {
                request: typed,
                context,
            },
            self.logs_details,
        );
        let answer = if is_large {
            let (handler, span, runtime) = (Arc::clone(handler), span.clone(), Handle::current());
            let work =
                move || runtime.block_on(invoke(&handler, call, logs_details).instrument(span));
            before(deadline, spawn_blocking(work)).map(joined).await??
        } else {
            invoke(handler, call, logs_details)
                .instrument(span.clone())
                .await?
        };
        let misdirected = || Failure::new(FailureKind::Error, "the handler answered another event");
        (answer.event() == event)
            .then_some(Some(answer))
            .ok_or_else(misdirected)
    }

    async fn decode_apart(
        &self,
        bytes: Bytes,
        path_event: Option<EventName>,
        memory: Option<Arc<OwnedSemaphorePermit>>,
        deadline: Instant,
    ) -> Result<Request, Undecoded> {
        let prefix = bytes.slice(..PREFIX_BYTES);
        let decoding = pin!(async {
            let core = Arc::clone(&self.cores).acquire_owned().await;
            spawn_blocking(move || (decode(bytes, path_event), memory, core).0).await
        });
        joined(before(deadline, decoding).await).unwrap_or_else(|failure| {
            Err((Subject::of_refused(&prefix, path_event), Some(failure)))
        })
    }
}

/// A body that is not a request: what it seems to be about, and the failure unless it is merely
/// of an unknown event.
type Undecoded = (Subject, Option<Failure>);

fn decode(bytes: Bytes, path_event: Option<EventName>) -> Result<Request, Undecoded> {
    Request::from_bytes(bytes.clone()).map_err(|error| match error {
        RequestError::UnknownEvent(_) => (Subject::UnknownEvent, None),
        RequestError::Invalid(error) => (
            Subject::of_refused(&bytes, path_event),
            Some(Failure::new(FailureKind::Invalid, error.to_string())),
        ),
    })
}

async fn invoke<S>(
    handler: &Handler<S>,
    call: AnyCall<S>,
    logs_details: bool,
) -> Result<AnyAnswer, Failure> {
    match before(
        call.context.deadline,
        panics::catch_async(!logs_details, || handler(call)),
    )
    .await
    {
        Some(Ok(result)) => result.map_err(Failure::of_error),
        Some(Err(panic)) => Err(Failure::of_panic(&*panic)),
        None => Err(too_late()),
    }
}

/// What came of work that ran off the async threads.
fn joined<T>(ending: Option<Result<T, JoinError>>) -> Result<T, Failure> {
    ending
        .ok_or_else(too_late)?
        .map_err(|_| Failure::new(FailureKind::Panic, "a background task ended early"))
}

fn too_late() -> Failure {
    Failure::new(FailureKind::Deadline, "there was no answer by the deadline")
}
