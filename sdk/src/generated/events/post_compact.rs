// Generated from spec/ by `cargo codegen`. Do not edit.

use super::CompactTrigger;
use crate::runtime::*;

/// The conversation was compacted. A failed or prevented compaction sends nothing. The reply
/// cannot undo it, change the summary or add context.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json", tag = "hook_event_name", rename = "PostCompact")]
#[non_exhaustive]
pub struct PostCompact {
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
    /// The summary, which can be empty.
    pub compact_summary: String,
}

impl PostCompact {
    /// Makes one from the required fields.
    pub fn new(
        session_id: impl Into<String>,
        cwd: impl Into<String>,
        trigger: impl Into<CompactTrigger>,
        compact_summary: impl Into<String>,
    ) -> Self {
        Self {
            event: Default::default(),
            session_id: session_id.into(),
            transcript_path: Default::default(),
            cwd: cwd.into(),
            trigger: trigger.into(),
            compact_summary: compact_summary.into(),
        }
    }
}

impl Decode for PostCompact {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_event = None;
        let mut read_session_id = None;
        let mut read_transcript_path = None;
        let mut read_cwd = None;
        let mut read_trigger = None;
        let mut read_compact_summary = None;
        let mut constant = None;
        let keys = &[
            "event",
            "session_id",
            "transcript_path",
            "cwd",
            "trigger",
            "compact_summary",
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
                    5 => reader.required(&mut read_compact_summary),
                    6 => reader.constant("PostCompact", &mut constant),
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
            compact_summary: present(read_compact_summary, "compact_summary")?,
        })
    }
}

impl TryFrom<Json> for PostCompact {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

/// Answers.
impl PostCompact {
    /// Acknowledges the event.
    pub fn pass(&self) -> Answer<PostCompact> {
        Answer::new("pass", "{}")
    }
}

/// A reply to PostCompact.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PostCompactResponse {}
impl Event for PostCompact {
    const NAME: EventName = EventName::PostCompact;
    type Response = PostCompactResponse;
}

pub(crate) static INFO: EventInfo = EventInfo {
    name: "PostCompact",
    slug: "post-compact",
    description: "The conversation was compacted. A failed or prevented compaction sends nothing. The reply cannot undo it, change the summary or add context.",
    family: Family::Engine,
    default_timeout: Duration::from_secs(600),
    suggested_timeout: Duration::from_secs(10),
    matcher: Some("trigger"),
    matcher_values: &["manual", "auto"],
    loop_guard: None,
    if_it_proceeds: "the summary stands",
    if_blocked: None,
    sample: r#"{"event":"PostCompact","hook_event_name":"PostCompact","session_id":"sample-session","transcript_path":"/home/sample/transcript.jsonl","cwd":"/home/sample/project","trigger":"manual","compact_summary":"The user wanted an agenda and got one."}"#,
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
    ],
    request: &REQUEST,
    strict_request: &STRICT_REQUEST,
    response: &RESPONSE,
};

static REQUEST: Shape = Shape::open(
    &[
        Field::optional("event", Shape::STRING.or_null()),
        Field::required("hook_event_name", Shape::one_of(&["PostCompact"])),
        Field::required("session_id", Shape::STRING),
        Field::optional("transcript_path", Shape::STRING.or_null()),
        Field::required("cwd", Shape::STRING),
        Field::required("trigger", Shape::STRING),
        Field::required("compact_summary", Shape::STRING),
    ],
);

static STRICT_REQUEST: Shape = Shape::closed(
    &[
        Field::required("event", Shape::one_of(&["PostCompact"])),
        Field::required("hook_event_name", Shape::one_of(&["PostCompact"])),
        Field::required("session_id", Shape::STRING),
        Field::required("transcript_path", Shape::STRING),
        Field::required("cwd", Shape::STRING),
        Field::required("trigger", Shape::one_of(&["manual", "auto"])),
        Field::required("compact_summary", Shape::STRING),
    ],
);

static RESPONSE: Shape = Shape::closed(&[]);
