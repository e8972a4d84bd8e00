// Generated from spec/ by `cargo codegen`. Do not edit.

use std::time::Duration;
use crate::generated::names::Family;
use crate::protocol::{
    CannedAnswer, EventInfo, InvalidReply, Leniency, MatcherSyntax, Ordering, Outcome,
    PlainReply, Rules, Verdict,
};
use crate::schema::{Field, Shape};

pub(super) static INFO: EventInfo = EventInfo {
    name: "Stop",
    slug: "stop",
    description: "The agent is about to end its turn. Here a block means \"keep working\", while `continue: false` means stop. A hook that blocks without looking at `stop_hook_active` traps the agent in a loop.",
    family: Family::Engine,
    default_timeout: Duration::from_secs(600),
    suggested_timeout: Duration::from_secs(10),
    matcher: None,
    matcher_values: &[],
    loop_guard: Some("stop_hook_active"),
    if_it_proceeds: "the agent finishes",
    if_blocked: Some("the agent keeps working"),
    sample: r#"{"event":"Stop","hook_event_name":"Stop","session_id":"sample-session","transcript_path":"/home/sample/transcript.jsonl","cwd":"/home/sample/project","stop_hook_active":false,"last_assistant_message":"The agenda is ready."}"#,
    answers: &[
        ("pass", "{}"),
        ("block", r#"{"decision":"block","reason":"Your reason."}"#),
        ("stop", r#"{"continue":false,"stopReason":"Your reason."}"#),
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
        Field::required("hook_event_name", Shape::one_of(&["Stop"])),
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
        Field::required("stop_hook_active", Shape::boolean(None)),
        Field::optional(
            "last_assistant_message",
            Shape {
                nullable: true,
                ..Shape::STRING
            },
        ),
    ],
);

static STRICT_REQUEST: Shape = Shape::closed(
    &[
        Field::required("event", Shape::one_of(&["Stop"])),
        Field::required("hook_event_name", Shape::one_of(&["Stop"])),
        Field::required("session_id", Shape::STRING),
        Field::required("transcript_path", Shape::STRING),
        Field::required("cwd", Shape::STRING),
        Field::optional("permission_mode", Shape::STRING),
        Field::optional("agent_id", Shape::STRING),
        Field::optional("agent_type", Shape::STRING),
        Field::optional("model", Shape::STRING),
        Field::required("stop_hook_active", Shape::boolean(None)),
        Field::optional("last_assistant_message", Shape::STRING),
    ],
);

static RESPONSE: Shape = Shape::closed(
    &[
        Field::optional("continue", Shape::boolean(None)),
        Field::optional("stopReason", Shape::STRING),
        Field::optional(
            "decision",
            Shape {
                hint: Some(
                    "Only \"block\" has an effect here. For no opinion leave it out. Only PreToolUse can ask, through permissionDecision.",
                ),
                ..Shape::one_of(&["block"])
            },
        ),
        Field::optional("reason", Shape::STRING),
        Field::optional(
            "hookSpecificOutput",
            Shape::closed(&[Field::required("hookEventName", Shape::one_of(&["Stop"]))]),
        ),
    ],
);
