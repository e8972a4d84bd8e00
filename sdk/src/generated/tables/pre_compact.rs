// Generated from spec/ by `cargo codegen`. Do not edit.

use std::time::Duration;
use crate::generated::names::Family;
use crate::protocol::{
    CannedAnswer, EventInfo, InvalidReply, Leniency, MatcherSyntax, Ordering, Outcome,
    PlainReply, Rules, Verdict,
};
use crate::schema::{Field, Shape};

pub(super) static INFO: EventInfo = EventInfo {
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
        Field::required("hook_event_name", Shape::one_of(&["PreCompact"])),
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
        Field::optional(
            "custom_instructions",
            Shape {
                nullable: true,
                ..Shape::STRING
            },
        ),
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
            Shape {
                hint: Some(
                    "PreCompact takes \"deny\", not \"allow\" or \"block\". To let it go on, answer {}.",
                ),
                ..Shape::one_of(&["deny"])
            },
        ),
        Field {
            needs: &["decision"],
            ..Field::optional("reason", Shape::STRING)
        },
    ],
);
