// Generated from spec/ by `cargo codegen`. Do not edit.

use serde::{Deserialize, Serialize};
use crate::answer::{Answer, Event};
use crate::generated::events::tags::NotificationTag;
use crate::generated::names::EventName;
use crate::json::JsonObject;

/// The agent notifies the user. The reply decides nothing, but the client may wait for it, so
/// answer quickly. A client need not send every type.
///
/// ```
/// # use qwenwork_hooks::{Event, events::Notification};
/// let body = r#"{
///   "event": "Notification",
///   "hook_event_name": "Notification",
///   "session_id": "sample-session",
///   "transcript_path": "/home/sample/transcript.jsonl",
///   "cwd": "/home/sample/project",
///   "notification_type": "permission_prompt",
///   "message": "Bash needs your permission.",
///   "details": {}
/// }"#;
/// let request = Notification::from_bytes(body)?;
/// assert_eq!(request.message, "Bash needs your permission.");
/// # Ok::<(), qwenwork_hooks::JsonError>(())
/// ```
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct Notification {
    /// A second copy of the event's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// The event's name, on which a service routes.
    pub hook_event_name: NotificationTag,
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
    /// What the notification is about.
    pub notification_type: NotificationType,
    /// The notification's text.
    pub message: String,
    /// More about it, in a shape that depends on the type.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub details: Option<JsonObject>,
}

impl Notification {
    /// Makes one from the required fields.
    pub fn new(
        session_id: impl Into<String>,
        cwd: impl Into<String>,
        notification_type: impl Into<NotificationType>,
        message: impl Into<String>,
    ) -> Self {
        Self {
            event: Default::default(),
            hook_event_name: NotificationTag::Notification,
            session_id: session_id.into(),
            transcript_path: Default::default(),
            cwd: cwd.into(),
            permission_mode: Default::default(),
            agent_id: Default::default(),
            agent_type: Default::default(),
            model: Default::default(),
            notification_type: notification_type.into(),
            message: message.into(),
            details: Default::default(),
        }
    }
}

/// Answers.
impl Notification {
    /// Acknowledges the event.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::Notification};
    /// let answer = Notification::sample().pass();
    /// let sent = r#"{}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn pass(&self) -> Answer<Notification> {
        let literals = "{}";
        Answer::new("pass", literals, &[])
    }
}

impl Event for Notification {
    const NAME: EventName = EventName::Notification;
    type Response = NotificationResponse;
}

/// What the notification is about.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
#[non_exhaustive]
pub enum NotificationType {
    /// The user is asked for a permission.
    PermissionPrompt,
    /// The agent waits for input. Not every finished task sends one.
    IdlePrompt,
    /// An MCP server starts to ask the user something.
    ElicitationDialog,
    /// The user has replied to an MCP server.
    ElicitationResponse,
    /// An MCP server has finished asking.
    ElicitationComplete,
    /// A value that this version of the spec does not list.
    Unlisted(String),
}

impl NotificationType {
    /// The value on the wire.
    pub fn as_str(&self) -> &str {
        match self {
            Self::PermissionPrompt => "permission_prompt",
            Self::IdlePrompt => "idle_prompt",
            Self::ElicitationDialog => "elicitation_dialog",
            Self::ElicitationResponse => "elicitation_response",
            Self::ElicitationComplete => "elicitation_complete",
            Self::Unlisted(value) => value,
        }
    }
}

impl From<String> for NotificationType {
    fn from(value: String) -> Self {
        match value.as_str() {
            "permission_prompt" => Self::PermissionPrompt,
            "idle_prompt" => Self::IdlePrompt,
            "elicitation_dialog" => Self::ElicitationDialog,
            "elicitation_response" => Self::ElicitationResponse,
            "elicitation_complete" => Self::ElicitationComplete,
            _ => Self::Unlisted(value),
        }
    }
}

impl From<NotificationType> for String {
    fn from(value: NotificationType) -> Self {
        value.as_str().to_owned()
    }
}

impl std::fmt::Display for NotificationType {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.as_str())
    }
}

/// A reply to Notification.
#[derive(Deserialize, Serialize, Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct NotificationResponse {
    /// Has no effect.
    #[serde(rename = "continue", skip_serializing_if = "Option::is_none")]
    pub continue_: Option<bool>,
    /// Has no effect.
    #[serde(rename = "stopReason", skip_serializing_if = "Option::is_none")]
    pub stop_reason: Option<String>,
    /// Has no effect.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// An envelope with nothing in it but the event's name.
    #[serde(rename = "hookSpecificOutput", skip_serializing_if = "Option::is_none")]
    pub hook_specific_output: Option<NotificationOutput>,
}

/// An envelope with nothing in it but the event's name.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct NotificationOutput {
    /// The name of the event being answered.
    #[serde(rename = "hookEventName")]
    pub hook_event_name: NotificationTag,
}
