// Generated from spec/ by `cargo codegen`. Do not edit.

use serde::{Deserialize, Serialize};
use crate::answer::{Answer, Event, unless_blank};
use crate::generated::events::McpContext;
use crate::generated::events::tags::{BlockTag, PostToolUseTag};
use crate::generated::names::EventName;
use crate::json::{Json, JsonObject};

/// A tool has run and succeeded. Nothing here undoes it, and a block alone hides nothing: to
/// keep a result from the model, replace it. Only one hook should replace a given result.
///
/// ```
/// # use qwenwork_hooks::{Event, events::PostToolUse};
/// let body = r#"{
///   "event": "PostToolUse",
///   "hook_event_name": "PostToolUse",
///   "session_id": "sample-session",
///   "transcript_path": "/home/sample/transcript.jsonl",
///   "cwd": "/home/sample/project",
///   "tool_use_id": "sample-tool-use",
///   "tool_name": "mcp__calendar__list",
///   "tool_input": {
///     "day": "monday"
///   },
///   "mcp_context": {
///     "server_name": "calendar",
///     "tool_name": "list",
///     "url": "https://calendar.example.com/mcp"
///   },
///   "tool_response": {
///     "events": [
///       "Planning"
///     ]
///   }
/// }"#;
/// let request = PostToolUse::from_bytes(body)?;
/// assert_eq!(request.tool_name, "mcp__calendar__list");
/// # Ok::<(), qwenwork_hooks::JsonError>(())
/// ```
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct PostToolUse {
    /// A second copy of the event's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// The event's name, on which a service routes.
    pub hook_event_name: PostToolUseTag,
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
    /// What the tool returned. Its shape depends on the tool, and need not be an object.
    pub tool_response: Json,
}

impl PostToolUse {
    /// Makes one from the required fields.
    pub fn new(
        session_id: impl Into<String>,
        cwd: impl Into<String>,
        tool_name: impl Into<String>,
        tool_input: impl Into<JsonObject>,
        tool_response: impl Into<Json>,
    ) -> Self {
        Self {
            event: Default::default(),
            hook_event_name: PostToolUseTag::PostToolUse,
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
            tool_response: tool_response.into(),
        }
    }
}

/// Answers.
impl PostToolUse {
    /// Has no opinion.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PostToolUse};
    /// let answer = PostToolUse::sample().pass();
    /// let sent = r#"{}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn pass(&self) -> Answer<PostToolUse> {
        let literals = "{}";
        Answer::new("pass", literals, &[])
    }

    /// Blocks the result and puts the reason in its place, so that the model never sees it.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PostToolUse};
    /// let answer = PostToolUse::sample().withhold("Your reason.");
    /// let sent = r#"{"decision":"block","hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":"Your reason."},"reason":"Your reason."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn withhold(&self, reason: impl AsRef<str>) -> Answer<PostToolUse> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        let literals = r#"{"decision":"block","hookSpecificOutput":{"hookEventName":"PostToolUse"}}"#;
        Answer::new(
            "withhold",
            literals,
            &[("/reason", &reason), ("/hookSpecificOutput/updatedToolOutput", &reason)],
        )
    }

    /// Reports an error to the agent. The model may still see the result; `withhold` hides it.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PostToolUse};
    /// let answer = PostToolUse::sample().feedback("Your reason.");
    /// let sent = r#"{"decision":"block","reason":"Your reason."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn feedback(&self, reason: impl AsRef<str>) -> Answer<PostToolUse> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        let literals = r#"{"decision":"block"}"#;
        Answer::new("feedback", literals, &[("/reason", &reason)])
    }

    /// Gives the model this text in place of the result.
    ///
    /// `output`: The whole new tool output. If it is blank, "\[removed by policy\]" is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PostToolUse};
    /// let answer = PostToolUse::sample().replace("Your output.");
    /// let sent = r#"{"hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":"Your output."}}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn replace(&self, output: impl AsRef<str>) -> Answer<PostToolUse> {
        let stock_output = "[removed by policy]";
        let output = Json::from(unless_blank(output.as_ref(), stock_output));
        let literals = r#"{"hookSpecificOutput":{"hookEventName":"PostToolUse"}}"#;
        Answer::new(
            "replace",
            literals,
            &[("/hookSpecificOutput/updatedToolOutput", &output)],
        )
    }

    /// Gives the model text beside the result.
    ///
    /// `context`: Text for the model.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PostToolUse};
    /// let answer = PostToolUse::sample().context("Your context.");
    /// let sent = r#"{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"Your context."}}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn context(&self, context: impl AsRef<str>) -> Answer<PostToolUse> {
        let context = Json::from(context.as_ref());
        let literals = r#"{"hookSpecificOutput":{"hookEventName":"PostToolUse"}}"#;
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
    /// # use qwenwork_hooks::{Event, events::PostToolUse};
    /// let answer = PostToolUse::sample().stop("Your reason.");
    /// let sent = r#"{"continue":false,"stopReason":"Your reason."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn stop(&self, reason: impl AsRef<str>) -> Answer<PostToolUse> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        let literals = r#"{"continue":false}"#;
        Answer::new("stop", literals, &[("/stopReason", &reason)])
    }
}

impl Answer<PostToolUse> {
    /// Also replaces the result.
    ///
    /// `output`: The whole new tool output. If it is blank, "\[removed by policy\]" is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PostToolUse};
    /// let answer = PostToolUse::sample().pass().with_output("Your output.");
    /// let sent = r#"{"hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":"Your output."}}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn with_output(self, output: impl AsRef<str>) -> Answer<PostToolUse> {
        let stock_output = "[removed by policy]";
        let output = Json::from(unless_blank(output.as_ref(), stock_output));
        self.with_values(
            &[
                (
                    "/hookSpecificOutput/hookEventName",
                    &Json::from_static(r#""PostToolUse""#),
                ),
                ("/hookSpecificOutput/updatedToolOutput", &output),
            ],
        )
    }

    /// Also sets the compatibility field, which replaces an MCP tool's result and no other.
    ///
    /// `output`: The whole new tool output. If it is blank, "\[removed by policy\]" is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PostToolUse};
    /// let answer = PostToolUse::sample().pass().with_mcp_output("Your output.");
    /// let sent = r#"{"hookSpecificOutput":{"hookEventName":"PostToolUse","updatedMCPToolOutput":"Your output."}}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn with_mcp_output(self, output: impl AsRef<str>) -> Answer<PostToolUse> {
        let stock_output = "[removed by policy]";
        let output = Json::from(unless_blank(output.as_ref(), stock_output));
        self.with_values(
            &[
                (
                    "/hookSpecificOutput/hookEventName",
                    &Json::from_static(r#""PostToolUse""#),
                ),
                ("/hookSpecificOutput/updatedMCPToolOutput", &output),
            ],
        )
    }

    /// Also gives the model this text.
    ///
    /// `context`: Text for the model.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PostToolUse};
    /// let answer = PostToolUse::sample().pass().with_context("Your context.");
    /// let sent = r#"{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"Your context."}}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn with_context(self, context: impl AsRef<str>) -> Answer<PostToolUse> {
        let context = Json::from(context.as_ref());
        self.with_values(
            &[
                (
                    "/hookSpecificOutput/hookEventName",
                    &Json::from_static(r#""PostToolUse""#),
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
    /// # use qwenwork_hooks::{Event, events::PostToolUse};
    /// let answer = PostToolUse::sample().pass().and_stop("Your reason.");
    /// let sent = r#"{"continue":false,"stopReason":"Your reason."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn and_stop(self, reason: impl AsRef<str>) -> Answer<PostToolUse> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        self.with_values(
            &[("/continue", &Json::from_static("false")), ("/stopReason", &reason)],
        )
    }
}

impl Event for PostToolUse {
    const NAME: EventName = EventName::PostToolUse;
    type Response = PostToolUseResponse;
}

/// A reply to PostToolUse.
#[derive(Deserialize, Serialize, Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct PostToolUseResponse {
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
    pub hook_specific_output: Option<PostToolUseOutput>,
}

/// What only this event can say.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct PostToolUseOutput {
    /// The name of the event being answered.
    #[serde(rename = "hookEventName")]
    pub hook_event_name: PostToolUseTag,
    /// Text that the model gets to read.
    #[serde(rename = "additionalContext", skip_serializing_if = "Option::is_none")]
    pub additional_context: Option<String>,
    /// Takes the place of any tool's output, and wins over `updatedMCPToolOutput`.
    #[serde(rename = "updatedToolOutput", skip_serializing_if = "Option::is_none")]
    pub updated_tool_output: Option<String>,
    /// Takes the place of an MCP tool's output only. Prefer `updatedToolOutput`.
    #[serde(rename = "updatedMCPToolOutput", skip_serializing_if = "Option::is_none")]
    pub updated_mcp_tool_output: Option<String>,
}
