//! What one hook did, and what the client made of it.

use std::time::Duration;

use serde::{Serialize, Serializer};

use super::{error::CallError, reply::Reply};
use crate::{
    config::Hook,
    protocol::{EventName, Outcome},
    reply::{Explanation, Reading},
};

const QUOTED_CHARS: usize = 2000;

/// One matching hook's part in a dispatch. Its text holds no value of the hook's headers.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HookReport {
    /// The URL, without its credentials and query.
    pub url: String,
    /// How the call ended.
    pub status: HookStatus,
    /// What the client made of it, and why.
    pub detail: String,
    /// How long the call took.
    #[serde(rename = "millis", serialize_with = "as_millis")]
    pub elapsed: Duration,
    /// The reply's status code, if there was a reply.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub http_status: Option<u16>,
    /// The first 2000 characters of the reply's body.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reply: Option<String>,
    /// What the client would do if this were the only hook, if there was a 2xx reply.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// What the service says of how its reply came about.
    #[serde(flatten)]
    pub explanation: Explanation,
}

/// How the call to a hook ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[expect(
    clippy::exhaustive_enums,
    reason = "every call ends in one of these ways"
)]
pub enum HookStatus {
    /// The client used its reply.
    Answered,
    /// It gave a 2xx reply that the client cannot use.
    Invalid,
    /// The call failed in any other way.
    Skipped,
    /// It matched, but was not called.
    NotCalled,
}

/// A finished call. Only a 2xx reply has a reading.
#[derive(Debug)]
pub(super) struct HookResult {
    pub(super) report: HookReport,
    pub(super) reading: Option<Reading>,
}

impl HookResult {
    pub(super) fn of(
        hook: &Hook,
        event: EventName,
        result: Result<Reply, CallError>,
        elapsed: Duration,
    ) -> Self {
        let reading = result
            .as_ref()
            .map_err(Clone::clone)
            .and_then(|reply| read(hook, event, reply));
        let (status, detail) = match &reading {
            Ok(reading) => match &reading.invalid {
                Some(why) => (HookStatus::Invalid, format!("{}: {why}", reading.summary())),
                None => (
                    HookStatus::Answered,
                    format!("{}: {}", reading.outcome, reading.summary()),
                ),
            },
            Err(error) => (
                HookStatus::Skipped,
                format!("{error}, so the client goes on without this hook"),
            ),
        };
        let mut report = HookReport::new(hook, status, hook.conceal(&detail));
        report.elapsed = elapsed;
        if let Ok(reply) = &result {
            report.http_status = Some(reply.status);
            report.reply = Some(quote(hook, reply));
            report.explanation = concealed(hook, &reply.explanation);
        }
        if let Ok(reading) = &reading {
            report.outcome = Some(reading.outcome);
            report.explanation = report.explanation.with_reading(reading);
        }
        Self {
            report,
            reading: reading.ok(),
        }
    }

    pub(super) fn without_reply(hook: &Hook, status: HookStatus, detail: &str) -> Self {
        Self {
            report: HookReport::new(hook, status, detail.to_owned()),
            reading: None,
        }
    }
}

impl HookReport {
    /// Whether the hook was called and gave no verdict: the client could not use its reply, or
    /// that was its service's answer to a failure.
    pub fn has_failed(&self) -> bool {
        matches!(self.status, HookStatus::Invalid | HookStatus::Skipped)
            || self.explanation.failure.is_some()
    }

    fn new(hook: &Hook, status: HookStatus, detail: String) -> Self {
        Self {
            url: hook.url.to_string(),
            status,
            detail,
            elapsed: Duration::ZERO,
            http_status: None,
            reply: None,
            outcome: None,
            explanation: Explanation::default(),
        }
    }
}

impl HookStatus {
    /// The name that JSON output uses.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Answered => "answered",
            Self::Invalid => "invalid",
            Self::Skipped => "skipped",
            Self::NotCalled => "not_called",
        }
    }
}

impl Serialize for HookStatus {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

fn read(hook: &Hook, event: EventName, reply: &Reply) -> Result<Reading, CallError> {
    let mut reading = Reading::of(event, reply.success()?);
    if reply.is_mislabelled() {
        let warning = "the JSON is not labelled application/json; it counts here, but a related \
                       client ignores it";
        reading.warnings.push(warning.to_owned());
    }
    for warning in &mut reading.warnings {
        *warning = format!("{}: {}", hook.url, hook.conceal(warning));
    }
    Ok(reading)
}

fn concealed(hook: &Hook, explanation: &Explanation) -> Explanation {
    let conceal = |text: &Option<String>| text.as_deref().map(|text| hook.conceal(text));
    Explanation {
        reference: conceal(&explanation.reference),
        rule: conceal(&explanation.rule),
        failure: conceal(&explanation.failure),
        would_be: conceal(&explanation.would_be),
    }
}

/// The text is cut after it is concealed, so that no part of a secret is left.
fn quote(hook: &Hook, reply: &Reply) -> String {
    let start = &reply.body[..reply.body.len().min(16 * QUOTED_CHARS)];
    let concealed = hook.conceal(&String::from_utf8_lossy(start));
    concealed.chars().take(QUOTED_CHARS).collect()
}

fn as_millis<S: Serializer>(elapsed: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u64(elapsed.as_millis().try_into().unwrap_or(u64::MAX))
}
