//! A call's line in the log, and its metrics. Neither holds a prompt, an argument or a file.

use std::{fmt, time::Duration};

use tracing::{Level, level_filters::LevelFilter};

use crate::{
    generated::any_request::AnyRequest,
    protocol::{EventName, NAME_FIELD, Outcome},
    server::types::{CallId, Disposition, Failure, FailureKind, Record},
};

const MAX_ID_BYTES: usize = 128;

#[derive(Debug)]
pub(crate) struct CallReport {
    id: CallId,
    ids: Ids,
    would_be: Option<Outcome>,
    failure: Option<Failure>,
    pub(crate) measurement: Measurement,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Measurement {
    event: &'static str,
    outcome: Outcome,
    disposition: Disposition,
    failure: Option<FailureKind>,
    elapsed: Duration,
}

/// The client's own identifiers for a request. They are a peer's text, so they print escaped.
#[derive(Debug, Default)]
pub(crate) struct Ids(Vec<(&'static str, String)>);

impl CallReport {
    /// The text of a handler's error or panic is left out unless `keeps_details`.
    pub(crate) fn new<S>(record: &Record<S>, ids: Ids, keeps_details: bool) -> Self {
        let failure = record.failure.as_ref().map(|failure| Failure {
            details: failure.details.as_ref().filter(|_| keeps_details).cloned(),
            ..Failure::new(failure.kind, &failure.summary)
        });
        let measurement = Measurement {
            event: record.event.map_or("unknown", EventName::as_str),
            outcome: record.outcome,
            disposition: record.disposition,
            failure: failure.as_ref().map(|failure| failure.kind),
            elapsed: record.elapsed,
        };
        let would_be = record.withheld.as_ref().map(|(outcome, _)| *outcome);
        Self {
            id: record.id,
            ids,
            would_be,
            failure,
            measurement,
        }
    }

    /// Most calls pass, and are logged at DEBUG. Reading the global level runs no subscriber's code.
    pub(super) fn may_be_logged(&self) -> bool {
        !self.is_routine() || LevelFilter::current() >= Level::DEBUG
    }

    pub(crate) fn log(&self) {
        let Measurement {
            event,
            outcome,
            disposition,
            elapsed,
            ..
        } = self.measurement;
        let failure = self.failure.as_ref();
        // tracing needs the level and the message to be constants.
        macro_rules! log {
            ($level:expr, $message:literal) => {
                tracing::event!(
                    parent: None,
                    $level,
                    id = %self.id,
                    event,
                    outcome = outcome.as_str(),
                    disposition = disposition.as_str(),
                    would_be = self.would_be.map(Outcome::as_str),
                    failure = failure.map(|failure| failure.kind.as_str()),
                    cause = failure.map(|failure| failure.summary.as_str()),
                    details = failure.and_then(|failure| failure.details.as_deref()),
                    ids = %self.ids,
                    micros = elapsed.as_micros() as u64,
                    $message
                )
            };
        }
        if failure.is_some() {
            log!(Level::WARN, "call failed");
        } else if self.is_routine() {
            log!(Level::DEBUG, "answered");
        } else if disposition == Disposition::Answered {
            log!(Level::INFO, "refused");
        } else {
            log!(Level::INFO, "answered neutrally");
        }
    }

    fn is_routine(&self) -> bool {
        self.measurement.disposition == Disposition::Answered
            && self.measurement.outcome < Outcome::Block
    }
}

impl Measurement {
    pub(crate) fn record(self) {
        let event = self.event;
        let labels = [
            ("event", event),
            ("outcome", self.outcome.as_str()),
            ("disposition", self.disposition.as_str()),
        ];
        metrics::counter!("qwenwork_hooks_calls_total", &labels).increment(1);
        metrics::histogram!("qwenwork_hooks_call_duration_seconds", "event" => event)
            .record(self.elapsed);
        if let Some(kind) = self.failure {
            let labels = [("event", event), ("kind", kind.as_str())];
            metrics::counter!("qwenwork_hooks_failures_total", &labels).increment(1);
        }
    }
}

impl Ids {
    pub(crate) fn of(request: &AnyRequest) -> Self {
        let mut ids = Self::default();
        request.for_each_id(|name, id| ids.add(name, id));
        ids
    }

    /// An event that the spec does not have is logged as `unknown`, with its own name among the ids.
    pub(crate) fn of_unknown_event(name: &str) -> Self {
        let mut ids = Self::default();
        ids.add(NAME_FIELD, name);
        ids
    }

    fn add(&mut self, name: &'static str, id: &str) {
        self.0
            .push((name, id[..id.floor_char_boundary(MAX_ID_BYTES)].to_owned()));
    }
}

impl fmt::Display for Ids {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = self.0.iter().map(|(name, id)| (name, id));
        formatter.debug_map().entries(entries).finish()
    }
}
