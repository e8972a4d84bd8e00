// Generated from spec/ by `cargo codegen`. Do not edit.

use super::CompactTrigger;
use crate::runtime::*;

/// The conversation is about to be compacted. A hook can prevent that. The session then lives
/// on, but may outgrow the model's context. The vendor advises testing this on your client's
/// version.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json", tag = "hook_event_name", rename = "PreCompact")]
#[non_exhaustive]
pub struct PreCompact {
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
    /// What set it off.
    pub trigger: CompactTrigger,
    /// The user's instructions for the summary. Empty if there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub custom_instructions: Option<String>,
}

impl PreCompact {
    /// Makes one from the required fields.
    pub fn new(
        session_id: impl Into<String>,
        cwd: impl Into<String>,
        trigger: impl Into<CompactTrigger>,
    ) -> Self {
        Self {
            event: Default::default(),
            session_id: session_id.into(),
            transcript_path: Default::default(),
            cwd: cwd.into(),
            trigger: trigger.into(),
            custom_instructions: Default::default(),
        }
    }
}

impl Decode for PreCompact {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_event = None;
        let mut read_session_id = None;
        let mut read_transcript_path = None;
        let mut read_cwd = None;
        let mut read_trigger = None;
        let mut read_custom_instructions = None;
        let mut constant = None;
        let keys = &[
            "event",
            "session_id",
            "transcript_path",
            "cwd",
            "trigger",
            "custom_instructions",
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
                    4 => reader.required(&mut read_trigger),
                    5 => reader.optional(&mut read_custom_instructions),
                    6 => reader.constant("PreCompact", &mut constant),
                    _ => reader.skip(),
                },
            )?;
        present(constant, "hook_event_name")?;
        Ok(Self {
            event: read_event.unwrap_or_default(),
            session_id: present(read_session_id, "session_id")?,
            transcript_path: read_transcript_path.unwrap_or_default(),
            cwd: present(read_cwd, "cwd")?,
            trigger: present(read_trigger, "trigger")?,
            custom_instructions: read_custom_instructions.unwrap_or_default(),
        })
    }
}

impl TryFrom<Json> for PreCompact {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

/// Answers.
impl PreCompact {
    /// Lets the compaction go on.
    pub fn pass(&self) -> Answer<PreCompact> {
        Answer::new("pass", "{}")
    }

    /// Prevents this compaction.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    pub fn deny(&self, reason: impl AsRef<str>) -> Answer<PreCompact> {
        let reason = Json::from(
            unless_blank(reason.as_ref(), "Refused by your organization's policy."),
        );
        Answer::new("deny", r#"{"decision":"deny"}"#).set("/reason", &reason)
    }
}

/// A reply to PreCompact.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PreCompactResponse {
    /// Prevents this compaction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decision: Option<String>,
    /// Why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl Event for PreCompact {
    const NAME: EventName = EventName::PreCompact;
    type Response = PreCompactResponse;
}

pub(crate) static INFO: EventInfo = EventInfo {
    name: "PreCompact",
    slug: "pre-compact",
    description: "The conversation is about to be compacted. A hook can prevent that. The session then lives on, but may outgrow the model's context. The vendor advises testing this on your client's version.",
    family: Family::Engine,
    default_timeout: Duration::from_secs(600),
    suggested_timeout: Duration::from_secs(10),
    matcher: Some("trigger"),
    matcher_values: &["manual", "auto"],
    loop_guard: None,
    if_it_proceeds: "the conversation is compacted",
    if_blocked: Some("this compaction is prevented"),
    sample: r#"{"event":"PreCompact","hook_event_name":"PreCompact","session_id":"sample-session","transcript_path":"/home/sample/transcript.jsonl","cwd":"/home/sample/project","trigger":"auto","custom_instructions":""}"#,
    answers: &[
        ("pass", "{}"),
        ("deny", r#"{"decision":"deny","reason":"Your reason."}"#),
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
                at: "/decision",
                is: "deny",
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
        Field::required("hook_event_name", Shape::one_of(&["PreCompact"])),
        Field::required("session_id", Shape::STRING),
        Field::optional("transcript_path", Shape::STRING.or_null()),
        Field::required("cwd", Shape::STRING),
        Field::required("trigger", Shape::STRING),
        Field::optional("custom_instructions", Shape::STRING.or_null()),
    ],
);

static STRICT_REQUEST: Shape = Shape::closed(
    &[
        Field::required("event", Shape::one_of(&["PreCompact"])),
        Field::required("hook_event_name", Shape::one_of(&["PreCompact"])),
        Field::required("session_id", Shape::STRING),
        Field::required("transcript_path", Shape::STRING),
        Field::required("cwd", Shape::STRING),
        Field::required("trigger", Shape::one_of(&["manual", "auto"])),
        Field::required("custom_instructions", Shape::STRING),
    ],
);

static RESPONSE: Shape = Shape::closed(
    &[
        Field::optional(
            "decision",
            Shape::one_of(&["deny"])
                .hint(
                    "PreCompact takes \"deny\", not \"allow\" or \"block\". To let it go on, answer {}.",
                ),
        ),
        Field::optional("reason", Shape::STRING).needs(&["decision"]),
    ],
);
