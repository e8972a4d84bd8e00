// Generated from spec/ by `cargo codegen`. Do not edit.

use std::time::Duration;
use crate::generated::names::Family;
use crate::generated::tables::patterns;
use crate::protocol::{
    CannedAnswer, Change, EventInfo, InvalidReply, LocalText, MatcherSyntax, Ordering,
    Outcome, PlainReply, Rules, Target, Verdict,
};
use crate::schema::{Field, Shape};

pub(super) static INFO: EventInfo = EventInfo {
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
    neutral: CannedAnswer {
        name: "allow",
        literals: r#"{"decision":"allow"}"#,
        echoes: &[("/isFirstTurn", "isFirstTurn")],
        notices: &[],
    },
    on_failure: CannedAnswer {
        name: "block",
        literals: r#"{"decision":"block"}"#,
        echoes: &[("/isFirstTurn", "isFirstTurn")],
        notices: &[
            (
                "/reason",
                LocalText {
                    english: "The policy check failed, so this message was not sent (ref {id}).",
                    chinese: "策略检查失败，此消息未发送（编号 {id}）。",
                },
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
        Field::optional(
            "app_version",
            Shape {
                nullable: true,
                ..Shape::STRING
            },
        ),
        Field::required("session_id", Shape::STRING),
        Field::optional(
            "turn_id",
            Shape {
                nullable: true,
                ..Shape::STRING
            },
        ),
        Field::required("isFirstTurn", Shape::boolean(None)),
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
        Field::required("isFirstTurn", Shape::boolean(None)),
        Field::required("prompt", Shape::STRING),
    ],
);

static RESPONSE: Shape = Shape::union(
    "decision",
    &[
        Shape::closed(
            &[
                Field::required("decision", Shape::one_of(&["allow"])),
                Field::required("isFirstTurn", Shape::boolean(None)),
                Field::optional(
                    "updated_prompt",
                    Shape::string(0, None, Some(&patterns::NON_BLANK)),
                ),
            ],
        ),
        Shape::closed(
            &[
                Field::required("decision", Shape::one_of(&["block"])),
                Field::required("isFirstTurn", Shape::boolean(None)),
                Field::required(
                    "reason",
                    Shape::string(0, None, Some(&patterns::NON_BLANK)),
                ),
            ],
        ),
    ],
);
