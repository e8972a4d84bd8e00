//! Runs an event's handler against the deadline.

use std::{
    collections::BTreeMap,
    future::Future,
    mem,
    sync::{Arc, mpsc},
};

use futures_util::future::BoxFuture;
use tokio::time::{Instant, timeout_at};
use tracing::Instrument;

use super::{
    Arrival, Host, Pipeline,
    call::{Call, Context, UnknownRequest},
    decision::{Handled, Reply},
    steps::Progress,
};
use crate::{
    answer::AnyAnswer,
    events::request::Request,
    generated::any_request::AnyRequest,
    json::{Json, JsonObject},
    protocol::EventName,
    server::{
        capacity::Ticket,
        types::{Failure, FailureKind, HandlerError},
        workers::{
            Guarded,
            panics::{self, Panic},
        },
    },
};

pub(crate) struct Handlers<S> {
    pub(crate) known: BTreeMap<EventName, Handler<AnyRequest, S, AnyAnswer>>,
    pub(crate) unknown: Option<Handler<UnknownRequest, S, JsonObject>>,
}

/// A user's function from a call with a request `E` to an answer `A`.
pub(crate) struct Handler<E, S, A> {
    pub(crate) function: Arc<Function<E, S, A>>,
    /// Whether its author has said that it blocks its thread.
    pub(crate) is_blocking: bool,
}

type Function<E, S, A> =
    dyn Fn(Call<E, S>) -> BoxFuture<'static, Result<A, HandlerError>> + Send + Sync;

impl<S: Send + Sync + 'static> Pipeline<S> {
    pub(super) async fn handle_known(
        &self,
        request: Request,
        arrival: &mut Arrival<'_>,
        progress: &Progress,
    ) -> Result<Option<Handled>, Failure> {
        let event = request.event();
        let Some(handler) = self.handlers.known.get(&event) else {
            return Ok(None);
        };
        let call = self.admit(request.typed, request.body, arrival, progress)?;
        let answer = self.invoke(handler, call, Some(event), arrival).await?;
        if answer.event() != event {
            return Err(Failure::new(
                FailureKind::Error,
                "the handler answered another event",
            ));
        }
        Ok(Some(answer.into()))
    }

    pub(super) async fn handle_unknown(
        &self,
        request: UnknownRequest,
        body: Json,
        arrival: &mut Arrival<'_>,
        progress: &Progress,
    ) -> Result<Option<Handled>, Failure> {
        let Some(handler) = &self.handlers.unknown else {
            return Ok(None);
        };
        let call = self.admit(request, body, arrival, progress)?;
        let reply = self.invoke(handler, call, None, arrival).await?;
        Ok(Some(Handled {
            reply: Reply::to_unknown_event(reply.into()),
            rewrite: None,
            explanation: None,
        }))
    }

    /// Refuses at once a call that has little hope of an answer in time.
    fn admit<E>(
        &self,
        request: E,
        body: Json,
        arrival: &mut Arrival<'_>,
        progress: &Progress,
    ) -> Result<Call<E, S>, Failure> {
        let event = progress.subject.event();
        let time_left = progress.deadline.saturating_duration_since(Instant::now());
        if self.handler_pools[event].delay() > time_left / 2 {
            return Err(Failure::new(
                FailureKind::Overloaded,
                "this event's handlers are too far behind",
            ));
        }
        let Some(ticket) = self.capacity.calls.admit(event, progress.memory.clone()) else {
            return Err(Failure::new(
                FailureKind::Overloaded,
                "too many of this event's handlers are running",
            ));
        };
        let context = Context {
            id: arrival.id,
            body,
            headers: mem::take(&mut arrival.headers),
            peer: arrival.peer,
            deadline: progress.deadline,
            state: Arc::clone(&self.state),
            ticket,
        };
        Ok(Call { request, context })
    }

    /// It is no `async fn`, so that the call moves into the handler's future and not into ours too.
    fn invoke<E: Send + 'static, A: Send + 'static>(
        &self,
        handler: &Handler<E, S, A>,
        call: Call<E, S>,
        event: Option<EventName>,
        arrival: &Arrival<'_>,
    ) -> impl Future<Output = Result<A, Failure>> {
        let deadline = call.context.deadline;
        let ticket = Arc::downgrade(&call.context.ticket);
        let work = in_span(Arc::clone(&handler.function), call, event);
        let work = Guarded::new(work, arrival.runtime.clone(), !self.logs_details);
        let host = arrival.host;
        let is_simulated = host == Host::Simulation;
        let is_blocking = handler.is_blocking;
        async move {
            let ending = if is_simulated && !is_blocking {
                // A handler that blocked this task has ended by now, but a server would have refused.
                timeout_at(deadline, work)
                    .await
                    .ok()
                    .filter(|_| Instant::now() <= deadline)
            } else {
                let _clock_hold = is_simulated.then(|| hold_paused_clock(deadline));
                let pool = &self.handler_pools[event];
                let running = if host == Host::Server {
                    pool.spawn_in_batch(work)
                } else {
                    pool.spawn(work)
                };
                timeout_at(deadline, running).await.ok()
            };
            match ending {
                Some(Ok(result)) => result,
                Some(Err(panic)) => Err(self.failure_of(panic)),
                None => {
                    self.capacity.calls.note_overdue(event, ticket);
                    Err(Failure::new(
                        FailureKind::Deadline,
                        "there was no answer by the deadline",
                    ))
                }
            }
        }
    }

    fn failure_of(&self, panic: Panic) -> Failure {
        let mut failure = Failure::new(FailureKind::Panic, "the handler panicked");
        failure.details = panic.text;
        if let Some(place) = panic.hidden_place {
            failure.summary += &format!(", at {place}");
            self.reporter.log(move || panics::print_place(&place));
        }
        failure
    }
}

/// All that runs foreign code is in here: the span's subscriber, the handler, and its error's text.
async fn in_span<E, S, A>(
    function: Arc<Function<E, S, A>>,
    call: Call<E, S>,
    event: Option<EventName>,
) -> Result<A, Failure> {
    // The handler may drop its call early, and still has to count as running.
    let _ticket: Arc<Ticket> = Arc::clone(&call.context.ticket);
    let event = event.map_or("unknown", EventName::as_str);
    let span = tracing::debug_span!("hook", id = %call.id(), event);
    let answering = span.in_scope(|| function(call));
    answering.instrument(span).await.map_err(Failure::of_error)
}

/// tokio does not advance a paused clock while one of its blocking tasks runs. This starts one that
/// lasts until the sender is dropped, or until the deadline would have come on a running clock.
fn hold_paused_clock(deadline: Instant) -> mpsc::Sender<()> {
    let (sender, receiver) = mpsc::channel();
    let time_left = deadline.saturating_duration_since(Instant::now());
    tokio::task::spawn_blocking(move || receiver.recv_timeout(time_left));
    sender
}

impl<E, S, A> Clone for Handler<E, S, A> {
    fn clone(&self) -> Self {
        Self {
            function: Arc::clone(&self.function),
            is_blocking: self.is_blocking,
        }
    }
}
