// Generated from spec/ by `cargo codegen`. Do not edit.

use super::McpContext;
use crate::runtime::*;

/// The agent is about to run a tool. A hook can deny the call, have the user confirm it, allow
/// it, or replace its arguments. Among several hooks, deny outranks ask, and ask outranks
/// allow.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json", tag = "hook_event_name", rename = "PreToolUse")]
#[non_exhaustive]
pub struct PreToolUse {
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

impl Decode for PreToolUse {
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
                    13 => reader.constant("PreToolUse", &mut constant),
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
        })
    }
}

impl TryFrom<Json> for PreToolUse {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

/// Answers.
impl PreToolUse {
    /// Has no opinion, and leaves the call to other hooks and the client's own rules.
    pub fn pass(&self) -> Answer<PreToolUse> {
        Answer::new("pass", "{}")
    }

    /// Rejects this call. The agent keeps running.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    pub fn deny(&self, reason: impl AsRef<str>) -> Answer<PreToolUse> {
        let reason = Json::from(
            unless_blank(reason.as_ref(), "Refused by your organization's policy."),
        );
        Answer::new(
                "deny",
                r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}"#,
            )
            .set("/hookSpecificOutput/permissionDecisionReason", &reason)
    }

    /// Has the user confirm this call.
    ///
    /// `question`: What the user is asked to confirm. If it is blank, "Your organization's policy
    /// asks you to confirm this action." is sent.
    pub fn ask(&self, question: impl AsRef<str>) -> Answer<PreToolUse> {
        let question = Json::from(
            unless_blank(
                question.as_ref(),
                "Your organization's policy asks you to confirm this action.",
            ),
        );
        Answer::new(
                "ask",
                r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}"#,
            )
            .set("/hookSpecificOutput/permissionDecisionReason", &question)
    }

    /// Approves this call outright. For no opinion, use `pass`.
    ///
    /// `note`: A remark on the decision.
    pub fn allow(&self, note: impl AsRef<str>) -> Answer<PreToolUse> {
        let note = Json::from(note.as_ref());
        Answer::new(
                "allow",
                r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}"#,
            )
            .set("/hookSpecificOutput/permissionDecisionReason", &note)
    }

    /// Replaces all of the arguments, without approving the call.
    ///
    /// `input`: The whole new argument object.
    pub fn rewrite(&self, input: JsonObject) -> Answer<PreToolUse> {
        let input = Json::from(input);
        Answer::new(
                "rewrite",
                r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse"}}"#,
            )
            .set("/hookSpecificOutput/updatedInput", &input)
    }

    /// Gives the model text, without a verdict.
    ///
    /// `context`: Text for the model.
    pub fn context(&self, context: impl AsRef<str>) -> Answer<PreToolUse> {
        let context = Json::from(context.as_ref());
        Answer::new(
                "context",
                r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse"}}"#,
            )
            .set("/hookSpecificOutput/additionalContext", &context)
    }

    /// Stops the agent altogether.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    pub fn stop(&self, reason: impl AsRef<str>) -> Answer<PreToolUse> {
        let reason = Json::from(
            unless_blank(reason.as_ref(), "Refused by your organization's policy."),
        );
        Answer::new("stop", r#"{"continue":false}"#).set("/stopReason", &reason)
    }
}

impl Answer<PreToolUse> {
    /// Also replaces all of the arguments.
    ///
    /// `input`: The whole new argument object.
    pub fn with_input(self, input: JsonObject) -> Answer<PreToolUse> {
        let input = Json::from(input);
        self.set(
                "/hookSpecificOutput/hookEventName",
                &Json::from_static(r#""PreToolUse""#),
            )
            .set("/hookSpecificOutput/updatedInput", &input)
    }

    /// Also gives the model this text.
    ///
    /// `context`: Text for the model.
    pub fn with_context(self, context: impl AsRef<str>) -> Answer<PreToolUse> {
        let context = Json::from(context.as_ref());
        self.set(
                "/hookSpecificOutput/hookEventName",
                &Json::from_static(r#""PreToolUse""#),
            )
            .set("/hookSpecificOutput/additionalContext", &context)
    }

    /// Also stops the agent altogether.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    pub fn and_stop(self, reason: impl AsRef<str>) -> Answer<PreToolUse> {
        let reason = Json::from(
            unless_blank(reason.as_ref(), "Refused by your organization's policy."),
        );
        self.set("/continue", &Json::from_static("false")).set("/stopReason", &reason)
    }
}

/// A reply to PreToolUse.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PreToolUseResponse {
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
    pub hook_specific_output: Option<PreToolUseOutput>,
}

/// What only this event can say.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PreToolUseOutput {
    /// The name of the event being answered.
    #[serde(rename = "hookEventName")]
    pub hook_event_name: String,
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
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

impl Event for PreToolUse {
    const NAME: EventName = EventName::PreToolUse;
    type Response = PreToolUseResponse;
}

pub(crate) static INFO: EventInfo = EventInfo {
    name: "PreToolUse",
    slug: "pre-tool-use",
    description: "The agent is about to run a tool. A hook can deny the call, have the user confirm it, allow it, or replace its arguments. Among several hooks, deny outranks ask, and ask outranks allow.",
    family: Family::Engine,
    default_timeout: Duration::from_secs(600),
    suggested_timeout: Duration::from_secs(10),
    matcher: Some("tool_name"),
    matcher_values: &[],
    loop_guard: None,
    if_it_proceeds: "the tool call goes ahead",
    if_blocked: Some("the tool call is rejected"),
    sample: r#"{"event":"PreToolUse","hook_event_name":"PreToolUse","session_id":"sample-session","transcript_path":"/home/sample/transcript.jsonl","cwd":"/home/sample/project","permission_mode":"default","tool_use_id":"sample-tool-use","tool_name":"Bash","tool_input":{"command":"echo hello","timeout":90}}"#,
    answers: &[
        ("pass", "{}"),
        (
            "deny",
            r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Your reason."}}"#,
        ),
        (
            "ask",
            r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"Your question."}}"#,
        ),
        (
            "allow",
            r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"Your note."}}"#,
        ),
        (
            "rewrite",
            r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"name":"value"}}}"#,
        ),
        (
            "context",
            r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"Your context."}}"#,
        ),
        ("stop", r#"{"continue":false,"stopReason":"Your reason."}"#),
    ],
    rules: Rules {
        ordering: Ordering::Parallel,
        matcher_syntax: MatcherSyntax::NamesOrRegex,
        empty: PlainReply::Neutral,
        text: PlainReply::Allow,
        invalid: InvalidReply::Reject,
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
                at: "/hookSpecificOutput/permissionDecision",
                is: "deny",
                outcome: Outcome::Block,
                reason: "/hookSpecificOutput/permissionDecisionReason",
            },
            Verdict {
                at: "/decision",
                is: "block",
                outcome: Outcome::Block,
                reason: "/reason",
            },
            Verdict {
                at: "/hookSpecificOutput/permissionDecision",
                is: "ask",
                outcome: Outcome::Ask,
                reason: "/hookSpecificOutput/permissionDecisionReason",
            },
            Verdict {
                at: "/hookSpecificOutput/permissionDecision",
                is: "allow",
                outcome: Outcome::Allow,
                reason: "/hookSpecificOutput/permissionDecisionReason",
            },
        ],
        changes: &[
            Change {
                at: "/hookSpecificOutput/additionalContext",
                sets: Target::Context,
                initial: None,
            },
            Change {
                at: "/hookSpecificOutput/updatedInput",
                sets: Target::ToolInput,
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
        name: "deny",
        literals: r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}"#,
        echoes: &[],
        notices: &[
            (
                "/hookSpecificOutput/permissionDecisionReason",
                "The policy check failed, so this tool call was denied (ref {id}).",
            ),
        ],
    },
    hints: &[
        (
            "async",
            "Remove it. HTTP hooks have no asynchronous mode, so answer first and do slow work afterwards.",
        ),
    ],
    request: &REQUEST,
    strict_request: &STRICT_REQUEST,
    response: &RESPONSE,
};

static REQUEST: Shape = Shape::open(
    &[
        Field::optional("event", Shape::STRING.or_null()),
        Field::required("hook_event_name", Shape::one_of(&["PreToolUse"])),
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
    ],
);

static STRICT_REQUEST: Shape = Shape::closed(
    &[
        Field::required("event", Shape::one_of(&["PreToolUse"])),
        Field::required("hook_event_name", Shape::one_of(&["PreToolUse"])),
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
                    Field::required("hookEventName", Shape::one_of(&["PreToolUse"])),
                    Field::optional("additionalContext", Shape::STRING),
                    Field::optional(
                        "permissionDecision",
                        Shape::one_of(&["allow", "deny", "ask"]),
                    ),
                    Field::optional("permissionDecisionReason", Shape::STRING),
                    Field::optional("updatedInput", Shape::OBJECT),
                ],
            ),
        ),
    ],
);
