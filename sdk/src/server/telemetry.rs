//! Logs and metrics. Nothing here sees a prompt, an argument or a file.

use std::fmt;

use tracing::{Level, Span, field};

use super::{CallId, Disposition, Record};
use crate::{AnyRequest, EventName, Outcome};

const MAX_ID_BYTES: usize = 128;

/// The client's own identifiers for a request. They are a peer's text, so they print escaped.
#[derive(Debug, Default)]
pub(super) struct Ids(Vec<(&'static str, String)>);

impl Ids {
    pub(super) fn of(request: &AnyRequest) -> Self {
        let mut ids = Vec::new();
        request.for_each_id(|name, id| {
            ids.push((name, id[..id.floor_char_boundary(MAX_ID_BYTES)].to_owned()))
        });
        Self(ids)
    }
}

impl fmt::Display for Ids {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_map()
            .entries(self.0.iter().map(|(name, id)| (name, id)))
            .finish()
    }
}

pub(super) fn span(id: CallId) -> Span {
    use field::Empty;
    tracing::debug_span!("hook", %id, event = Empty, ids = Empty, outcome = Empty, failure = Empty, micros = Empty)
}

pub(super) fn report<S>(span: &Span, record: &Record<S>, ids: &Ids, with_details: bool) {
    let event = record.event.map_or("unknown", EventName::as_str);
    let (outcome, disposition) = (record.outcome.as_str(), record.disposition.as_str());
    let failure = record.failure.as_ref().map(|failure| failure.kind.as_str());
    let micros = u64::try_from(record.elapsed.as_micros()).unwrap_or(u64::MAX);

    metrics::counter!("qwenwork_hooks_calls_total", "event" => event, "outcome" => outcome, "disposition" => disposition)
        .increment(1);
    metrics::histogram!("qwenwork_hooks_call_duration_seconds", "event" => event)
        .record(record.elapsed);
    if let Some(kind) = failure {
        metrics::counter!("qwenwork_hooks_failures_total", "event" => event, "kind" => kind)
            .increment(1);
    }
    tracing::record_all!(span, event, ids = %ids, outcome, failure, micros);

    // The line stands outside the span, so that it is complete and single under any subscriber.
    macro_rules! log {
        ($level:expr, $message:literal) => {
            tracing::event!(
                parent: None,
                $level,
                id = %record.id,
                event,
                outcome,
                disposition,
                would_be = record.withheld.as_ref().map(|(outcome, _)| outcome.as_str()),
                failure,
                cause = record.failure.as_ref().map(|failure| failure.summary.as_str()),
                details = record.failure.as_ref().and_then(|failure| failure.details.as_deref()).filter(|_| with_details),
                %ids,
                micros,
                $message
            )
        };
    }
    match record.disposition {
        _ if failure.is_some() => log!(Level::WARN, "call failed"),
        Disposition::Answered if record.outcome >= Outcome::Block => log!(Level::INFO, "refused"),
        Disposition::Answered => log!(Level::DEBUG, "answered"),
        _ => log!(Level::INFO, "answered neutrally"),
    }
}
