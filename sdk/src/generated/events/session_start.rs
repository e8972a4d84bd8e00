// Generated from spec/ by `cargo codegen`. Do not edit.

use serde::{Deserialize, Serialize};
use crate::answer::{Answer, Event};
use crate::generated::events::tags::SessionStartTag;
use crate::generated::names::EventName;
use crate::json::Json;

/// A session begins or resumes. Use it to give the model background and house rules. It cannot
/// refuse the session, and it sets no environment variables.
///
/// ```
/// # use qwenwork_hooks::{Event, events::SessionStart};
/// let body = r#"{
///   "event": "SessionStart",
///   "hook_event_name": "SessionStart",
///   "session_id": "sample-session",
///   "transcript_path": "/home/sample/transcript.jsonl",
///   "cwd": "/home/sample/project",
///   "model": "sample-model",
///   "source": "startup"
/// }"#;
/// let request = SessionStart::from_bytes(body)?;
/// assert_eq!(request.cwd, "/home/sample/project");
/// # Ok::<(), qwenwork_hooks::JsonError>(())
/// ```
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct SessionStart {
    /// A second copy of the event's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// The event's name, on which a service routes.
    pub hook_event_name: SessionStartTag,
    /// Identifies the session.
    pub session_id: String,
    /// Where the transcript lies on the user's machine. A service cannot open it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transcript_path: Option<String>,
    /// The working directory on the user's machine, in that system's notation.
    pub cwd: String,
    /// The permission mode in force. The guides list no values.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub permission_mode: Option<String>,
    /// Identifies the agent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent_id: Option<String>,
    /// The kind of agent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent_type: Option<String>,
    /// The model in use. Expect it on SessionStart only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    /// Why the session begins. The guides say that there may be other values.
    pub source: SessionSource,
}

impl SessionStart {
    /// Makes one from the required fields.
    pub fn new(
        session_id: impl Into<String>,
        cwd: impl Into<String>,
        source: impl Into<SessionSource>,
    ) -> Self {
        Self {
            event: Default::default(),
            hook_event_name: SessionStartTag::SessionStart,
            session_id: session_id.into(),
            transcript_path: Default::default(),
            cwd: cwd.into(),
            permission_mode: Default::default(),
            agent_id: Default::default(),
            agent_type: Default::default(),
            model: Default::default(),
            source: source.into(),
        }
    }
}

/// Answers.
impl SessionStart {
    /// Has no opinion.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::SessionStart};
    /// let answer = SessionStart::sample().pass();
    /// let sent = r#"{}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn pass(&self) -> Answer<SessionStart> {
        let literals = "{}";
        Answer::new("pass", literals, &[])
    }

    /// Gives the model text to keep in mind for the session.
    ///
    /// `context`: Text for the model.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::SessionStart};
    /// let answer = SessionStart::sample().context("Your context.");
    /// let sent = r#"{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"Your context."}}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn context(&self, context: impl AsRef<str>) -> Answer<SessionStart> {
        let context = Json::from(context.as_ref());
        let literals = r#"{"hookSpecificOutput":{"hookEventName":"SessionStart"}}"#;
        Answer::new(
            "context",
            literals,
            &[("/hookSpecificOutput/additionalContext", &context)],
        )
    }
}

impl Event for SessionStart {
    const NAME: EventName = EventName::SessionStart;
    type Response = SessionStartResponse;
}

/// Why the session begins. The guides say that there may be other values.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
#[non_exhaustive]
pub enum SessionSource {
    /// It is new.
    Startup,
    /// An earlier one was opened again.
    Resume,
    /// The conversation was cleared.
    Clear,
    /// The conversation was compacted.
    Compact,
    /// A value that this version of the spec does not list.
    Unlisted(String),
}

impl SessionSource {
    /// The value on the wire.
    pub fn as_str(&self) -> &str {
        match self {
            Self::Startup => "startup",
            Self::Resume => "resume",
            Self::Clear => "clear",
            Self::Compact => "compact",
            Self::Unlisted(value) => value,
        }
    }
}

impl From<String> for SessionSource {
    fn from(value: String) -> Self {
        match value.as_str() {
            "startup" => Self::Startup,
            "resume" => Self::Resume,
            "clear" => Self::Clear,
            "compact" => Self::Compact,
            _ => Self::Unlisted(value),
        }
    }
}

impl From<SessionSource> for String {
    fn from(value: SessionSource) -> Self {
        value.as_str().to_owned()
    }
}

impl std::fmt::Display for SessionSource {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.as_str())
    }
}

/// A reply to SessionStart.
#[derive(Deserialize, Serialize, Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct SessionStartResponse {
    /// Has no effect.
    #[serde(rename = "continue", skip_serializing_if = "Option::is_none")]
    pub continue_: Option<bool>,
    /// Has no effect.
    #[serde(rename = "stopReason", skip_serializing_if = "Option::is_none")]
    pub stop_reason: Option<String>,
    /// Has no effect.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// What only this event can say.
    #[serde(rename = "hookSpecificOutput", skip_serializing_if = "Option::is_none")]
    pub hook_specific_output: Option<SessionStartOutput>,
}

/// What only this event can say.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct SessionStartOutput {
    /// The name of the event being answered.
    #[serde(rename = "hookEventName")]
    pub hook_event_name: SessionStartTag,
    /// Text that the model gets to read.
    #[serde(rename = "additionalContext", skip_serializing_if = "Option::is_none")]
    pub additional_context: Option<String>,
}
