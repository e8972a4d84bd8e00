// Generated from spec/ by `cargo codegen`. Do not edit.

use serde::{Deserialize, Serialize};
use crate::answer::{Answer, Event, unless_blank};
use crate::generated::events::tags::{BlockTag, StopTag};
use crate::generated::names::EventName;
use crate::json::Json;

/// The agent is about to end its turn. Here a block means "keep working", while `continue:
/// false` means stop. A hook that blocks without looking at `stop_hook_active` traps the agent
/// in a loop.
///
/// ```
/// # use qwenwork_hooks::{Event, events::Stop};
/// let body = r#"{
///   "event": "Stop",
///   "hook_event_name": "Stop",
///   "session_id": "sample-session",
///   "transcript_path": "/home/sample/transcript.jsonl",
///   "cwd": "/home/sample/project",
///   "stop_hook_active": false,
///   "last_assistant_message": "The agenda is ready."
/// }"#;
/// let request = Stop::from_bytes(body)?;
/// assert_eq!(request.cwd, "/home/sample/project");
/// # Ok::<(), qwenwork_hooks::JsonError>(())
/// ```
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct Stop {
    /// A second copy of the event's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// The event's name, on which a service routes.
    pub hook_event_name: StopTag,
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
    /// True if a Stop hook has already sent the agent back to work in this turn.
    pub stop_hook_active: bool,
    /// All the text that the agent wrote in this turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_assistant_message: Option<String>,
}

impl Stop {
    /// Makes one from the required fields.
    pub fn new(
        session_id: impl Into<String>,
        cwd: impl Into<String>,
        stop_hook_active: impl Into<bool>,
    ) -> Self {
        Self {
            event: Default::default(),
            hook_event_name: StopTag::Stop,
            session_id: session_id.into(),
            transcript_path: Default::default(),
            cwd: cwd.into(),
            permission_mode: Default::default(),
            agent_id: Default::default(),
            agent_type: Default::default(),
            model: Default::default(),
            stop_hook_active: stop_hook_active.into(),
            last_assistant_message: Default::default(),
        }
    }
}

/// Answers.
impl Stop {
    /// Lets the agent finish.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::Stop};
    /// let answer = Stop::sample().pass();
    /// let sent = r#"{}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn pass(&self) -> Answer<Stop> {
        let literals = "{}";
        Answer::new("pass", literals, &[])
    }

    /// Sends the agent back to work, even if it was sent back before. The reason says what is left
    /// to do.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::Stop};
    /// let answer = Stop::sample().block("Your reason.");
    /// let sent = r#"{"decision":"block","reason":"Your reason."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn block(&self, reason: impl AsRef<str>) -> Answer<Stop> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        let literals = r#"{"decision":"block"}"#;
        Answer::new("block", literals, &[("/reason", &reason)])
    }

    /// Stops the agent altogether.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::Stop};
    /// let answer = Stop::sample().stop("Your reason.");
    /// let sent = r#"{"continue":false,"stopReason":"Your reason."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn stop(&self, reason: impl AsRef<str>) -> Answer<Stop> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        let literals = r#"{"continue":false}"#;
        Answer::new("stop", literals, &[("/stopReason", &reason)])
    }
}

impl Event for Stop {
    const NAME: EventName = EventName::Stop;
    type Response = StopResponse;
}

/// A reply to Stop.
#[derive(Deserialize, Serialize, Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct StopResponse {
    /// With `false`, the agent stops running. Leave it out otherwise.
    #[serde(rename = "continue", skip_serializing_if = "Option::is_none")]
    pub continue_: Option<bool>,
    /// Why the agent stops. It goes with `continue: false`.
    #[serde(rename = "stopReason", skip_serializing_if = "Option::is_none")]
    pub stop_reason: Option<String>,
    /// Objects to what is happening. Leave it out to raise no objection.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decision: Option<BlockTag>,
    /// Why. The client may not show it word for word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The common envelope. This event has nothing to put in it.
    #[serde(rename = "hookSpecificOutput", skip_serializing_if = "Option::is_none")]
    pub hook_specific_output: Option<StopOutput>,
}

/// The common envelope. This event has nothing to put in it.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct StopOutput {
    /// The name of the event being answered.
    #[serde(rename = "hookEventName")]
    pub hook_event_name: StopTag,
}
