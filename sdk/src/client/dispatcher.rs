//! Runs an event's hooks as the desktop client does.

use std::{
    collections::BTreeMap,
    fmt,
    future::{Future, pending},
    pin::pin,
    sync::Arc,
    time::Instant,
};

use futures_util::future::join_all;
use url::Url;

use super::{
    error::CallError,
    outcome::{Dispatch, initial_pointer},
    package::PackageError,
    report::{HookResult, HookStatus},
    transport::{Client, checked_url},
    user::Packed,
};
use crate::{
    answer::Event,
    config::{Config, Hook, Selector},
    events::request::Request,
    json::Json,
    protocol::{EventName, Outcome, Target},
};

type UrlRule = Arc<dyn Fn(&Url) -> Result<(), String> + Send + Sync>;
type Veto = Arc<dyn Fn() -> Result<(), String> + Send + Sync>;

/// Does what the desktop client does with a configuration: picks the matching hooks, calls them, and
/// combines their replies.
///
/// ```no_run
/// use qwenwork_hooks::{Event, Outcome, client::Dispatcher, config::Hook, events::PreToolUse};
///
/// # async fn run() {
/// let dispatcher = Dispatcher::default().configure(PreToolUse::NAME, Hook::new("http://127.0.0.1:8080/"));
/// let result = dispatcher.dispatch(&PreToolUse::sample()).await;
/// assert_eq!(result.outcome, Outcome::Proceed, "{:#?}", result.hooks);
/// # }
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Dispatcher {
    client: Client,
    selectors: BTreeMap<EventName, Arc<Selector>>,
    url_rule: Option<UrlRule>,
    veto: Option<Veto>,
}

impl Dispatcher {
    /// A dispatcher with no hooks, which will call through `client`.
    pub fn new(client: Client) -> Self {
        Self {
            client,
            ..Self::default()
        }
    }

    /// Sets an event's hooks, in place of any that it had.
    pub fn configure(mut self, event: EventName, config: impl Into<Config>) -> Self {
        self.selectors
            .insert(event, Arc::new(Selector::new(config.into(), event)));
        self
    }

    /// Refuses each URL for which `rule` gives a reason. That aborts an approval event, and skips
    /// the hook on an engine event.
    pub fn url_rule(
        self,
        rule: impl Fn(&Url) -> Result<(), String> + Send + Sync + 'static,
    ) -> Self {
        Self {
            url_rule: Some(Arc::new(rule)),
            ..self
        }
    }

    /// Asks `veto` before an approval event's first hook and after each one. A reason, such as a
    /// change of identity, aborts the operation.
    pub fn veto(self, veto: impl Fn() -> Result<(), String> + Send + Sync + 'static) -> Self {
        Self {
            veto: Some(Arc::new(veto)),
            ..self
        }
    }

    /// Dispatches one event.
    pub async fn dispatch<E: Event>(&self, request: &E) -> Dispatch<E> {
        self.dispatch_until(request, pending()).await
    }

    /// Like [`dispatch`](Self::dispatch). If `cancelled` completes first, the operation is aborted.
    pub async fn dispatch_until<E: Event>(
        &self,
        request: &E,
        cancelled: impl Future<Output = ()>,
    ) -> Dispatch<E> {
        self.run(E::NAME, &request.to_json(), cancelled).await
    }

    /// Dispatches a request of any event, with its body as it stands.
    pub async fn dispatch_any(&self, request: &Request) -> Dispatch {
        self.run(request.event(), &request.body, pending()).await
    }

    /// Dispatches what [`User::skill`](super::User::skill) or its like made. A bad package aborts the operation.
    pub async fn review<E: Event>(&self, package: Result<Packed<E>, PackageError>) -> Dispatch<E> {
        match package {
            Ok(Packed { request, warnings }) => {
                let mut result = self.dispatch(&request).await;
                result.warnings.extend(warnings);
                result
            }
            Err(error) => Dispatch::aborted(E::NAME, error.to_string()),
        }
    }

    async fn run<E>(
        &self,
        event: EventName,
        body: &Json,
        cancelled: impl Future<Output = ()>,
    ) -> Dispatch<E> {
        let (hooks, warnings) = self
            .selectors
            .get(&event)
            .map(|selector| selector.select(body))
            .unwrap_or_default();
        let mut results: Vec<Option<HookResult>> = hooks.iter().map(|_| None).collect();
        let calls = async {
            if event.info().runs_in_order() {
                self.in_order(event, body.clone(), &hooks, &mut results)
                    .await
                    .err()
            } else {
                self.at_once(event, body, &hooks, &mut results).await;
                None
            }
        };
        let abort = tokio::select! {
            biased;
            () = pin!(cancelled) => Some("The operation was cancelled.".to_owned()),
            abort = calls => abort,
        };
        let why_not_called = match abort {
            Some(_) => "the operation was aborted",
            None => "an earlier hook blocked the operation",
        };
        let not_called =
            |hook| HookResult::without_reply(hook, HookStatus::NotCalled, why_not_called);
        let results = hooks
            .iter()
            .zip(results)
            .map(|(hook, result)| result.unwrap_or_else(|| not_called(hook)));
        let mut result = Dispatch::combine(event, body, results.collect(), abort);
        result.warnings.extend(warnings);
        result
    }

    async fn at_once(
        &self,
        event: EventName,
        body: &Json,
        hooks: &[&Hook],
        results: &mut [Option<HookResult>],
    ) {
        let calls = hooks
            .iter()
            .zip(results)
            .enumerate()
            .map(|(index, (hook, slot))| async move {
                if hooks[..index].iter().any(|earlier| earlier.url == hook.url) {
                    *slot = Some(HookResult::without_reply(
                        hook,
                        HookStatus::NotCalled,
                        "an earlier hook has the same URL",
                    ));
                } else if let Err(refusal) = self.admit(hook) {
                    *slot = Some(HookResult::without_reply(
                        hook,
                        HookStatus::Skipped,
                        &refusal.to_string(),
                    ));
                } else {
                    self.call(hook, event, body, slot).await;
                }
            });
        join_all(calls).await;
    }

    /// Returns the reason for an abort as its error.
    async fn in_order(
        &self,
        event: EventName,
        mut body: Json,
        hooks: &[&Hook],
        results: &mut [Option<HookResult>],
    ) -> Result<(), String> {
        let veto = || self.veto.as_ref().map_or(Ok(()), |veto| veto());
        veto()?;
        for (hook, slot) in hooks.iter().zip(results) {
            self.admit(hook)
                .map_err(|refusal| format!("{}: {refusal}", hook.url))?;
            self.call(hook, event, &body, slot).await;
            veto()?;
            let Some(reading) = slot.as_ref().and_then(|result| result.reading.as_ref()) else {
                continue;
            };
            if reading.outcome >= Outcome::Block {
                break;
            }
            if let Some((prompt, pointer)) = reading
                .prompt
                .as_deref()
                .zip(initial_pointer(event, Target::Prompt))
            {
                body = body
                    .splice(pointer, &prompt.into())
                    .map_err(|error| error.to_string())?;
            }
        }
        Ok(())
    }

    fn admit(&self, hook: &Hook) -> Result<(), CallError> {
        let Some(rule) = &self.url_rule else {
            return checked_url(hook).map(drop);
        };
        rule(&checked_url(hook)?).map_err(CallError::RefusedUrl)
    }

    /// Writes to `slot`, so that a cancellation keeps what has come back.
    async fn call(
        &self,
        hook: &Hook,
        event: EventName,
        body: &Json,
        slot: &mut Option<HookResult>,
    ) {
        *slot = Some(HookResult::without_reply(
            hook,
            HookStatus::Skipped,
            "the call was cancelled",
        ));
        let start = Instant::now();
        let result = self.client.post(hook, event, body.as_bytes().clone()).await;
        *slot = Some(HookResult::of(hook, event, result, start.elapsed()));
    }
}

impl fmt::Debug for Dispatcher {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Dispatcher")
            .field("events", &self.selectors.keys())
            .finish_non_exhaustive()
    }
}
