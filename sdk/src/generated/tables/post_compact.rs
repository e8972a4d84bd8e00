// Generated from spec/ by `cargo codegen`. Do not edit.

use std::time::Duration;
use crate::generated::names::Family;
use crate::protocol::{
    CannedAnswer, EventInfo, InvalidReply, Leniency, MatcherSyntax, Ordering, PlainReply,
    Rules,
};
use crate::schema::{Field, Shape};

pub(super) static INFO: EventInfo = EventInfo {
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
    neutral: CannedAnswer {
        name: "pass",
        literals: "{}",
        echoes: &[],
        notices: &[],
    },
    on_failure: CannedAnswer {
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
        Field::optional(
            "event",
            Shape {
                nullable: true,
                ..Shape::STRING
            },
        ),
        Field::required("hook_event_name", Shape::one_of(&["PostCompact"])),
        Field::required("session_id", Shape::STRING),
        Field::optional(
            "transcript_path",
            Shape {
                nullable: true,
                ..Shape::STRING
            },
        ),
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
