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
