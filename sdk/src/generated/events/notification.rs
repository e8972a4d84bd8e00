// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::runtime::*;

/// The agent notifies the user. The reply decides nothing, but the client may wait for it, so
/// answer quickly. A client need not send every type.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json", tag = "hook_event_name", rename = "Notification")]
#[non_exhaustive]
pub struct Notification {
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

impl Decode for Notification {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_event = None;
        let mut read_session_id = None;
        let mut read_transcript_path = None;
        let mut read_cwd = None;
        let mut read_permission_mode = None;
        let mut read_agent_id = None;
        let mut read_agent_type = None;
        let mut read_model = None;
        let mut read_notification_type = None;
        let mut read_message = None;
        let mut read_details = None;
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
            "notification_type",
            "message",
            "details",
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
                    8 => reader.required(&mut read_notification_type),
                    9 => reader.required(&mut read_message),
                    10 => reader.optional(&mut read_details),
                    11 => reader.constant("Notification", &mut constant),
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
            notification_type: present(read_notification_type, "notification_type")?,
            message: present(read_message, "message")?,
            details: read_details.unwrap_or_default(),
        })
    }
}

impl TryFrom<Json> for Notification {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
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

impl Decode for NotificationType {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        String::decode(reader).map(Self::from)
    }
}

/// Answers.
impl Notification {
    /// Acknowledges the event.
    pub fn pass(&self) -> Answer<Notification> {
        Answer::new("pass", "{}")
    }
}

/// A reply to Notification.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NotificationResponse {}
impl Event for Notification {
    const NAME: EventName = EventName::Notification;
    type Response = NotificationResponse;
}

pub(crate) static INFO: EventInfo = EventInfo {
    name: "Notification",
    slug: "notification",
    description: "The agent notifies the user. The reply decides nothing, but the client may wait for it, so answer quickly. A client need not send every type.",
    family: Family::Engine,
    default_timeout: Duration::from_secs(600),
    suggested_timeout: Duration::from_secs(10),
    matcher: Some("notification_type"),
    matcher_values: &[
        "permission_prompt",
        "idle_prompt",
        "elicitation_dialog",
        "elicitation_response",
        "elicitation_complete",
    ],
    loop_guard: None,
    if_it_proceeds: "the notification is shown",
    if_blocked: None,
    sample: r#"{"event":"Notification","hook_event_name":"Notification","session_id":"sample-session","transcript_path":"/home/sample/transcript.jsonl","cwd":"/home/sample/project","notification_type":"permission_prompt","message":"Bash needs your permission.","details":{}}"#,
    answers: &[("pass", "{}")],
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
        verdicts: &[],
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
        ("continue", "Remove it. A reply to Notification controls nothing."),
        ("decision", "Remove it. A reply to Notification controls nothing."),
    ],
    request: &REQUEST,
    strict_request: &STRICT_REQUEST,
    response: &RESPONSE,
};

static REQUEST: Shape = Shape::open(
    &[
        Field::optional("event", Shape::STRING.or_null()),
        Field::required("hook_event_name", Shape::one_of(&["Notification"])),
        Field::required("session_id", Shape::STRING),
        Field::optional("transcript_path", Shape::STRING.or_null()),
        Field::required("cwd", Shape::STRING),
        Field::optional("permission_mode", Shape::STRING.or_null()),
        Field::optional("agent_id", Shape::STRING.or_null()),
        Field::optional("agent_type", Shape::STRING.or_null()),
        Field::optional("model", Shape::STRING.or_null()),
        Field::required("notification_type", Shape::STRING),
        Field::required("message", Shape::STRING),
        Field::optional("details", Shape::OBJECT.or_null()),
    ],
);

static STRICT_REQUEST: Shape = Shape::closed(
    &[
        Field::required("event", Shape::one_of(&["Notification"])),
        Field::required("hook_event_name", Shape::one_of(&["Notification"])),
        Field::required("session_id", Shape::STRING),
        Field::required("transcript_path", Shape::STRING),
        Field::required("cwd", Shape::STRING),
        Field::optional("permission_mode", Shape::STRING),
        Field::optional("agent_id", Shape::STRING),
        Field::optional("agent_type", Shape::STRING),
        Field::optional("model", Shape::STRING),
        Field::required(
            "notification_type",
            Shape::one_of(
                &[
                    "permission_prompt",
                    "idle_prompt",
                    "elicitation_dialog",
                    "elicitation_response",
                    "elicitation_complete",
                ],
            ),
        ),
        Field::required("message", Shape::STRING),
        Field::required("details", Shape::OBJECT),
    ],
);

static RESPONSE: Shape = Shape::closed(&[]);
