//! Decides whether a reply to a probe would lose a block.

use std::time::Duration;

use qwenwork_hooks::{
    EventName, Outcome, Reading,
    client::{CallError, Reply},
    config::Hook,
};
use serde::Serialize;

use super::probes::Probe;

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
    Slow,
}

/// Without a finding, returns whether a harmless request was refused.
pub fn judge(
    event: EventName,
    probe: &Probe,
    hook: &Hook,
    result: Result<Reply, CallError>,
    elapsed: Duration,
) -> Result<bool, Finding> {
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
        _ if probe.must_not_block && probe.is_malformed => Ok(false),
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
        Ok(reading) if probe.is_malformed && reading.outcome < Outcome::Ask => find(
            Kind::ApprovedMalformed,
            format!("it does not refuse a request that it cannot have understood, so {goes_on}"),
        ),
        Ok(_) if elapsed > timeout / 2 => find(
            Kind::Slow,
            format!(
                "the reply took over half of the timeout of {} s",
                timeout.as_secs_f64()
            ),
        ),
        Ok(_) => Ok(is_refusal && !probe.is_malformed),
    }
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
                 choose the others with --event."
            }
            Self::EndlessBlock => {
                "Answer {} when the request says that a hook has blocked already, and after a failure."
            }
            Self::Slow => {
                "Answer sooner or raise the hook's timeout, and refuse when time runs short."
            }
        }
    }
}
