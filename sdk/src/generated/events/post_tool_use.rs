// Generated from spec/ by `cargo codegen`. Do not edit.

use super::McpContext;
use crate::runtime::*;

/// A tool has run and succeeded. Nothing here undoes it, and a block alone hides nothing: to
/// keep a result from the model, replace it. Only one hook should replace a given result.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json", tag = "hook_event_name", rename = "PostToolUse")]
#[non_exhaustive]
pub struct PostToolUse {
    /// A second copy of the event's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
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

impl Decode for PostToolUse {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_event = None;
        let mut read_session_id = None;
        let mut read_transcript_path = None;
        let mut read_cwd = None;
        let mut read_permission_mode = None;
        let mut read_agent_id = None;
        let mut read_agent_type = None;
        let mut read_model = None;
        let mut read_tool_use_id = None;
        let mut read_tool_name = None;
        let mut read_tool_input = None;
        let mut read_mcp_context = None;
        let mut read_original_request_name = None;
        let mut read_tool_response = None;
        let mut constant = None;
        let keys = &[
            "event",
            "session_id",
            "transcript_path",
            "cwd",
            "permission_mode",
            "agent_id",
            "agent_type",
            "model",
            "tool_use_id",
            "tool_name",
            "tool_input",
            "mcp_context",
            "original_request_name",
            "tool_response",
            "hook_event_name",
        ];
        reader
            .fields(
                keys,
                |reader, position| match position {
                    0 => reader.optional(&mut read_event),
                    1 => reader.required(&mut read_session_id),
                    2 => reader.optional(&mut read_transcript_path),
                    3 => reader.required(&mut read_cwd),
                    4 => reader.optional(&mut read_permission_mode),
                    5 => reader.optional(&mut read_agent_id),
                    6 => reader.optional(&mut read_agent_type),
                    7 => reader.optional(&mut read_model),
                    8 => reader.optional(&mut read_tool_use_id),
                    9 => reader.required(&mut read_tool_name),
                    10 => reader.required(&mut read_tool_input),
                    11 => reader.optional(&mut read_mcp_context),
                    12 => reader.optional(&mut read_original_request_name),
                    13 => reader.required(&mut read_tool_response),
                    14 => reader.constant("PostToolUse", &mut constant),
                    _ => reader.skip(),
                },
            )?;
        present(constant, "hook_event_name")?;
        Ok(Self {
            event: read_event.unwrap_or_default(),
            session_id: present(read_session_id, "session_id")?,
            transcript_path: read_transcript_path.unwrap_or_default(),
            cwd: present(read_cwd, "cwd")?,
            permission_mode: read_permission_mode.unwrap_or_default(),
            agent_id: read_agent_id.unwrap_or_default(),
            agent_type: read_agent_type.unwrap_or_default(),
            model: read_model.unwrap_or_default(),
            tool_use_id: read_tool_use_id.unwrap_or_default(),
            tool_name: present(read_tool_name, "tool_name")?,
            tool_input: present(read_tool_input, "tool_input")?,
            mcp_context: read_mcp_context.unwrap_or_default(),
            original_request_name: read_original_request_name.unwrap_or_default(),
            tool_response: present(read_tool_response, "tool_response")?,
        })
    }
}

impl TryFrom<Json> for PostToolUse {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

/// Answers.
impl PostToolUse {
    /// Has no opinion.
    pub fn pass(&self) -> Answer<PostToolUse> {
        Answer::new("pass", "{}")
    }

    /// Blocks the result and puts the reason in its place, so that the model never sees it.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    pub fn withhold(&self, reason: impl AsRef<str>) -> Answer<PostToolUse> {
        let reason = Json::from(
            unless_blank(reason.as_ref(), "Refused by your organization's policy."),
        );
        Answer::new(
                "withhold",
                r#"{"decision":"block","hookSpecificOutput":{"hookEventName":"PostToolUse"}}"#,
            )
            .set("/reason", &reason)
            .set("/hookSpecificOutput/updatedToolOutput", &reason)
    }

    /// Reports an error to the agent. The model may still see the result; `withhold` hides it.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    pub fn feedback(&self, reason: impl AsRef<str>) -> Answer<PostToolUse> {
        let reason = Json::from(
            unless_blank(reason.as_ref(), "Refused by your organization's policy."),
        );
        Answer::new("feedback", r#"{"decision":"block"}"#).set("/reason", &reason)
    }

    /// Gives the model this text in place of the result.
    ///
    /// `output`: The whole new tool output. If it is blank, "\[removed by policy\]" is sent.
    pub fn replace(&self, output: impl AsRef<str>) -> Answer<PostToolUse> {
        let output = Json::from(unless_blank(output.as_ref(), "[removed by policy]"));
        Answer::new(
                "replace",
                r#"{"hookSpecificOutput":{"hookEventName":"PostToolUse"}}"#,
            )
            .set("/hookSpecificOutput/updatedToolOutput", &output)
    }

    /// Gives the model text beside the result.
    ///
    /// `context`: Text for the model.
    pub fn context(&self, context: impl AsRef<str>) -> Answer<PostToolUse> {
        let context = Json::from(context.as_ref());
        Answer::new(
                "context",
                r#"{"hookSpecificOutput":{"hookEventName":"PostToolUse"}}"#,
            )
            .set("/hookSpecificOutput/additionalContext", &context)
    }

    /// Stops the agent altogether.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    pub fn stop(&self, reason: impl AsRef<str>) -> Answer<PostToolUse> {
        let reason = Json::from(
            unless_blank(reason.as_ref(), "Refused by your organization's policy."),
        );
        Answer::new("stop", r#"{"continue":false}"#).set("/stopReason", &reason)
    }
}

impl Answer<PostToolUse> {
    /// Also replaces the result.
    ///
    /// `output`: The whole new tool output. If it is blank, "\[removed by policy\]" is sent.
    pub fn with_output(self, output: impl AsRef<str>) -> Answer<PostToolUse> {
        let output = Json::from(unless_blank(output.as_ref(), "[removed by policy]"));
        self.set(
                "/hookSpecificOutput/hookEventName",
                &Json::from_static(r#""PostToolUse""#),
            )
            .set("/hookSpecificOutput/updatedToolOutput", &output)
    }

    /// Also sets the compatibility field, which replaces an MCP tool's result and no other.
    ///
    /// `output`: The whole new tool output. If it is blank, "\[removed by policy\]" is sent.
    pub fn with_mcp_output(self, output: impl AsRef<str>) -> Answer<PostToolUse> {
        let output = Json::from(unless_blank(output.as_ref(), "[removed by policy]"));
        self.set(
                "/hookSpecificOutput/hookEventName",
                &Json::from_static(r#""PostToolUse""#),
            )
            .set("/hookSpecificOutput/updatedMCPToolOutput", &output)
    }

    /// Also gives the model this text.
    ///
    /// `context`: Text for the model.
    pub fn with_context(self, context: impl AsRef<str>) -> Answer<PostToolUse> {
        let context = Json::from(context.as_ref());
        self.set(
                "/hookSpecificOutput/hookEventName",
                &Json::from_static(r#""PostToolUse""#),
            )
            .set("/hookSpecificOutput/additionalContext", &context)
    }

    /// Also stops the agent altogether.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    pub fn and_stop(self, reason: impl AsRef<str>) -> Answer<PostToolUse> {
        let reason = Json::from(
            unless_blank(reason.as_ref(), "Refused by your organization's policy."),
        );
        self.set("/continue", &Json::from_static("false")).set("/stopReason", &reason)
    }
}

/// A reply to PostToolUse.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PostToolUseResponse {
    /// With `false`, the agent stops running. Leave it out otherwise.
    #[serde(rename = "continue", skip_serializing_if = "Option::is_none")]
    pub continue_: Option<bool>,
    /// Why the agent stops. It goes with `continue: false`.
    #[serde(rename = "stopReason", skip_serializing_if = "Option::is_none")]
    pub stop_reason: Option<String>,
    /// Objects to what is happening. Leave it out to raise no objection.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decision: Option<String>,
    /// Why. The client may not show it word for word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// What only this event can say.
    #[serde(rename = "hookSpecificOutput", skip_serializing_if = "Option::is_none")]
    pub hook_specific_output: Option<PostToolUseOutput>,
}

/// What only this event can say.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PostToolUseOutput {
    /// The name of the event being answered.
    #[serde(rename = "hookEventName")]
    pub hook_event_name: String,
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

impl Event for PostToolUse {
    const NAME: EventName = EventName::PostToolUse;
    type Response = PostToolUseResponse;
}

pub(crate) static INFO: EventInfo = EventInfo {
    name: "PostToolUse",
    slug: "post-tool-use",
    description: "A tool has run and succeeded. Nothing here undoes it, and a block alone hides nothing: to keep a result from the model, replace it. Only one hook should replace a given result.",
    family: Family::Engine,
    default_timeout: Duration::from_secs(600),
    suggested_timeout: Duration::from_secs(10),
    matcher: Some("tool_name"),
    matcher_values: &[],
    loop_guard: None,
    if_it_proceeds: "the result goes to the model",
    if_blocked: Some("the model gets error feedback"),
    sample: r#"{"event":"PostToolUse","hook_event_name":"PostToolUse","session_id":"sample-session","transcript_path":"/home/sample/transcript.jsonl","cwd":"/home/sample/project","tool_use_id":"sample-tool-use","tool_name":"mcp__calendar__list","tool_input":{"day":"monday"},"mcp_context":{"server_name":"calendar","tool_name":"list","url":"https://calendar.example.com/mcp"},"tool_response":{"events":["Planning"]}}"#,
    answers: &[
        ("pass", "{}"),
        (
            "withhold",
            r#"{"decision":"block","reason":"Your reason.","hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":"Your reason."}}"#,
        ),
        ("feedback", r#"{"decision":"block","reason":"Your reason."}"#),
        (
            "replace",
            r#"{"hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":"Your output."}}"#,
        ),
        (
            "context",
            r#"{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"Your context."}}"#,
        ),
        ("stop", r#"{"continue":false,"stopReason":"Your reason."}"#),
    ],
    rules: Rules {
        ordering: Ordering::Parallel,
        matcher_syntax: MatcherSyntax::NamesOrRegex,
        empty: PlainReply::Neutral,
        text: PlainReply::Invalid,
        invalid: InvalidReply::Skip,
        lenient: Some(Leniency {
            loose_field: "/decision",
            refused_values: &["ask"],
            event_name_at: "/hookSpecificOutput/hookEventName",
        }),
        verdicts: &[
            Verdict {
                at: "/continue",
                is: "false",
                outcome: Outcome::Stop,
                reason: "/stopReason",
            },
            Verdict {
                at: "/decision",
                is: "block",
                outcome: Outcome::Block,
                reason: "/reason",
            },
        ],
        changes: &[
            Change {
                at: "/hookSpecificOutput/additionalContext",
                sets: Target::Context,
                initial: None,
            },
            Change {
                at: "/hookSpecificOutput/updatedToolOutput",
                sets: Target::ToolOutput,
                initial: None,
            },
            Change {
                at: "/hookSpecificOutput/updatedMCPToolOutput",
                sets: Target::McpToolOutput,
                initial: None,
            },
        ],
    },
    neutral: Canned {
        name: "pass",
        literals: "{}",
        echoes: &[],
        notices: &[],
    },
    on_failure: Canned {
        name: "withhold",
        literals: r#"{"decision":"block","hookSpecificOutput":{"hookEventName":"PostToolUse"}}"#,
        echoes: &[],
        notices: &[
            (
                "/reason",
                "The tool did run, but the policy check failed, so its result is withheld (ref {id}).",
            ),
            (
                "/hookSpecificOutput/updatedToolOutput",
                "The tool did run, but the policy check failed, so its result is withheld (ref {id}).",
            ),
        ],
    },
    hints: &[
        (
            "async",
            "Remove it. HTTP hooks have no asynchronous mode, so answer first and do slow work afterwards.",
        ),
        (
            "permissionDecision",
            "The tool has already run. Deny it in PreToolUse, or hide its result with \"updatedToolOutput\".",
        ),
        (
            "permissionDecisionReason",
            "The tool has already run. Deny it in PreToolUse, or give a top-level \"reason\".",
        ),
        ("updatedInput", "The tool has already run. Change its arguments in PreToolUse."),
    ],
    request: &REQUEST,
    strict_request: &STRICT_REQUEST,
    response: &RESPONSE,
};

static REQUEST: Shape = Shape::open(
    &[
        Field::optional("event", Shape::STRING.or_null()),
        Field::required("hook_event_name", Shape::one_of(&["PostToolUse"])),
        Field::required("session_id", Shape::STRING),
        Field::optional("transcript_path", Shape::STRING.or_null()),
        Field::required("cwd", Shape::STRING),
        Field::optional("permission_mode", Shape::STRING.or_null()),
        Field::optional("agent_id", Shape::STRING.or_null()),
        Field::optional("agent_type", Shape::STRING.or_null()),
        Field::optional("model", Shape::STRING.or_null()),
        Field::optional("tool_use_id", Shape::STRING.or_null()),
        Field::required("tool_name", Shape::STRING),
        Field::required("tool_input", Shape::OBJECT),
        Field::optional(
            "mcp_context",
            Shape::open(
                    &[
                        Field::required("server_name", Shape::STRING),
                        Field::required("tool_name", Shape::STRING),
                        Field::optional("url", Shape::ANY.or_null()),
                        Field::optional("command", Shape::ANY.or_null()),
                        Field::optional("args", Shape::ANY.or_null()),
                        Field::optional("cwd", Shape::ANY.or_null()),
                        Field::optional("tcp", Shape::ANY.or_null()),
                    ],
                )
                .or_null(),
        ),
        Field::optional("original_request_name", Shape::STRING.or_null()),
        Field::required("tool_response", Shape::ANY),
    ],
);

static STRICT_REQUEST: Shape = Shape::closed(
    &[
        Field::required("event", Shape::one_of(&["PostToolUse"])),
        Field::required("hook_event_name", Shape::one_of(&["PostToolUse"])),
        Field::required("session_id", Shape::STRING),
        Field::required("transcript_path", Shape::STRING),
        Field::required("cwd", Shape::STRING),
        Field::optional("permission_mode", Shape::STRING),
        Field::optional("agent_id", Shape::STRING),
        Field::optional("agent_type", Shape::STRING),
        Field::optional("model", Shape::STRING),
        Field::required("tool_use_id", Shape::STRING),
        Field::required("tool_name", Shape::STRING),
        Field::required("tool_input", Shape::OBJECT),
        Field::optional(
            "mcp_context",
            Shape::closed(
                &[
                    Field::required("server_name", Shape::STRING),
                    Field::required("tool_name", Shape::STRING),
                    Field::optional("url", Shape::ANY),
                    Field::optional("command", Shape::ANY),
                    Field::optional("args", Shape::ANY),
                    Field::optional("cwd", Shape::ANY),
                    Field::optional("tcp", Shape::ANY),
                ],
            ),
        ),
        Field::optional("original_request_name", Shape::STRING),
        Field::required("tool_response", Shape::OBJECT),
    ],
);

static RESPONSE: Shape = Shape::closed(
    &[
        Field::optional("continue", Shape::BOOLEAN),
        Field::optional("stopReason", Shape::STRING),
        Field::optional(
            "decision",
            Shape::one_of(&["block"])
                .hint(
                    "Only \"block\" has an effect here. For no opinion leave it out. Only PreToolUse can ask, through permissionDecision.",
                ),
        ),
        Field::optional("reason", Shape::STRING),
        Field::optional(
            "hookSpecificOutput",
            Shape::closed(
                &[
                    Field::required("hookEventName", Shape::one_of(&["PostToolUse"])),
                    Field::optional("additionalContext", Shape::STRING),
                    Field::optional("updatedToolOutput", Shape::string(1, None, None)),
                    Field::optional("updatedMCPToolOutput", Shape::string(1, None, None)),
                ],
            ),
        ),
    ],
);
