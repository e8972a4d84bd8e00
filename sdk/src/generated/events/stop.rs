// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::runtime::*;

/// The agent is about to end its turn. Here a block means "keep working", while `continue:
/// false` means stop. A hook that blocks without looking at `stop_hook_active` traps the agent
/// in a loop.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json", tag = "hook_event_name", rename = "Stop")]
#[non_exhaustive]
pub struct Stop {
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

impl Decode for Stop {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_event = None;
        let mut read_session_id = None;
        let mut read_transcript_path = None;
        let mut read_cwd = None;
        let mut read_permission_mode = None;
        let mut read_agent_id = None;
        let mut read_agent_type = None;
        let mut read_model = None;
        let mut read_stop_hook_active = None;
        let mut read_last_assistant_message = None;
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
            "stop_hook_active",
            "last_assistant_message",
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
                    8 => reader.required(&mut read_stop_hook_active),
                    9 => reader.optional(&mut read_last_assistant_message),
                    10 => reader.constant("Stop", &mut constant),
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
            stop_hook_active: present(read_stop_hook_active, "stop_hook_active")?,
            last_assistant_message: read_last_assistant_message.unwrap_or_default(),
        })
    }
}

impl TryFrom<Json> for Stop {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

/// Answers.
impl Stop {
    /// Lets the agent finish.
    pub fn pass(&self) -> Answer<Stop> {
        Answer::new("pass", "{}")
    }

    /// Sends the agent back to work, even if it was sent back before. The reason says what is left
    /// to do.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    pub fn block(&self, reason: impl AsRef<str>) -> Answer<Stop> {
        let reason = Json::from(
            unless_blank(reason.as_ref(), "Refused by your organization's policy."),
        );
        Answer::new("block", r#"{"decision":"block"}"#).set("/reason", &reason)
    }

    /// Stops the agent altogether.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    pub fn stop(&self, reason: impl AsRef<str>) -> Answer<Stop> {
        let reason = Json::from(
            unless_blank(reason.as_ref(), "Refused by your organization's policy."),
        );
        Answer::new("stop", r#"{"continue":false}"#).set("/stopReason", &reason)
    }
}

/// A reply to Stop.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct StopResponse {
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
    /// The common envelope. This event has nothing to put in it.
    #[serde(rename = "hookSpecificOutput", skip_serializing_if = "Option::is_none")]
    pub hook_specific_output: Option<StopOutput>,
}

/// The common envelope. This event has nothing to put in it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct StopOutput {
    /// The name of the event being answered.
    #[serde(rename = "hookEventName")]
    pub hook_event_name: String,
}

impl Event for Stop {
    const NAME: EventName = EventName::Stop;
    type Response = StopResponse;
}

pub(crate) static INFO: EventInfo = EventInfo {
    name: "Stop",
    slug: "stop",
    description: "The agent is about to end its turn. Here a block means \"keep working\", while `continue: false` means stop. A hook that blocks without looking at `stop_hook_active` traps the agent in a loop.",
    family: Family::Engine,
    default_timeout: Duration::from_secs(600),
    suggested_timeout: Duration::from_secs(10),
    matcher: None,
    matcher_values: &[],
    loop_guard: Some("stop_hook_active"),
    if_it_proceeds: "the agent finishes",
    if_blocked: Some("the agent keeps working"),
    sample: r#"{"event":"Stop","hook_event_name":"Stop","session_id":"sample-session","transcript_path":"/home/sample/transcript.jsonl","cwd":"/home/sample/project","stop_hook_active":false,"last_assistant_message":"The agenda is ready."}"#,
    answers: &[
        ("pass", "{}"),
        ("block", r#"{"decision":"block","reason":"Your reason."}"#),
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
        changes: &[],
    },
    neutral: Canned {
        name: "pass",
        literals: "{}",
        echoes: &[],
        notices: &[],
    },
    on_failure: Canned {
        name: "pass",
        literals: "{}",
        echoes: &[],
        notices: &[],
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
        Field::required("hook_event_name", Shape::one_of(&["Stop"])),
        Field::required("session_id", Shape::STRING),
        Field::optional("transcript_path", Shape::STRING.or_null()),
        Field::required("cwd", Shape::STRING),
        Field::optional("permission_mode", Shape::STRING.or_null()),
        Field::optional("agent_id", Shape::STRING.or_null()),
        Field::optional("agent_type", Shape::STRING.or_null()),
        Field::optional("model", Shape::STRING.or_null()),
        Field::required("stop_hook_active", Shape::BOOLEAN),
        Field::optional("last_assistant_message", Shape::STRING.or_null()),
    ],
);

static STRICT_REQUEST: Shape = Shape::closed(
    &[
        Field::required("event", Shape::one_of(&["Stop"])),
        Field::required("hook_event_name", Shape::one_of(&["Stop"])),
        Field::required("session_id", Shape::STRING),
        Field::required("transcript_path", Shape::STRING),
        Field::required("cwd", Shape::STRING),
        Field::optional("permission_mode", Shape::STRING),
        Field::optional("agent_id", Shape::STRING),
        Field::optional("agent_type", Shape::STRING),
        Field::optional("model", Shape::STRING),
        Field::required("stop_hook_active", Shape::BOOLEAN),
        Field::optional("last_assistant_message", Shape::STRING),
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
            Shape::closed(&[Field::required("hookEventName", Shape::one_of(&["Stop"]))]),
        ),
    ],
);
