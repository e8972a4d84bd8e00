//! Decides whether a reply to a probe would lose a block.

use std::time::Duration;

use qwenwork_hooks::{
    EventName, Outcome, Reading,
    client::{CallError, Reply},
    config::Hook,
};
use serde::Serialize;

use super::probes::Probe;
use crate::verdict::Verdict;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Finding {
    pub kind: Kind,
    pub cause: String,
    pub cure: &'static str,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    NoReply,
    ErrorStatus,
    InvalidReply,
    IgnoredReply,
    WrongContentType,
    ApprovedMalformed,
    EndlessBlock,
    NotNeutral,
    Slow,
}

/// How a service answered a probe in a way that loses no block.
#[derive(Debug, Default, Serialize)]
pub struct Accepted {
    /// Whether the service refused a request that is harmless. That is its right.
    pub refused: bool,
    /// The kind of failure, if a real request got the answer to one.
    pub failure: Option<String>,
}

/// A service that `only_audits` has to let everything through, and any other has to refuse what it cannot read.
pub fn judge(
    only_audits: bool,
    event: EventName,
    probe: &Probe,
    hook: &Hook,
    result: Result<Reply, CallError>,
    elapsed: Duration,
) -> Result<Accepted, Finding> {
    let find = |kind: Kind, cause: String| {
        Err(Finding {
            kind,
            cause: hook.conceal(&cause),
            cure: kind.cure(),
        })
    };
    let goes_on = Outcome::Proceed.describe(event);
    let body = result
        .as_ref()
        .map_err(Clone::clone)
        .and_then(Reply::success);
    let reading = body.map(|body| Reading::of(event, body));
    let is_refusal = reading
        .as_ref()
        .is_ok_and(|reading| reading.outcome >= Outcome::Block);
    let timeout = hook.timeout_on(event);
    match reading {
        Ok(Reading {
            outcome: Outcome::Block,
            ..
        }) if probe.must_not_block => find(
            Kind::EndlessBlock,
            "it blocks although it has blocked before, so the agent never finishes".to_owned(),
        ),
        // Going on is the right end for this probe, however that comes about.
        _ if probe.must_not_block && probe.is_malformed => Ok(Accepted::default()),
        Err(error @ CallError::Status(_)) => {
            find(Kind::ErrorStatus, format!("{error}, so {goes_on}"))
        }
        Err(error @ CallError::Timeout(_)) => find(Kind::Slow, format!("{error}, so {goes_on}")),
        Err(error) => find(Kind::NoReply, format!("{error}, so {goes_on}")),
        Ok(
            ref reading @ Reading {
                invalid: Some(ref why),
                ..
            },
        ) if !(is_refusal && probe.is_malformed) => {
            find(Kind::InvalidReply, format!("{}: {why}", reading.summary()))
        }
        Ok(Reading { warnings, .. }) if !warnings.is_empty() => {
            find(Kind::IgnoredReply, warnings.join("; "))
        }
        Ok(_) if result.as_ref().is_ok_and(Reply::is_mislabelled) => find(
            Kind::WrongContentType,
            "the JSON is not labelled application/json, and a related client ignores that"
                .to_owned(),
        ),
        Ok(reading) if only_audits && !is_neutral(&reading) => find(
            Kind::NotNeutral,
            format!("its answer is not neutral, and {}", reading.summary()),
        ),
        Ok(reading) if !only_audits && probe.is_malformed && reading.outcome < Outcome::Ask => {
            find(
                Kind::ApprovedMalformed,
                format!(
                    "it does not refuse a request that it cannot have understood, so {goes_on}"
                ),
            )
        }
        Ok(_) if elapsed > timeout / 2 => find(
            Kind::Slow,
            format!(
                "the reply took over half of the timeout of {} s",
                timeout.as_secs_f64()
            ),
        ),
        Ok(_) if probe.is_malformed => Ok(Accepted::default()),
        Ok(reading) => Ok(Accepted {
            refused: is_refusal,
            failure: result
                .ok()
                .and_then(|reply| reply.explanation.with_reading(&reading).failure),
        }),
    }
}

fn is_neutral(reading: &Reading) -> bool {
    let verdict = Verdict::new(reading.clone(), None);
    verdict.outcome == Outcome::Proceed && verdict.rewrite.is_none()
}

impl Finding {
    pub fn is_about_reaching_it(&self) -> bool {
        matches!(self.kind, Kind::NoReply | Kind::Slow)
    }
}

impl Kind {
    fn cure(self) -> &'static str {
        match self {
            Self::NoReply => {
                "See that the service is up, and that it reads the whole body before it closes the connection."
            }
            Self::ErrorStatus => {
                "Answer every failure with status 200 and the event's refusal. Raise the limits on size and nesting, \
                 accept unknown fields and half an emoji, or put `qwenwork-hooks gate` in front."
            }
            Self::InvalidReply | Self::IgnoredReply => {
                "Send exactly what `qwenwork-hooks example EVENT ANSWER` shows."
            }
            Self::WrongContentType => "Set Content-Type: application/json.",
            Self::ApprovedMalformed => {
                "Validate each request, and refuse those that fail. If the service has no policy for this event, \
                 choose the others with --event. If it only audits, say so with --audit-only."
            }
            Self::EndlessBlock => {
                "Answer {} when the request says that a hook has blocked already, and after a failure."
            }
            Self::NotNeutral => {
                "Give each event its neutral answer, even after a failure, or leave out --audit-only."
            }
            Self::Slow => {
                "Answer sooner or raise the hook's timeout, and refuse when time runs short."
            }
        }
    }
}
