// Generated from spec/ by `cargo codegen`. Do not edit.

use serde::{Deserialize, Serialize};
use crate::answer::{Answer, Event, unless_blank};
use crate::generated::events::tags::{BlockTag, UserPromptSubmitTag};
use crate::generated::names::EventName;
use crate::json::Json;

/// A prompt is on its way to the model. A hook can refuse it or add context, but cannot change
/// it: that is PreUserPromptSubmit's job, and this event sees the text that came out of it.
///
/// ```
/// # use qwenwork_hooks::{Event, events::UserPromptSubmit};
/// let body = r#"{
///   "event": "UserPromptSubmit",
///   "hook_event_name": "UserPromptSubmit",
///   "session_id": "sample-session",
///   "transcript_path": "/home/sample/transcript.jsonl",
///   "cwd": "/home/sample/project",
///   "prompt": "Draft an agenda for Monday's planning meeting."
/// }"#;
/// let request = UserPromptSubmit::from_bytes(body)?;
/// assert_eq!(request.prompt, "Draft an agenda for Monday's planning meeting.");
/// # Ok::<(), qwenwork_hooks::JsonError>(())
/// ```
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct UserPromptSubmit {
    /// A second copy of the event's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// The event's name, on which a service routes.
    pub hook_event_name: UserPromptSubmitTag,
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
    /// What the user submitted.
    pub prompt: String,
}

impl UserPromptSubmit {
    /// Makes one from the required fields.
    pub fn new(
        session_id: impl Into<String>,
        cwd: impl Into<String>,
        prompt: impl Into<String>,
    ) -> Self {
        Self {
            event: Default::default(),
            hook_event_name: UserPromptSubmitTag::UserPromptSubmit,
            session_id: session_id.into(),
            transcript_path: Default::default(),
            cwd: cwd.into(),
            permission_mode: Default::default(),
            agent_id: Default::default(),
            agent_type: Default::default(),
            model: Default::default(),
            prompt: prompt.into(),
        }
    }
}

/// Answers.
impl UserPromptSubmit {
    /// Has no opinion.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::UserPromptSubmit};
    /// let answer = UserPromptSubmit::sample().pass();
    /// let sent = r#"{}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn pass(&self) -> Answer<UserPromptSubmit> {
        let literals = "{}";
        Answer::new("pass", literals, &[])
    }

    /// Keeps the prompt from the model.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::UserPromptSubmit};
    /// let answer = UserPromptSubmit::sample().block("Your reason.");
    /// let sent = r#"{"decision":"block","reason":"Your reason."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn block(&self, reason: impl AsRef<str>) -> Answer<UserPromptSubmit> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        let literals = r#"{"decision":"block"}"#;
        Answer::new("block", literals, &[("/reason", &reason)])
    }

    /// Lets the prompt through, with text for the model beside it.
    ///
    /// `context`: Text for the model.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::UserPromptSubmit};
    /// let answer = UserPromptSubmit::sample().context("Your context.");
    /// let sent = r#"{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"Your context."}}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn context(&self, context: impl AsRef<str>) -> Answer<UserPromptSubmit> {
        let context = Json::from(context.as_ref());
        let literals = r#"{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit"}}"#;
        Answer::new(
            "context",
            literals,
            &[("/hookSpecificOutput/additionalContext", &context)],
        )
    }

    /// Stops the agent altogether.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::UserPromptSubmit};
    /// let answer = UserPromptSubmit::sample().stop("Your reason.");
    /// let sent = r#"{"continue":false,"stopReason":"Your reason."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn stop(&self, reason: impl AsRef<str>) -> Answer<UserPromptSubmit> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        let literals = r#"{"continue":false}"#;
        Answer::new("stop", literals, &[("/stopReason", &reason)])
    }
}

impl Answer<UserPromptSubmit> {
    /// Also gives the model this text.
    ///
    /// `context`: Text for the model.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::UserPromptSubmit};
    /// let answer = UserPromptSubmit::sample().pass().with_context("Your context.");
    /// let sent = r#"{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"Your context."}}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn with_context(self, context: impl AsRef<str>) -> Answer<UserPromptSubmit> {
        let context = Json::from(context.as_ref());
        self.with_values(
            &[
                (
                    "/hookSpecificOutput/hookEventName",
                    &Json::from_static(r#""UserPromptSubmit""#),
                ),
                ("/hookSpecificOutput/additionalContext", &context),
            ],
        )
    }

    /// Also stops the agent altogether.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::UserPromptSubmit};
    /// let answer = UserPromptSubmit::sample().pass().and_stop("Your reason.");
    /// let sent = r#"{"continue":false,"stopReason":"Your reason."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn and_stop(self, reason: impl AsRef<str>) -> Answer<UserPromptSubmit> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        self.with_values(
            &[("/continue", &Json::from_static("false")), ("/stopReason", &reason)],
        )
    }
}

impl Event for UserPromptSubmit {
    const NAME: EventName = EventName::UserPromptSubmit;
    type Response = UserPromptSubmitResponse;
}

/// A reply to UserPromptSubmit.
#[derive(Deserialize, Serialize, Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct UserPromptSubmitResponse {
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
    /// What only this event can say.
    #[serde(rename = "hookSpecificOutput", skip_serializing_if = "Option::is_none")]
    pub hook_specific_output: Option<UserPromptSubmitOutput>,
}

/// What only this event can say.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct UserPromptSubmitOutput {
    /// The name of the event being answered.
    #[serde(rename = "hookEventName")]
    pub hook_event_name: UserPromptSubmitTag,
    /// Text that the model gets to read.
    #[serde(rename = "additionalContext", skip_serializing_if = "Option::is_none")]
    pub additional_context: Option<String>,
}
