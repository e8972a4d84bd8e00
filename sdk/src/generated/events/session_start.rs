// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::runtime::*;

/// A session begins or resumes. Use it to give the model background and house rules. It cannot
/// refuse the session, and it sets no environment variables.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json", tag = "hook_event_name", rename = "SessionStart")]
#[non_exhaustive]
pub struct SessionStart {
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

impl Decode for SessionStart {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_event = None;
        let mut read_session_id = None;
        let mut read_transcript_path = None;
        let mut read_cwd = None;
        let mut read_permission_mode = None;
        let mut read_agent_id = None;
        let mut read_agent_type = None;
        let mut read_model = None;
        let mut read_source = None;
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
            "source",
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
                    8 => reader.required(&mut read_source),
                    9 => reader.constant("SessionStart", &mut constant),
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
            source: present(read_source, "source")?,
        })
    }
}

impl TryFrom<Json> for SessionStart {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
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

impl Decode for SessionSource {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        String::decode(reader).map(Self::from)
    }
}

/// Answers.
impl SessionStart {
    /// Has no opinion.
    pub fn pass(&self) -> Answer<SessionStart> {
        Answer::new("pass", "{}")
    }

    /// Gives the model text to keep in mind for the session.
    ///
    /// `context`: Text for the model.
    pub fn context(&self, context: impl AsRef<str>) -> Answer<SessionStart> {
        let context = Json::from(context.as_ref());
        Answer::new(
                "context",
                r#"{"hookSpecificOutput":{"hookEventName":"SessionStart"}}"#,
            )
            .set("/hookSpecificOutput/additionalContext", &context)
    }
}

/// A reply to SessionStart.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SessionStartResponse {
    /// What only this event can say.
    #[serde(rename = "hookSpecificOutput", skip_serializing_if = "Option::is_none")]
    pub hook_specific_output: Option<SessionStartOutput>,
}

/// What only this event can say.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SessionStartOutput {
    /// The name of the event being answered.
    #[serde(rename = "hookEventName")]
    pub hook_event_name: String,
    /// Text that the model gets to read.
    #[serde(rename = "additionalContext", skip_serializing_if = "Option::is_none")]
    pub additional_context: Option<String>,
}

impl Event for SessionStart {
    const NAME: EventName = EventName::SessionStart;
    type Response = SessionStartResponse;
}

pub(crate) static INFO: EventInfo = EventInfo {
    name: "SessionStart",
    slug: "session-start",
    description: "A session begins or resumes. Use it to give the model background and house rules. It cannot refuse the session, and it sets no environment variables.",
    family: Family::Engine,
    default_timeout: Duration::from_secs(600),
    suggested_timeout: Duration::from_secs(10),
    matcher: Some("source"),
    matcher_values: &["startup", "resume", "clear", "compact"],
    loop_guard: None,
    if_it_proceeds: "the session starts",
    if_blocked: None,
    sample: r#"{"event":"SessionStart","hook_event_name":"SessionStart","session_id":"sample-session","transcript_path":"/home/sample/transcript.jsonl","cwd":"/home/sample/project","model":"sample-model","source":"startup"}"#,
    answers: &[
        ("pass", "{}"),
        (
            "context",
            r#"{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"Your context."}}"#,
        ),
    ],
    rules: Rules {
        ordering: Ordering::Parallel,
        matcher_syntax: MatcherSyntax::NamesOrRegex,
        empty: PlainReply::Neutral,
        text: PlainReply::Context,
        invalid: InvalidReply::Skip,
        lenient: Some(Leniency {
            loose_field: "/decision",
            refused_values: &["ask"],
            event_name_at: "/hookSpecificOutput/hookEventName",
        }),
        verdicts: &[],
        changes: &[
            Change {
                at: "/hookSpecificOutput/additionalContext",
                sets: Target::Context,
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
        ("continue", "Remove it. SessionStart can only add context."),
        ("decision", "Remove it. SessionStart can only add context."),
    ],
    request: &REQUEST,
    strict_request: &STRICT_REQUEST,
    response: &RESPONSE,
};

static REQUEST: Shape = Shape::open(
    &[
        Field::optional("event", Shape::STRING.or_null()),
        Field::required("hook_event_name", Shape::one_of(&["SessionStart"])),
        Field::required("session_id", Shape::STRING),
        Field::optional("transcript_path", Shape::STRING.or_null()),
        Field::required("cwd", Shape::STRING),
        Field::optional("permission_mode", Shape::STRING.or_null()),
        Field::optional("agent_id", Shape::STRING.or_null()),
        Field::optional("agent_type", Shape::STRING.or_null()),
        Field::optional("model", Shape::STRING.or_null()),
        Field::required("source", Shape::STRING),
    ],
);

static STRICT_REQUEST: Shape = Shape::closed(
    &[
        Field::required("event", Shape::one_of(&["SessionStart"])),
        Field::required("hook_event_name", Shape::one_of(&["SessionStart"])),
        Field::required("session_id", Shape::STRING),
        Field::required("transcript_path", Shape::STRING),
        Field::required("cwd", Shape::STRING),
        Field::optional("permission_mode", Shape::STRING),
        Field::optional("agent_id", Shape::STRING),
        Field::optional("agent_type", Shape::STRING),
        Field::optional("model", Shape::STRING),
        Field::required("source", Shape::STRING),
    ],
);

static RESPONSE: Shape = Shape::closed(
    &[
        Field::optional(
            "hookSpecificOutput",
            Shape::closed(
                &[
                    Field::required("hookEventName", Shape::one_of(&["SessionStart"])),
                    Field::optional("additionalContext", Shape::STRING),
                ],
            ),
        ),
    ],
);
