// Generated from spec/ by `cargo codegen`. Do not edit.

use serde::{Deserialize, Serialize};
use crate::answer::{Answer, Event, unless_blank};
use crate::generated::events::tags::{AllowTag, BlockTag, PreUserPromptSubmitTag};
use crate::generated::names::EventName;
use crate::json::Json;

/// The user submitted text that is not yet saved or sent. A replacement is what the transcript,
/// the screen and the model all get, and what the next hook sees. After a block the user can
/// edit the text. Attachments, system instructions and tool traffic are not reviewed.
///
/// ```
/// # use qwenwork_hooks::{Event, events::PreUserPromptSubmit};
/// let body = r#"{
///   "hook_event_name": "PreUserPromptSubmit",
///   "request_id": "sample-request",
///   "user_id": "sample-user",
///   "app_version": "0.0.0-sample",
///   "session_id": "sample-session",
///   "turn_id": "sample-turn",
///   "isFirstTurn": true,
///   "prompt": "Draft an agenda for Monday's planning meeting."
/// }"#;
/// let request = PreUserPromptSubmit::from_bytes(body)?;
/// assert_eq!(request.prompt, "Draft an agenda for Monday's planning meeting.");
/// # Ok::<(), qwenwork_hooks::JsonError>(())
/// ```
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct PreUserPromptSubmit {
    /// The event's name, on which a service routes.
    pub hook_event_name: PreUserPromptSubmitTag,
    /// Derived from the user, the operation and its content, so the same value can come again.
    /// Correlate by it, but do not use it as a unique key or take it as a sign of retries.
    pub request_id: String,
    /// The signed-in user, as the client has confirmed them.
    pub user_id: String,
    /// The desktop client's version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub app_version: Option<String>,
    /// Identifies the session. On a first turn, that session may not exist yet.
    pub session_id: String,
    /// The client's name for this submission. It is not the engine's turn id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn_id: Option<String>,
    /// Whether this is the session's first input. It stays true when a blocked first input is sent
    /// again, and reopening a session does not reset it.
    #[serde(rename = "isFirstTurn")]
    pub is_first_turn: bool,
    /// The text of this turn.
    pub prompt: String,
}

impl PreUserPromptSubmit {
    /// Makes one from the required fields.
    pub fn new(
        request_id: impl Into<String>,
        user_id: impl Into<String>,
        session_id: impl Into<String>,
        is_first_turn: impl Into<bool>,
        prompt: impl Into<String>,
    ) -> Self {
        Self {
            hook_event_name: PreUserPromptSubmitTag::PreUserPromptSubmit,
            request_id: request_id.into(),
            user_id: user_id.into(),
            app_version: Default::default(),
            session_id: session_id.into(),
            turn_id: Default::default(),
            is_first_turn: is_first_turn.into(),
            prompt: prompt.into(),
        }
    }
}

/// Answers.
impl PreUserPromptSubmit {
    /// Lets the text through as it is.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PreUserPromptSubmit};
    /// let answer = PreUserPromptSubmit::sample().allow();
    /// let sent = r#"{"decision":"allow","isFirstTurn":true}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn allow(&self) -> Answer<PreUserPromptSubmit> {
        let literals = r#"{"decision":"allow"}"#;
        Answer::new(
            "allow",
            literals,
            &[("/isFirstTurn", &Json::from(self.is_first_turn))],
        )
    }

    /// Sends this text in place of the user's.
    ///
    /// `prompt`: The whole new prompt. If it is blank, "\[removed by policy\]" is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PreUserPromptSubmit};
    /// let answer = PreUserPromptSubmit::sample().replace("Your prompt.");
    /// let sent = r#"{"decision":"allow","isFirstTurn":true,"updated_prompt":"Your prompt."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn replace(&self, prompt: impl AsRef<str>) -> Answer<PreUserPromptSubmit> {
        let stock_prompt = "[removed by policy]";
        let prompt = Json::from(unless_blank(prompt.as_ref(), stock_prompt));
        let literals = r#"{"decision":"allow"}"#;
        Answer::new(
            "replace",
            literals,
            &[
                ("/isFirstTurn", &Json::from(self.is_first_turn)),
                ("/updated_prompt", &prompt),
            ],
        )
    }

    /// Refuses the text.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PreUserPromptSubmit};
    /// let answer = PreUserPromptSubmit::sample().block("Your reason.");
    /// let sent = r#"{"decision":"block","isFirstTurn":true,"reason":"Your reason."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn block(&self, reason: impl AsRef<str>) -> Answer<PreUserPromptSubmit> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        let literals = r#"{"decision":"block"}"#;
        Answer::new(
            "block",
            literals,
            &[("/isFirstTurn", &Json::from(self.is_first_turn)), ("/reason", &reason)],
        )
    }
}

impl Answer<PreUserPromptSubmit> {
    /// Sets the turn marker, which otherwise repeats the request's.
    ///
    /// `first_turn`: Whether the client shows this turn as the first.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PreUserPromptSubmit};
    /// let answer = PreUserPromptSubmit::sample().allow().with_first_turn(true);
    /// let sent = r#"{"decision":"allow","isFirstTurn":true}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn with_first_turn(self, first_turn: bool) -> Answer<PreUserPromptSubmit> {
        let first_turn = Json::from(first_turn);
        self.with_values(&[("/isFirstTurn", &first_turn)])
    }
}

impl Event for PreUserPromptSubmit {
    const NAME: EventName = EventName::PreUserPromptSubmit;
    type Response = PreUserPromptSubmitResponse;
}

/// A reply to PreUserPromptSubmit.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(untagged)]
pub enum PreUserPromptSubmitResponse {
    /// Lets the turn go on.
    Allow(PromptAllow),
    /// Refuses the turn.
    Block(PromptBlock),
}

/// Refuses the turn.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct PromptBlock {
    /// The text is neither saved nor sent.
    pub decision: BlockTag,
    /// Picks the first-turn or later-turn notice on screen. It need not equal the request's.
    #[serde(rename = "isFirstTurn")]
    pub is_first_turn: bool,
    /// Shown to the user.
    pub reason: String,
}

/// Lets the turn go on.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct PromptAllow {
    /// The text is sent, unless a later hook blocks it.
    pub decision: AllowTag,
    /// Picks the first-turn or later-turn notice on screen. It need not equal the request's.
    #[serde(rename = "isFirstTurn")]
    pub is_first_turn: bool,
    /// Takes the place of the whole text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub updated_prompt: Option<String>,
}
