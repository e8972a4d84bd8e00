//! Compares what a call got then with what it gets now.

use qwenwork_hooks::{EventName, Outcome, Reading};
use serde::Serialize;

use crate::{
    recorded::Call,
    verdict::{EVALUATES_ONLY, Response, Verdict},
};

/// Calls with equal differences are reported together.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Difference {
    pub kind: Kind,
    /// The rule that answers now, or else the one that answered then.
    pub rule: Option<String>,
    pub event: EventName,
    pub before: String,
    pub after: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    NewlyBlocked,
    NoLongerBlocked,
    OtherOutcome,
    RewrittenDifferently,
    OtherContext,
    FailsNow,
    FailedBefore,
}

impl Difference {
    /// Another reason or another rule for the same verdict is no difference.
    pub fn of(call: &Call, event: EventName, response: &Response) -> Option<Self> {
        let before = recorded_verdict(call, event);
        let (after, after_in_words) = match response {
            Response::Verdict(verdict) => (Some(verdict), verdict.word().to_owned()),
            Response::Failure(cause) => (None, format!("a failure ({cause})")),
            Response::NoReply(cause) => (None, format!("no reply ({cause})")),
            Response::EvaluatedOnly => (None, EVALUATES_ONLY.to_owned()),
        };
        let kind = match after {
            _ if call.failure.is_some() => Kind::FailedBefore,
            None => Kind::FailsNow,
            Some(after) => Kind::between(&before, after, call.reply.is_some())?,
        };
        Some(Self {
            kind,
            rule: after
                .and_then(|verdict| verdict.rule.clone())
                .or(call.rule.clone()),
            event,
            before: match &call.failure {
                Some(failure) => format!("a failure ({})", failure.kind),
                None => before.word().to_owned(),
            },
            after: after_in_words,
        })
    }
}

impl Kind {
    fn between(before: &Verdict, after: &Verdict, is_reply_known: bool) -> Option<Self> {
        match (
            before.outcome >= Outcome::Block,
            after.outcome >= Outcome::Block,
        ) {
            (false, true) => Some(Self::NewlyBlocked),
            (true, false) => Some(Self::NoLongerBlocked),
            _ if before.outcome != after.outcome => Some(Self::OtherOutcome),
            _ if !is_reply_known => None,
            _ if !after.rewrites_to(before.rewritten.as_deref()) => {
                Some(Self::RewrittenDifferently)
            }
            _ if before.context != after.context => Some(Self::OtherContext),
            _ => None,
        }
    }

    /// A call that failed then had no verdict to change, and context is neither verdict nor rewrite.
    pub fn is_change(self) -> bool {
        !matches!(self, Self::OtherContext | Self::FailedBefore)
    }

    pub fn is_failure(self) -> bool {
        matches!(self, Self::FailsNow | Self::FailedBefore)
    }

    pub fn heading(self) -> &'static str {
        match self {
            Self::NewlyBlocked => "Newly blocked",
            Self::NoLongerBlocked => "No longer blocked",
            Self::OtherOutcome => "Another outcome",
            Self::RewrittenDifferently => "Rewritten differently",
            Self::OtherContext => "Other context for the model (not counted as a change)",
            Self::FailsNow => "Fails now",
            Self::FailedBefore => "Failed when recorded (not counted as a change)",
        }
    }
}

fn recorded_verdict(call: &Call, event: EventName) -> Verdict {
    match &call.reply {
        Some(reply) => Verdict::new(Reading::of(event, reply), None),
        None => Verdict {
            outcome: call.outcome,
            ..Verdict::default()
        },
    }
}
