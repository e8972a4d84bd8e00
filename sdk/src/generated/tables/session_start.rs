// Generated from spec/ by `cargo codegen`. Do not edit.

use std::time::Duration;
use crate::generated::names::Family;
use crate::protocol::{
    CannedAnswer, Change, EventInfo, InvalidReply, Leniency, MatcherSyntax, Ordering,
    PlainReply, Rules, Target,
};
use crate::schema::{Field, Shape};

pub(super) static INFO: EventInfo = EventInfo {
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
        ("decision", "Remove it. SessionStart can only add context."),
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
        Field::required("hook_event_name", Shape::one_of(&["SessionStart"])),
        Field::required("session_id", Shape::STRING),
        Field::optional(
            "transcript_path",
            Shape {
                nullable: true,
                ..Shape::STRING
            },
        ),
        Field::required("cwd", Shape::STRING),
        Field::optional(
            "permission_mode",
            Shape {
                nullable: true,
                ..Shape::STRING
            },
        ),
        Field::optional(
            "agent_id",
            Shape {
                nullable: true,
                ..Shape::STRING
            },
        ),
        Field::optional(
            "agent_type",
            Shape {
                nullable: true,
                ..Shape::STRING
            },
        ),
        Field::optional(
            "model",
            Shape {
                nullable: true,
                ..Shape::STRING
            },
        ),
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
            "continue",
            Shape {
                hint: Some("Remove it. This event cannot stop the agent."),
                ..Shape::boolean(Some(true))
            },
        ),
        Field::optional("stopReason", Shape::STRING),
        Field::optional("reason", Shape::STRING),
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
