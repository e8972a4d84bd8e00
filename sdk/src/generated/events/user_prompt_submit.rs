// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::runtime::*;

/// A prompt is on its way to the model. A hook can refuse it or add context, but cannot change
/// it: that is PreUserPromptSubmit's job, and this event sees the text that came out of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json", tag = "hook_event_name", rename = "UserPromptSubmit")]
#[non_exhaustive]
pub struct UserPromptSubmit {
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
    /// What the user submitted.
    pub prompt: String,
}

impl UserPromptSubmit {
    /// Makes one from the required fields.
    pub fn new(
        session_id: impl Into<String>,
        cwd: impl Into<String>,
        prompt: impl Into<String>,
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
            prompt: prompt.into(),
        }
    }
}

impl Decode for UserPromptSubmit {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_event = None;
        let mut read_session_id = None;
        let mut read_transcript_path = None;
        let mut read_cwd = None;
        let mut read_permission_mode = None;
        let mut read_agent_id = None;
        let mut read_agent_type = None;
        let mut read_model = None;
        let mut read_prompt = None;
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
            "prompt",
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
                    8 => reader.required(&mut read_prompt),
                    9 => reader.constant("UserPromptSubmit", &mut constant),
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
            prompt: present(read_prompt, "prompt")?,
        })
    }
}

impl TryFrom<Json> for UserPromptSubmit {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

/// Answers.
impl UserPromptSubmit {
    /// Has no opinion.
    pub fn pass(&self) -> Answer<UserPromptSubmit> {
        Answer::new("pass", "{}")
    }

    /// Keeps the prompt from the model.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    pub fn block(&self, reason: impl AsRef<str>) -> Answer<UserPromptSubmit> {
        let reason = Json::from(
            unless_blank(reason.as_ref(), "Refused by your organization's policy."),
        );
        Answer::new("block", r#"{"decision":"block"}"#).set("/reason", &reason)
    }

    /// Lets the prompt through, with text for the model beside it.
    ///
    /// `context`: Text for the model.
    pub fn context(&self, context: impl AsRef<str>) -> Answer<UserPromptSubmit> {
        let context = Json::from(context.as_ref());
        Answer::new(
                "context",
                r#"{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit"}}"#,
            )
            .set("/hookSpecificOutput/additionalContext", &context)
    }

    /// Stops the agent altogether.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    pub fn stop(&self, reason: impl AsRef<str>) -> Answer<UserPromptSubmit> {
        let reason = Json::from(
            unless_blank(reason.as_ref(), "Refused by your organization's policy."),
        );
        Answer::new("stop", r#"{"continue":false}"#).set("/stopReason", &reason)
    }
}

impl Answer<UserPromptSubmit> {
    /// Also gives the model this text.
    ///
    /// `context`: Text for the model.
    pub fn with_context(self, context: impl AsRef<str>) -> Answer<UserPromptSubmit> {
        let context = Json::from(context.as_ref());
        self.set(
                "/hookSpecificOutput/hookEventName",
                &Json::from_static(r#""UserPromptSubmit""#),
            )
            .set("/hookSpecificOutput/additionalContext", &context)
    }

    /// Also stops the agent altogether.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    pub fn and_stop(self, reason: impl AsRef<str>) -> Answer<UserPromptSubmit> {
        let reason = Json::from(
            unless_blank(reason.as_ref(), "Refused by your organization's policy."),
        );
        self.set("/continue", &Json::from_static("false")).set("/stopReason", &reason)
    }
}

/// A reply to UserPromptSubmit.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct UserPromptSubmitResponse {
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
    pub hook_specific_output: Option<UserPromptSubmitOutput>,
}

/// What only this event can say.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct UserPromptSubmitOutput {
    /// The name of the event being answered.
    #[serde(rename = "hookEventName")]
    pub hook_event_name: String,
    /// Text that the model gets to read.
    #[serde(rename = "additionalContext", skip_serializing_if = "Option::is_none")]
    pub additional_context: Option<String>,
}

impl Event for UserPromptSubmit {
    const NAME: EventName = EventName::UserPromptSubmit;
    type Response = UserPromptSubmitResponse;
}

pub(crate) static INFO: EventInfo = EventInfo {
    name: "UserPromptSubmit",
    slug: "user-prompt-submit",
    description: "A prompt is on its way to the model. A hook can refuse it or add context, but cannot change it: that is PreUserPromptSubmit's job, and this event sees the text that came out of it.",
    family: Family::Engine,
    default_timeout: Duration::from_secs(600),
    suggested_timeout: Duration::from_secs(10),
    matcher: None,
    matcher_values: &[],
    loop_guard: None,
    if_it_proceeds: "the prompt reaches the model",
    if_blocked: Some("the prompt does not reach the model"),
    sample: r#"{"event":"UserPromptSubmit","hook_event_name":"UserPromptSubmit","session_id":"sample-session","transcript_path":"/home/sample/transcript.jsonl","cwd":"/home/sample/project","prompt":"Draft an agenda for Monday's planning meeting."}"#,
    answers: &[
        ("pass", "{}"),
        ("block", r#"{"decision":"block","reason":"Your reason."}"#),
        (
            "context",
            r#"{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"Your context."}}"#,
        ),
        ("stop", r#"{"continue":false,"stopReason":"Your reason."}"#),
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
        ],
    },
    neutral: Canned {
        name: "pass",
        literals: "{}",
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
                "The policy check failed, so this prompt was not sent (ref {id}).",
            ),
        ],
    },
    hints: &[
        (
            "async",
            "Remove it. HTTP hooks have no asynchronous mode, so answer first and do slow work afterwards.",
        ),
        (
            "prompt",
            "This event cannot change the prompt. Answer PreUserPromptSubmit with \"updated_prompt\".",
        ),
        (
            "updated_prompt",
            "This event cannot change the prompt. Send this field in reply to PreUserPromptSubmit.",
        ),
        (
            "updatedPrompt",
            "This event cannot change the prompt. Answer PreUserPromptSubmit with \"updated_prompt\".",
        ),
    ],
    request: &REQUEST,
    strict_request: &STRICT_REQUEST,
    response: &RESPONSE,
};

static REQUEST: Shape = Shape::open(
    &[
        Field::optional("event", Shape::STRING.or_null()),
        Field::required("hook_event_name", Shape::one_of(&["UserPromptSubmit"])),
        Field::required("session_id", Shape::STRING),
        Field::optional("transcript_path", Shape::STRING.or_null()),
        Field::required("cwd", Shape::STRING),
        Field::optional("permission_mode", Shape::STRING.or_null()),
        Field::optional("agent_id", Shape::STRING.or_null()),
        Field::optional("agent_type", Shape::STRING.or_null()),
        Field::optional("model", Shape::STRING.or_null()),
        Field::required("prompt", Shape::STRING),
    ],
);

static STRICT_REQUEST: Shape = Shape::closed(
    &[
        Field::required("event", Shape::one_of(&["UserPromptSubmit"])),
        Field::required("hook_event_name", Shape::one_of(&["UserPromptSubmit"])),
        Field::required("session_id", Shape::STRING),
        Field::required("transcript_path", Shape::STRING),
        Field::required("cwd", Shape::STRING),
        Field::optional("permission_mode", Shape::STRING),
        Field::optional("agent_id", Shape::STRING),
        Field::optional("agent_type", Shape::STRING),
        Field::optional("model", Shape::STRING),
        Field::required("prompt", Shape::STRING),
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
                    Field::required(
                        "hookEventName",
                        Shape::one_of(&["UserPromptSubmit"]),
                    ),
                    Field::optional("additionalContext", Shape::STRING),
                ],
            ),
        ),
    ],
);
