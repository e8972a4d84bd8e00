// Generated from spec/ by `cargo codegen`. Do not edit.

use serde::{Deserialize, Serialize};
use crate::answer::{Answer, Event, unless_blank};
use crate::generated::events::{ConversionError, McpContext};
use crate::generated::events::tags::{BlockTag, PreToolUseTag};
use crate::generated::names::EventName;
use crate::json::{Json, JsonObject};

/// The agent is about to run a tool. A hook can deny the call, have the user confirm it, allow
/// it, or replace its arguments. Among several hooks, deny outranks ask, and ask outranks
/// allow.
///
/// ```
/// # use qwenwork_hooks::{Event, events::PreToolUse};
/// let body = r#"{
///   "event": "PreToolUse",
///   "hook_event_name": "PreToolUse",
///   "session_id": "sample-session",
///   "transcript_path": "/home/sample/transcript.jsonl",
///   "cwd": "/home/sample/project",
///   "permission_mode": "default",
///   "tool_use_id": "sample-tool-use",
///   "tool_name": "Bash",
///   "tool_input": {
///     "command": "echo hello",
///     "timeout": 90
///   }
/// }"#;
/// let request = PreToolUse::from_bytes(body)?;
/// assert_eq!(request.tool_name, "Bash");
/// # Ok::<(), qwenwork_hooks::JsonError>(())
/// ```
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct PreToolUse {
    /// A second copy of the event's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// The event's name, on which a service routes.
    pub hook_event_name: PreToolUseTag,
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
    /// Identifies this call of the tool.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool_use_id: Option<String>,
    /// The tool, such as `Bash`, `Write` or `mcp__server__tool`.
    pub tool_name: String,
    /// The tool's arguments, which differ from tool to tool.
    pub tool_input: JsonObject,
    /// Present when the tool belongs to an MCP server.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mcp_context: Option<McpContext>,
    /// The name that the model asked for, before aliases were resolved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub original_request_name: Option<String>,
}

impl PreToolUse {
    /// Makes one from the required fields.
    pub fn new(
        session_id: impl Into<String>,
        cwd: impl Into<String>,
        tool_name: impl Into<String>,
        tool_input: impl Into<JsonObject>,
    ) -> Self {
        Self {
            event: Default::default(),
            hook_event_name: PreToolUseTag::PreToolUse,
            session_id: session_id.into(),
            transcript_path: Default::default(),
            cwd: cwd.into(),
            permission_mode: Default::default(),
            agent_id: Default::default(),
            agent_type: Default::default(),
            model: Default::default(),
            tool_use_id: Default::default(),
            tool_name: tool_name.into(),
            tool_input: tool_input.into(),
            mcp_context: Default::default(),
            original_request_name: Default::default(),
        }
    }
}

/// Answers.
impl PreToolUse {
    /// Has no opinion, and leaves the call to other hooks and the client's own rules.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PreToolUse};
    /// let answer = PreToolUse::sample().pass();
    /// let sent = r#"{}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn pass(&self) -> Answer<PreToolUse> {
        let literals = "{}";
        Answer::new("pass", literals, &[])
    }

    /// Rejects this call. The agent keeps running.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PreToolUse};
    /// let answer = PreToolUse::sample().deny("Your reason.");
    /// let sent = r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Your reason."}}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn deny(&self, reason: impl AsRef<str>) -> Answer<PreToolUse> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        let literals = r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}"#;
        Answer::new(
            "deny",
            literals,
            &[("/hookSpecificOutput/permissionDecisionReason", &reason)],
        )
    }

    /// Has the user confirm this call.
    ///
    /// `question`: What the user is asked to confirm. If it is blank, "Your organization's policy
    /// asks you to confirm this action." is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PreToolUse};
    /// let answer = PreToolUse::sample().ask("Your question.");
    /// let sent = r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"Your question."}}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn ask(&self, question: impl AsRef<str>) -> Answer<PreToolUse> {
        let stock_question = "Your organization's policy asks you to confirm this action.";
        let question = Json::from(unless_blank(question.as_ref(), stock_question));
        let literals = r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}"#;
        Answer::new(
            "ask",
            literals,
            &[("/hookSpecificOutput/permissionDecisionReason", &question)],
        )
    }

    /// Approves this call outright. For no opinion, use `pass`.
    ///
    /// `note`: A remark on the decision.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PreToolUse};
    /// let answer = PreToolUse::sample().allow("Your note.");
    /// let sent = r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"Your note."}}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn allow(&self, note: impl AsRef<str>) -> Answer<PreToolUse> {
        let note = Json::from(note.as_ref());
        let literals = r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}"#;
        Answer::new(
            "allow",
            literals,
            &[("/hookSpecificOutput/permissionDecisionReason", &note)],
        )
    }

    /// Replaces all of the arguments, without approving the call.
    ///
    /// `input`: The whole new argument object.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PreToolUse};
    /// let answer = PreToolUse::sample().rewrite(r#"{"name":"value"}"#.parse()?);
    /// let sent = r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"name":"value"}}}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn rewrite(&self, input: JsonObject) -> Answer<PreToolUse> {
        let input = Json::from(input);
        let literals = r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse"}}"#;
        Answer::new("rewrite", literals, &[("/hookSpecificOutput/updatedInput", &input)])
    }

    /// Gives the model text, without a verdict.
    ///
    /// `context`: Text for the model.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PreToolUse};
    /// let answer = PreToolUse::sample().context("Your context.");
    /// let sent = r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"Your context."}}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn context(&self, context: impl AsRef<str>) -> Answer<PreToolUse> {
        let context = Json::from(context.as_ref());
        let literals = r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse"}}"#;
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
    /// # use qwenwork_hooks::{Event, events::PreToolUse};
    /// let answer = PreToolUse::sample().stop("Your reason.");
    /// let sent = r#"{"continue":false,"stopReason":"Your reason."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn stop(&self, reason: impl AsRef<str>) -> Answer<PreToolUse> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        let literals = r#"{"continue":false}"#;
        Answer::new("stop", literals, &[("/stopReason", &reason)])
    }
}

impl Answer<PreToolUse> {
    /// Also replaces all of the arguments.
    ///
    /// `input`: The whole new argument object.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PreToolUse};
    /// let answer = PreToolUse::sample().pass().with_input(r#"{"name":"value"}"#.parse()?);
    /// let sent = r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"name":"value"}}}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn with_input(self, input: JsonObject) -> Answer<PreToolUse> {
        let input = Json::from(input);
        self.with_values(
            &[
                (
                    "/hookSpecificOutput/hookEventName",
                    &Json::from_static(r#""PreToolUse""#),
                ),
                ("/hookSpecificOutput/updatedInput", &input),
            ],
        )
    }

    /// Also gives the model this text.
    ///
    /// `context`: Text for the model.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PreToolUse};
    /// let answer = PreToolUse::sample().pass().with_context("Your context.");
    /// let sent = r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"Your context."}}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn with_context(self, context: impl AsRef<str>) -> Answer<PreToolUse> {
        let context = Json::from(context.as_ref());
        self.with_values(
            &[
                (
                    "/hookSpecificOutput/hookEventName",
                    &Json::from_static(r#""PreToolUse""#),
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
    /// # use qwenwork_hooks::{Event, events::PreToolUse};
    /// let answer = PreToolUse::sample().pass().and_stop("Your reason.");
    /// let sent = r#"{"continue":false,"stopReason":"Your reason."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn and_stop(self, reason: impl AsRef<str>) -> Answer<PreToolUse> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        self.with_values(
            &[("/continue", &Json::from_static("false")), ("/stopReason", &reason)],
        )
    }
}

impl Event for PreToolUse {
    const NAME: EventName = EventName::PreToolUse;
    type Response = PreToolUseResponse;
}

/// A reply to PreToolUse.
#[derive(Deserialize, Serialize, Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct PreToolUseResponse {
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
    pub hook_specific_output: Option<PreToolUseOutput>,
}

/// What only this event can say.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct PreToolUseOutput {
    /// The name of the event being answered.
    #[serde(rename = "hookEventName")]
    pub hook_event_name: PreToolUseTag,
    /// Text that the model gets to read.
    #[serde(rename = "additionalContext", skip_serializing_if = "Option::is_none")]
    pub additional_context: Option<String>,
    /// The verdict on this one call. Leave it out to have no opinion.
    #[serde(rename = "permissionDecision", skip_serializing_if = "Option::is_none")]
    pub permission_decision: Option<PermissionDecision>,
    /// Why.
    #[serde(
        rename = "permissionDecisionReason",
        skip_serializing_if = "Option::is_none"
    )]
    pub permission_decision_reason: Option<String>,
    /// Takes the place of all the arguments: one that is left out is gone. The client validates the
    /// new arguments.
    #[serde(rename = "updatedInput", skip_serializing_if = "Option::is_none")]
    pub updated_input: Option<JsonObject>,
}

/// The verdict on this one call. Leave it out to have no opinion.
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum PermissionDecision {
    /// Approves the call. The client's own tool permissions still apply.
    #[serde(rename = "allow")]
    Allow,
    /// Rejects the call. The agent keeps running.
    #[serde(rename = "deny")]
    Deny,
    /// Has the user confirm the call.
    #[serde(rename = "ask")]
    Ask,
}

impl std::fmt::Display for PermissionDecision {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Allow => f.write_str("allow"),
            Self::Deny => f.write_str("deny"),
            Self::Ask => f.write_str("ask"),
        }
    }
}

impl std::str::FromStr for PermissionDecision {
    type Err = ConversionError;
    fn from_str(value: &str) -> Result<Self, ConversionError> {
        match value {
            "allow" => Ok(Self::Allow),
            "deny" => Ok(Self::Deny),
            "ask" => Ok(Self::Ask),
            _ => Err("invalid value".into()),
        }
    }
}

impl TryFrom<&str> for PermissionDecision {
    type Error = ConversionError;
    fn try_from(value: &str) -> Result<Self, ConversionError> {
        value.parse()
    }
}

impl TryFrom<String> for PermissionDecision {
    type Error = ConversionError;
    fn try_from(value: String) -> Result<Self, ConversionError> {
        value.parse()
    }
}
