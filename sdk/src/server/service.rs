//! The builder with which a service is described.

use std::{collections::BTreeMap, fmt, future::Future, panic::resume_unwind, sync::Arc, thread};

use tokio::{
    net::ToSocketAddrs,
    runtime::Handle,
    sync::{Semaphore, oneshot},
};

use super::{
    AnyCall, Call, HandlerError, HandlerResult, Hooks, Limits, Record, ServeError, Server,
    auth::Tokens,
    budget::Budget,
    observe::{Callback, Observer},
    panics,
    pipeline::{Handler, Pipeline},
    policy::Policy,
};
use crate::{AnyAnswer, Event, EventName};

/// A hook service: handlers, and how calls to them are guarded.
///
/// A handler is an async closure or function that takes a [`Call`] and returns one of its answers.
/// If it returns an error, panics or misses the deadline, or the call has a wrong token or an
/// unusable body, the client gets HTTP 200 and that event's refusal.
///
/// An `async` closure cannot lend out what it captures. Put shared values in
/// [`with_state`](Self::with_state), and read them with [`Call::state`].
#[must_use = "a service does nothing until it is served or built"]
pub struct Service<S = ()> {
    state: S,
    handlers: BTreeMap<EventName, Handler<S>>,
    observers: Vec<Callback<S>>,
    policy: Policy,
    tokens: Tokens,
    limits: Limits,
    logs_details: bool,
    allows_unauthenticated: bool,
    /// The first mistake, kept for start-up so that calls can be chained.
    mistake: Option<ServeError>,
}

impl Service {
    /// A service with no handlers, which answers every event neutrally.
    pub fn new() -> Self {
        Self::with_state(())
    }
}

impl<S: Send + Sync + 'static> Service<S> {
    /// A service whose handlers and observers share `state`.
    pub fn with_state(state: S) -> Self {
        Self {
            state,
            handlers: BTreeMap::new(),
            observers: Vec::new(),
            policy: Policy::default(),
            tokens: Tokens::default(),
            limits: Limits::default(),
            logs_details: false,
            allows_unauthenticated: false,
            mistake: None,
        }
    }

    /// Handles the event `E`. The `on_...` methods do the same, and need no type annotation.
    pub fn on<E: Event, F, Fut>(self, handler: F) -> Self
    where
        F: Fn(Call<E, S>) -> Fut + Send + Sync + 'static,
        Fut: Future<Output = HandlerResult<E>> + Send + 'static,
    {
        self.on_any([E::NAME], move |call| {
            let answering = call.downcast().map(&handler);
            async move { Ok(answering?.await?.into()) }
        })
    }

    /// Handles `E` with a function that may block, on a thread of its own, so that the deadline
    /// holds and other calls go on.
    ///
    /// ```
    /// # use qwenwork_hooks::{Service, events::SkillAdded};
    /// # fn scan(_: &[u8]) -> std::io::Result<bool> { Ok(true) }
    /// let service = Service::new().on_blocking::<SkillAdded>(|review| {
    ///     for file in &review.skill.files {
    ///         if !scan(file.bytes())? {
    ///             return Ok(review.block(format!("{} failed the scan.", file.path)));
    ///         }
    ///     }
    ///     Ok(review.allow())
    /// });
    /// ```
    pub fn on_blocking<E: Event>(
        self,
        handler: impl Fn(Call<E, S>) -> HandlerResult<E> + Send + Sync + 'static,
    ) -> Self {
        let handler = Arc::new(handler);
        self.on(move |call| {
            let (handler, span) = (Arc::clone(&handler), tracing::Span::current());
            let (runtime, is_discreet, (sender, ending)) =
                (Handle::current(), panics::is_discreet(), oneshot::channel());
            // In tokio's pool, handlers that hang would starve large bodies and hold up shutdown.
            let thread = thread::Builder::new()
                .name("hook-handler".to_owned())
                .spawn(move || {
                    let _scope = (runtime.enter(), span.enter());
                    let _ = sender.send(panics::catch(is_discreet, || handler(call)));
                });
            async move {
                thread?;
                ending.await?.unwrap_or_else(|panic| resume_unwind(panic))
            }
        })
    }

    /// Handles several events with one function. An answer to another event than the call's is a failure.
    pub fn on_any<F, Fut>(mut self, events: impl IntoIterator<Item = EventName>, handler: F) -> Self
    where
        F: Fn(AnyCall<S>) -> Fut + Send + Sync + 'static,
        Fut: Future<Output = Result<AnyAnswer, HandlerError>> + Send + 'static,
    {
        let handler: Handler<S> = Arc::new(move |call| Box::pin(handler(call)));
        for event in events {
            self.policy.handled.insert(event);
            if self.handlers.insert(event, Arc::clone(&handler)).is_some() {
                self.mistake
                    .get_or_insert(ServeError::DuplicateHandler(event));
            }
        }
        self
    }

    /// Adds an observer, which sees each call of every event once its reply is settled.
    ///
    /// It runs on a thread of its own, one record at a time, and may block. If it falls behind,
    /// records are dropped and [counted](Hooks::dropped_records).
    pub fn observe<F, Fut>(mut self, observer: F) -> Self
    where
        F: Fn(Record<S>) -> Fut + Send + Sync + 'static,
        Fut: Future<Output = Result<(), HandlerError>> + Send + 'static,
    {
        self.observers
            .push(Arc::new(move |record| Box::pin(observer(record))));
        self
    }

    /// Requires `Authorization: Bearer TOKEN`. To rotate, call it again: any of the tokens is
    /// accepted, and generated configuration carries the first.
    pub fn bearer_token(mut self, token: impl AsRef<str>) -> Self {
        let added = self.tokens.add_bearer(token.as_ref());
        self.mistake = self.mistake.or(added.err());
        self
    }

    /// Like [`bearer_token`](Self::bearer_token), for a token that is the whole value of `header`.
    pub fn header_token(mut self, header: &str, token: impl AsRef<str>) -> Self {
        let added = self.tokens.add_header(header, token.as_ref());
        self.mistake = self.mistake.or(added.err());
        self
    }

    /// Lets the service listen beyond loopback with no token, for when something else checks callers.
    pub fn allow_unauthenticated_network_access(mut self) -> Self {
        self.allows_unauthenticated = true;
        self
    }

    /// Lets `event` go ahead after any failure, a wrong token included. The handler's own blocks still hold.
    pub fn fail_open(mut self, event: EventName) -> Self {
        self.policy.fail_open.insert(event);
        self
    }

    /// Runs the handlers and logs what they would do, but answers everything neutrally. For roll-outs.
    pub fn evaluate_only(mut self) -> Self {
        self.policy.evaluate_only = true;
        self
    }

    /// Also logs the text of handlers' errors and panics, which may quote prompts, arguments or files.
    /// Without this, a handler's panic prints only its place, and skips the process's panic hook.
    pub fn log_error_details(mut self) -> Self {
        self.logs_details = true;
        self
    }

    /// Replaces the default limits.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// Finishes the service, to mount it in an app, test it or print its configuration.
    pub fn build(self) -> Result<Hooks<S>, ServeError> {
        self.mistake.map_or_else(|| self.limits.check(), Err)?;
        panics::install_hook();
        let observer =
            |callback| Observer::new(callback, self.limits.observer_queue, self.logs_details);
        let pipeline = Pipeline {
            state: Arc::new(self.state),
            handlers: self.handlers,
            observers: self.observers.into_iter().map(observer).collect(),
            policy: self.policy,
            tokens: self.tokens,
            budget: Budget::new(&self.limits),
            slots: Arc::new(Semaphore::new(self.limits.max_calls)),
            cores: Arc::new(Semaphore::new(
                std::thread::available_parallelism().map_or(1, usize::from),
            )),
            limits: self.limits,
            logs_details: self.logs_details,
        };
        Ok(Hooks {
            pipeline: Arc::new(pipeline),
        })
    }

    /// Opens the socket. Use this to learn the port, or to choose when to stop.
    pub async fn bind(self, address: impl ToSocketAddrs) -> Result<Server<S>, ServeError> {
        let may_be_exposed = self.allows_unauthenticated || !self.tokens.is_empty();
        Server::bind(self.build()?, address, may_be_exposed).await
    }

    /// Serves on `address` until SIGTERM or Ctrl-C, and then finishes the calls in flight.
    pub async fn serve(self, address: impl ToSocketAddrs) -> Result<(), ServeError> {
        self.bind(address).await?.run().await
    }
}

impl Default for Service {
    fn default() -> Self {
        Self::new()
    }
}

impl<S> fmt::Debug for Service<S> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Service")
            .field("policy", &self.policy)
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}
