// Generated from spec/ by `cargo codegen`. Do not edit.

use serde::{Deserialize, Serialize};
use crate::answer::{Answer, Event};
use crate::generated::events::CompactTrigger;
use crate::generated::events::tags::PostCompactTag;
use crate::generated::names::EventName;

/// The conversation was compacted. A failed or prevented compaction sends nothing. The reply
/// cannot undo it, change the summary or add context.
///
/// ```
/// # use qwenwork_hooks::{Event, events::PostCompact};
/// let body = r#"{
///   "event": "PostCompact",
///   "hook_event_name": "PostCompact",
///   "session_id": "sample-session",
///   "transcript_path": "/home/sample/transcript.jsonl",
///   "cwd": "/home/sample/project",
///   "trigger": "manual",
///   "compact_summary": "The user wanted an agenda and got one."
/// }"#;
/// let request = PostCompact::from_bytes(body)?;
/// assert_eq!(request.compact_summary, "The user wanted an agenda and got one.");
/// # Ok::<(), qwenwork_hooks::JsonError>(())
/// ```
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct PostCompact {
    /// A second copy of the event's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// The event's name, on which a service routes.
    pub hook_event_name: PostCompactTag,
    /// Identifies the session.
    pub session_id: String,
    /// Where the transcript lies on the user's machine. A service cannot open it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transcript_path: Option<String>,
    /// The working directory on the user's machine, in that system's notation.
    pub cwd: String,
    /// What set it off.
    pub trigger: CompactTrigger,
    /// The summary, which can be empty.
    pub compact_summary: String,
}

impl PostCompact {
    /// Makes one from the required fields.
    pub fn new(
        session_id: impl Into<String>,
        cwd: impl Into<String>,
        trigger: impl Into<CompactTrigger>,
        compact_summary: impl Into<String>,
    ) -> Self {
        Self {
            event: Default::default(),
            hook_event_name: PostCompactTag::PostCompact,
            session_id: session_id.into(),
            transcript_path: Default::default(),
            cwd: cwd.into(),
            trigger: trigger.into(),
            compact_summary: compact_summary.into(),
        }
    }
}

/// Answers.
impl PostCompact {
    /// Acknowledges the event.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PostCompact};
    /// let answer = PostCompact::sample().pass();
    /// let sent = r#"{}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn pass(&self) -> Answer<PostCompact> {
        let literals = "{}";
        Answer::new("pass", literals, &[])
    }
}

impl Event for PostCompact {
    const NAME: EventName = EventName::PostCompact;
    type Response = PostCompactResponse;
}

/// A reply to PostCompact.
#[derive(Deserialize, Serialize, Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct PostCompactResponse {}
