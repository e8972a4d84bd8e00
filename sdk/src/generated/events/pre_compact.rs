// Generated from spec/ by `cargo codegen`. Do not edit.

use serde::{Deserialize, Serialize};
use crate::answer::{Answer, Event, unless_blank};
use crate::generated::events::CompactTrigger;
use crate::generated::events::tags::{DenyTag, PreCompactTag};
use crate::generated::names::EventName;
use crate::json::Json;

/// The conversation is about to be compacted. A hook can prevent that. The session then lives
/// on, but may outgrow the model's context. The vendor advises testing this on your client's
/// version.
///
/// ```
/// # use qwenwork_hooks::{Event, events::PreCompact};
/// let body = r#"{
///   "event": "PreCompact",
///   "hook_event_name": "PreCompact",
///   "session_id": "sample-session",
///   "transcript_path": "/home/sample/transcript.jsonl",
///   "cwd": "/home/sample/project",
///   "trigger": "auto",
///   "custom_instructions": ""
/// }"#;
/// let request = PreCompact::from_bytes(body)?;
/// assert_eq!(request.cwd, "/home/sample/project");
/// # Ok::<(), qwenwork_hooks::JsonError>(())
/// ```
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct PreCompact {
    /// A second copy of the event's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// The event's name, on which a service routes.
    pub hook_event_name: PreCompactTag,
    /// Identifies the session.
    pub session_id: String,
    /// Where the transcript lies on the user's machine. A service cannot open it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transcript_path: Option<String>,
    /// The working directory on the user's machine, in that system's notation.
    pub cwd: String,
    /// What set it off.
    pub trigger: CompactTrigger,
    /// The user's instructions for the summary. Empty if there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub custom_instructions: Option<String>,
}

impl PreCompact {
    /// Makes one from the required fields.
    pub fn new(
        session_id: impl Into<String>,
        cwd: impl Into<String>,
        trigger: impl Into<CompactTrigger>,
    ) -> Self {
        Self {
            event: Default::default(),
            hook_event_name: PreCompactTag::PreCompact,
            session_id: session_id.into(),
            transcript_path: Default::default(),
            cwd: cwd.into(),
            trigger: trigger.into(),
            custom_instructions: Default::default(),
        }
    }
}

/// Answers.
impl PreCompact {
    /// Lets the compaction go on.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PreCompact};
    /// let answer = PreCompact::sample().pass();
    /// let sent = r#"{}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn pass(&self) -> Answer<PreCompact> {
        let literals = "{}";
        Answer::new("pass", literals, &[])
    }

    /// Prevents this compaction.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PreCompact};
    /// let answer = PreCompact::sample().deny("Your reason.");
    /// let sent = r#"{"decision":"deny","reason":"Your reason."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn deny(&self, reason: impl AsRef<str>) -> Answer<PreCompact> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        let literals = r#"{"decision":"deny"}"#;
        Answer::new("deny", literals, &[("/reason", &reason)])
    }
}

impl Event for PreCompact {
    const NAME: EventName = EventName::PreCompact;
    type Response = PreCompactResponse;
}

/// A reply to PreCompact.
#[derive(Deserialize, Serialize, Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct PreCompactResponse {
    /// Prevents this compaction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decision: Option<DenyTag>,
    /// Why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}
