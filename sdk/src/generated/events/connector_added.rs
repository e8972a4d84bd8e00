// Generated from spec/ by `cargo codegen`. Do not edit.

use super::AdditionSource;
use super::Review;
use crate::runtime::*;

/// A connector is about to be added, enabled or changed. A block leaves its earlier
/// configuration in force. Editing files on disk may bypass this event, and it does not stand
/// in for PreToolUse.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json", tag = "hook_event_name", rename = "ConnectorAdded")]
#[non_exhaustive]
pub struct ConnectorAdded {
    /// Derived from the user, the operation and its content, so the same value can come again.
    /// Correlate by it, but do not use it as a unique key or take it as a sign of retries.
    pub request_id: String,
    /// The signed-in user, as the client has confirmed them.
    pub user_id: String,
    /// The desktop client's version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub app_version: Option<String>,
    /// How the item reached the client.
    pub source: AdditionSource,
    /// SHA-256 of the content under review, in hexadecimal. It serves to correlate reviews. It is
    /// no download address, and a service cannot compute it again.
    pub content_digest: String,
    /// The connector under review.
    pub connector: Connector,
}

impl ConnectorAdded {
    /// Makes one from the required fields.
    pub fn new(
        request_id: impl Into<String>,
        user_id: impl Into<String>,
        source: impl Into<AdditionSource>,
        content_digest: impl Into<String>,
        connector: impl Into<Connector>,
    ) -> Self {
        Self {
            request_id: request_id.into(),
            user_id: user_id.into(),
            app_version: Default::default(),
            source: source.into(),
            content_digest: content_digest.into(),
            connector: connector.into(),
        }
    }
}

impl Decode for ConnectorAdded {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_request_id = None;
        let mut read_user_id = None;
        let mut read_app_version = None;
        let mut read_source = None;
        let mut read_content_digest = None;
        let mut read_connector = None;
        let mut constant = None;
        let keys = &[
            "request_id",
            "user_id",
            "app_version",
            "source",
            "content_digest",
            "connector",
            "hook_event_name",
        ];
        reader
            .fields(
                keys,
                |reader, position| match position {
                    0 => reader.required(&mut read_request_id),
                    1 => reader.required(&mut read_user_id),
                    2 => reader.optional(&mut read_app_version),
                    3 => reader.required(&mut read_source),
                    4 => reader.required(&mut read_content_digest),
                    5 => reader.required(&mut read_connector),
                    6 => reader.constant("ConnectorAdded", &mut constant),
                    _ => reader.skip(),
                },
            )?;
        present(constant, "hook_event_name")?;
        Ok(Self {
            request_id: present(read_request_id, "request_id")?,
            user_id: present(read_user_id, "user_id")?,
            app_version: read_app_version.unwrap_or_default(),
            source: present(read_source, "source")?,
            content_digest: present(read_content_digest, "content_digest")?,
            connector: present(read_connector, "connector")?,
        })
    }
}

impl TryFrom<Json> for ConnectorAdded {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

/// The connector under review.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json")]
#[non_exhaustive]
pub struct Connector {
    /// The connector's name.
    pub name: String,
    /// What sort of connector it is.
    pub kind: ConnectorKind,
    /// Its configuration, such as a `url`, or a `command` and `args`. The client hides the
    /// credentials that it recognizes, and others may remain. The digest predates that step.
    pub config: JsonObject,
    /// The paths of the values that were hidden.
    pub redacted_fields: Vec<String>,
}

impl Connector {
    /// Makes one from the required fields.
    pub fn new(
        name: impl Into<String>,
        kind: impl Into<ConnectorKind>,
        config: impl Into<JsonObject>,
        redacted_fields: impl Into<Vec<String>>,
    ) -> Self {
        Self {
            name: name.into(),
            kind: kind.into(),
            config: config.into(),
            redacted_fields: redacted_fields.into(),
        }
    }
}

impl Decode for Connector {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_name = None;
        let mut read_kind = None;
        let mut read_config = None;
        let mut read_redacted_fields = None;
        let keys = &["name", "kind", "config", "redacted_fields"];
        reader
            .fields(
                keys,
                |reader, position| match position {
                    0 => reader.required(&mut read_name),
                    1 => reader.required(&mut read_kind),
                    2 => reader.required(&mut read_config),
                    3 => reader.required(&mut read_redacted_fields),
                    _ => reader.skip(),
                },
            )?;
        Ok(Self {
            name: present(read_name, "name")?,
            kind: present(read_kind, "kind")?,
            config: present(read_config, "config")?,
            redacted_fields: present(read_redacted_fields, "redacted_fields")?,
        })
    }
}

impl TryFrom<Json> for Connector {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

/// What sort of connector it is.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
#[non_exhaustive]
pub enum ConnectorKind {
    /// An MCP server.
    Mcp,
    /// One that ships with the client.
    Builtin,
    /// A value that this version of the spec does not list.
    Unlisted(String),
}

impl ConnectorKind {
    /// The value on the wire.
    pub fn as_str(&self) -> &str {
        match self {
            Self::Mcp => "mcp",
            Self::Builtin => "builtin",
            Self::Unlisted(value) => value,
        }
    }
}

impl From<String> for ConnectorKind {
    fn from(value: String) -> Self {
        match value.as_str() {
            "mcp" => Self::Mcp,
            "builtin" => Self::Builtin,
            _ => Self::Unlisted(value),
        }
    }
}

impl From<ConnectorKind> for String {
    fn from(value: ConnectorKind) -> Self {
        value.as_str().to_owned()
    }
}

impl std::fmt::Display for ConnectorKind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.as_str())
    }
}

impl Decode for ConnectorKind {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        String::decode(reader).map(Self::from)
    }
}

/// Answers.
impl ConnectorAdded {
    /// Lets the connector be added.
    pub fn allow(&self) -> Answer<ConnectorAdded> {
        Answer::new("allow", r#"{"decision":"allow"}"#)
    }

    /// Refuses the connector.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    pub fn block(&self, reason: impl AsRef<str>) -> Answer<ConnectorAdded> {
        let reason = Json::from(
            unless_blank(reason.as_ref(), "Refused by your organization's policy."),
        );
        Answer::new("block", r#"{"decision":"block"}"#).set("/reason", &reason)
    }
}

impl Event for ConnectorAdded {
    const NAME: EventName = EventName::ConnectorAdded;
    type Response = Review;
}

pub(crate) static INFO: EventInfo = EventInfo {
    name: "ConnectorAdded",
    slug: "connector-added",
    description: "A connector is about to be added, enabled or changed. A block leaves its earlier configuration in force. Editing files on disk may bypass this event, and it does not stand in for PreToolUse.",
    family: Family::Approval,
    default_timeout: Duration::from_secs(10),
    suggested_timeout: Duration::from_secs(10),
    matcher: Some("hook_event_name"),
    matcher_values: &["ConnectorAdded"],
    loop_guard: None,
    if_it_proceeds: "the connector is added",
    if_blocked: Some("the connector is not added"),
    sample: r#"{"hook_event_name":"ConnectorAdded","request_id":"sample-request","user_id":"sample-user","app_version":"0.0.0-sample","source":"manual_config","content_digest":"966ea97976f1faeca8704c25aac5582a9e0c4cdaad28bdfaccba3c134e634450","connector":{"name":"sample-calendar","kind":"mcp","config":{"url":"https://calendar.example.com/mcp","headers":{"Authorization":"[REDACTED]"}},"redacted_fields":["headers.Authorization"]}}"#,
    answers: &[
        ("allow", r#"{"decision":"allow"}"#),
        ("block", r#"{"decision":"block","reason":"Your reason."}"#),
    ],
    rules: Rules {
        ordering: Ordering::Sequential,
        matcher_syntax: MatcherSyntax::Regex,
        empty: PlainReply::Invalid,
        text: PlainReply::Invalid,
        invalid: InvalidReply::Skip,
        lenient: None,
        verdicts: &[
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
        name: "allow",
        literals: r#"{"decision":"allow"}"#,
        echoes: &[],
        notices: &[],
    },
    on_failure: Canned {
        name: "block",
        literals: r#"{"decision":"block"}"#,
        echoes: &[],
        notices: &[
            (
                "/reason",
                "The policy check failed, so this connector was not added (ref {id}).",
            ),
        ],
    },
    hints: &[
        (
            "async",
            "Remove it. HTTP hooks have no asynchronous mode, and one unknown field voids this reply.",
        ),
        (
            "continue",
            "Remove it. Approval events take none of the engine's common fields.",
        ),
        (
            "hookSpecificOutput",
            "Remove it. Approval events take none of the engine's common fields.",
        ),
        (
            "stopReason",
            "Remove it. Approval events take none of the engine's common fields.",
        ),
    ],
    request: &REQUEST,
    strict_request: &STRICT_REQUEST,
    response: &RESPONSE,
};

static REQUEST: Shape = Shape::open(
    &[
        Field::required("hook_event_name", Shape::one_of(&["ConnectorAdded"])),
        Field::required("request_id", Shape::STRING),
        Field::required("user_id", Shape::STRING),
        Field::optional("app_version", Shape::STRING.or_null()),
        Field::required("source", Shape::STRING),
        Field::required("content_digest", Shape::STRING),
        Field::required(
            "connector",
            Shape::open(
                &[
                    Field::required("name", Shape::STRING),
                    Field::required("kind", Shape::STRING),
                    Field::required("config", Shape::OBJECT),
                    Field::required("redacted_fields", Shape::array(&Shape::STRING, 0)),
                ],
            ),
        ),
    ],
);

static STRICT_REQUEST: Shape = Shape::closed(
    &[
        Field::required("hook_event_name", Shape::one_of(&["ConnectorAdded"])),
        Field::required("request_id", Shape::STRING),
        Field::required("user_id", Shape::STRING),
        Field::required("app_version", Shape::STRING),
        Field::required(
            "source",
            Shape::one_of(&["marketplace", "local_import", "manual_config", "console"]),
        ),
        Field::required(
            "content_digest",
            Shape::string(64, Some(64), Some(&protocol::PATTERN_1)),
        ),
        Field::required(
            "connector",
            Shape::closed(
                &[
                    Field::required("name", Shape::STRING),
                    Field::required("kind", Shape::one_of(&["mcp", "builtin"])),
                    Field::required("config", Shape::OBJECT),
                    Field::required("redacted_fields", Shape::array(&Shape::STRING, 0)),
                ],
            ),
        ),
    ],
);

static RESPONSE: Shape = Shape::union(
    "decision",
    &[
        Shape::closed(&[Field::required("decision", Shape::one_of(&["allow"]))]),
        Shape::closed(
            &[
                Field::required("decision", Shape::one_of(&["block"])),
                Field::required(
                    "reason",
                    Shape::string(0, None, Some(&protocol::NON_BLANK)),
                ),
            ],
        ),
    ],
);
