//! Finds the field of a response that decides what happens.

use crate::{
    json::Json,
    protocol::{EventName, Outcome, Verdict},
};

impl Outcome {
    /// What this means for `event`, such as "the skill installs".
    pub fn describe(self, event: EventName) -> &'static str {
        match self {
            Self::Proceed | Self::Allow => event.info().if_it_proceeds,
            Self::Ask => "the user is asked to confirm",
            Self::Block => event
                .info()
                .if_blocked
                .unwrap_or("the operation is refused"),
            Self::Stop => "the agent stops",
            Self::Abort => "the client gives up on the operation",
        }
    }
}

/// The outcome of a response that is known to be valid.
pub(crate) fn outcome(event: EventName, response: &Json) -> Outcome {
    verdict(event, response).map_or(Outcome::Proceed, |verdict| verdict.outcome)
}

/// A valid response, with `id` at the end of its verdict's reason unless that quotes it already.
#[cfg(feature = "server")]
pub(crate) fn with_ref(
    event: EventName,
    response: Json,
    id: &str,
    language: crate::protocol::wording::Language,
) -> Json {
    let Some(verdict) = verdict(event, &response) else {
        return response;
    };
    let reason = response.find(verdict.reason);
    let reason = reason
        .map(|reason| reason.to_plain_text())
        .unwrap_or_default();
    if reason.contains(id) {
        return response;
    }
    let reason = reason + &crate::generated::tables::REF_SUFFIX.render(language, id);
    crate::protocol::canned::set(&response, verdict.reason, &reason.trim_start().into())
}

/// The strongest of the event's verdicts that `response` gives.
pub(super) fn verdict(event: EventName, response: &Json) -> Option<&'static Verdict> {
    // Most answers say nothing at all.
    if response.as_bytes() == "{}" {
        return None;
    }
    let is_given = |verdict: &&Verdict| {
        response
            .find(verdict.at)
            .is_some_and(|value| value.to_plain_text() == verdict.is)
    };
    event.info().rules.verdicts.iter().find(is_given)
}
