// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::runtime::*;

/// The user submitted text that is not yet saved or sent. A replacement is what the transcript,
/// the screen and the model all get, and what the next hook sees. After a block the user can
/// edit the text. Attachments, system instructions and tool traffic are not reviewed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json", tag = "hook_event_name", rename = "PreUserPromptSubmit")]
#[non_exhaustive]
pub struct PreUserPromptSubmit {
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

impl Decode for PreUserPromptSubmit {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_request_id = None;
        let mut read_user_id = None;
        let mut read_app_version = None;
        let mut read_session_id = None;
        let mut read_turn_id = None;
        let mut read_is_first_turn = None;
        let mut read_prompt = None;
        let mut constant = None;
        let keys = &[
            "request_id",
            "user_id",
            "app_version",
            "session_id",
            "turn_id",
            "isFirstTurn",
            "prompt",
            "hook_event_name",
        ];
        reader
            .fields(
                keys,
                |reader, position| match position {
                    0 => reader.required(&mut read_request_id),
                    1 => reader.required(&mut read_user_id),
                    2 => reader.optional(&mut read_app_version),
                    3 => reader.required(&mut read_session_id),
                    4 => reader.optional(&mut read_turn_id),
                    5 => reader.required(&mut read_is_first_turn),
                    6 => reader.required(&mut read_prompt),
                    7 => reader.constant("PreUserPromptSubmit", &mut constant),
                    _ => reader.skip(),
                },
            )?;
        present(constant, "hook_event_name")?;
        Ok(Self {
            request_id: present(read_request_id, "request_id")?,
            user_id: present(read_user_id, "user_id")?,
            app_version: read_app_version.unwrap_or_default(),
            session_id: present(read_session_id, "session_id")?,
            turn_id: read_turn_id.unwrap_or_default(),
            is_first_turn: present(read_is_first_turn, "isFirstTurn")?,
            prompt: present(read_prompt, "prompt")?,
        })
    }
}

impl TryFrom<Json> for PreUserPromptSubmit {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

/// Answers.
impl PreUserPromptSubmit {
    /// Lets the text through as it is.
    pub fn allow(&self) -> Answer<PreUserPromptSubmit> {
        Answer::new("allow", r#"{"decision":"allow"}"#)
            .set("/isFirstTurn", &Json::from(self.is_first_turn))
    }

    /// Sends this text in place of the user's.
    ///
    /// `prompt`: The whole new prompt. If it is blank, "\[removed by policy\]" is sent.
    pub fn replace(&self, prompt: impl AsRef<str>) -> Answer<PreUserPromptSubmit> {
        let prompt = Json::from(unless_blank(prompt.as_ref(), "[removed by policy]"));
        Answer::new("replace", r#"{"decision":"allow"}"#)
            .set("/isFirstTurn", &Json::from(self.is_first_turn))
            .set("/updated_prompt", &prompt)
    }

    /// Refuses the text.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    pub fn block(&self, reason: impl AsRef<str>) -> Answer<PreUserPromptSubmit> {
        let reason = Json::from(
            unless_blank(reason.as_ref(), "Refused by your organization's policy."),
        );
        Answer::new("block", r#"{"decision":"block"}"#)
            .set("/isFirstTurn", &Json::from(self.is_first_turn))
            .set("/reason", &reason)
    }
}

impl Answer<PreUserPromptSubmit> {
    /// Sets the turn marker, which otherwise repeats the request's.
    ///
    /// `first_turn`: Whether the client shows this turn as the first.
    pub fn with_first_turn(self, first_turn: bool) -> Answer<PreUserPromptSubmit> {
        let first_turn = Json::from(first_turn);
        self.set("/isFirstTurn", &first_turn)
    }
}

/// A reply to PreUserPromptSubmit.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged, try_from = "JsonObject")]
pub enum PreUserPromptSubmitResponse {
    /// Lets the turn go on.
    Allow(PromptAllow),
    /// Refuses the turn.
    Block(PromptBlock),
}

impl TryFrom<JsonObject> for PreUserPromptSubmitResponse {
    type Error = JsonError;
    fn try_from(object: JsonObject) -> Result<Self, JsonError> {
        match object.require::<String>("decision")?.as_str() {
            "allow" => object.parse().map(Self::Allow),
            "block" => object.parse().map(Self::Block),
            _ => Err(JsonError::unlisted("decision")),
        }
    }
}

/// Refuses the turn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PromptBlock {
    /// The text is neither saved nor sent.
    pub decision: String,
    /// Picks the first-turn or later-turn notice on screen. It need not equal the request's.
    #[serde(rename = "isFirstTurn")]
    pub is_first_turn: bool,
    /// Shown to the user.
    pub reason: String,
}

/// Lets the turn go on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PromptAllow {
    /// The text is sent, unless a later hook blocks it.
    pub decision: String,
    /// Picks the first-turn or later-turn notice on screen. It need not equal the request's.
    #[serde(rename = "isFirstTurn")]
    pub is_first_turn: bool,
    /// Takes the place of the whole text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub updated_prompt: Option<String>,
}

impl Event for PreUserPromptSubmit {
    const NAME: EventName = EventName::PreUserPromptSubmit;
    type Response = PreUserPromptSubmitResponse;
}

pub(crate) static INFO: EventInfo = EventInfo {
    name: "PreUserPromptSubmit",
    slug: "pre-user-prompt-submit",
    description: "The user submitted text that is not yet saved or sent. A replacement is what the transcript, the screen and the model all get, and what the next hook sees. After a block the user can edit the text. Attachments, system instructions and tool traffic are not reviewed.",
    family: Family::Approval,
    default_timeout: Duration::from_secs(10),
    suggested_timeout: Duration::from_secs(10),
    matcher: Some("hook_event_name"),
    matcher_values: &["PreUserPromptSubmit"],
    loop_guard: None,
    if_it_proceeds: "the prompt is sent",
    if_blocked: Some("the prompt is not sent"),
    sample: r#"{"hook_event_name":"PreUserPromptSubmit","request_id":"sample-request","user_id":"sample-user","app_version":"0.0.0-sample","session_id":"sample-session","turn_id":"sample-turn","isFirstTurn":true,"prompt":"Draft an agenda for Monday's planning meeting."}"#,
    answers: &[
        ("allow", r#"{"decision":"allow","isFirstTurn":true}"#),
        (
            "replace",
            r#"{"decision":"allow","isFirstTurn":true,"updated_prompt":"Your prompt."}"#,
        ),
        ("block", r#"{"decision":"block","isFirstTurn":true,"reason":"Your reason."}"#),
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
        changes: &[
            Change {
                at: "/updated_prompt",
                sets: Target::Prompt,
                initial: Some("/prompt"),
            },
            Change {
                at: "/isFirstTurn",
                sets: Target::FirstTurn,
                initial: Some("/isFirstTurn"),
            },
        ],
    },
    neutral: Canned {
        name: "allow",
        literals: r#"{"decision":"allow"}"#,
        echoes: &[("/isFirstTurn", "isFirstTurn")],
        notices: &[],
    },
    on_failure: Canned {
        name: "block",
        literals: r#"{"decision":"block"}"#,
        echoes: &[("/isFirstTurn", "isFirstTurn")],
        notices: &[
            (
                "/reason",
                "The policy check failed, so this message was not sent (ref {id}).",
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
        ("prompt", "The replacement goes in \"updated_prompt\"."),
    ],
    request: &REQUEST,
    strict_request: &STRICT_REQUEST,
    response: &RESPONSE,
};

static REQUEST: Shape = Shape::open(
    &[
        Field::required("hook_event_name", Shape::one_of(&["PreUserPromptSubmit"])),
        Field::required("request_id", Shape::STRING),
        Field::required("user_id", Shape::STRING),
        Field::optional("app_version", Shape::STRING.or_null()),
        Field::required("session_id", Shape::STRING),
        Field::optional("turn_id", Shape::STRING.or_null()),
        Field::required("isFirstTurn", Shape::BOOLEAN),
        Field::required("prompt", Shape::STRING),
    ],
);

static STRICT_REQUEST: Shape = Shape::closed(
    &[
        Field::required("hook_event_name", Shape::one_of(&["PreUserPromptSubmit"])),
        Field::required("request_id", Shape::STRING),
        Field::required("user_id", Shape::STRING),
        Field::required("app_version", Shape::STRING),
        Field::required("session_id", Shape::STRING),
        Field::required("turn_id", Shape::STRING),
        Field::required("isFirstTurn", Shape::BOOLEAN),
        Field::required("prompt", Shape::STRING),
    ],
);

static RESPONSE: Shape = Shape::union(
    "decision",
    &[
        Shape::closed(
            &[
                Field::required("decision", Shape::one_of(&["allow"])),
                Field::required("isFirstTurn", Shape::BOOLEAN),
                Field::optional(
                    "updated_prompt",
                    Shape::string(0, None, Some(&protocol::NON_BLANK)),
                ),
            ],
        ),
        Shape::closed(
            &[
                Field::required("decision", Shape::one_of(&["block"])),
                Field::required("isFirstTurn", Shape::BOOLEAN),
                Field::required(
                    "reason",
                    Shape::string(0, None, Some(&protocol::NON_BLANK)),
                ),
            ],
        ),
    ],
);
