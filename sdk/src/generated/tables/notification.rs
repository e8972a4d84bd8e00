// Generated from spec/ by `cargo codegen`. Do not edit.

use std::time::Duration;
use crate::generated::names::Family;
use crate::protocol::{
    CannedAnswer, EventInfo, InvalidReply, Leniency, MatcherSyntax, Ordering, PlainReply,
    Rules,
};
use crate::schema::{Field, Shape};

pub(super) static INFO: EventInfo = EventInfo {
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
        ("decision", "Remove it. A reply to Notification controls nothing."),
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
        Field::required("hook_event_name", Shape::one_of(&["Notification"])),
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
        Field::required("notification_type", Shape::STRING),
        Field::required("message", Shape::STRING),
        Field::optional(
            "details",
            Shape {
                nullable: true,
                ..Shape::OBJECT
            },
        ),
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
                &[Field::required("hookEventName", Shape::one_of(&["Notification"]))],
            ),
        ),
    ],
);
