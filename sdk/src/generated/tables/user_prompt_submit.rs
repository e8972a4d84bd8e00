// Generated from spec/ by `cargo codegen`. Do not edit.

use std::time::Duration;
use crate::generated::names::Family;
use crate::protocol::{
    CannedAnswer, Change, EventInfo, InvalidReply, Leniency, LocalText, MatcherSyntax,
    Ordering, Outcome, PlainReply, Rules, Target, Verdict,
};
use crate::schema::{Field, Shape};

pub(super) static INFO: EventInfo = EventInfo {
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
    neutral: CannedAnswer {
        name: "pass",
        literals: "{}",
        echoes: &[],
        notices: &[],
    },
    on_failure: CannedAnswer {
        name: "block",
        literals: r#"{"decision":"block"}"#,
        echoes: &[],
        notices: &[
            (
                "/reason",
                LocalText {
                    english: "The policy check failed, so this prompt was not sent (ref {id}).",
                    chinese: "策略检查失败，此提示词未发送（编号 {id}）。",
                },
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
        Field::optional(
            "event",
            Shape {
                nullable: true,
                ..Shape::STRING
            },
        ),
        Field::required("hook_event_name", Shape::one_of(&["UserPromptSubmit"])),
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
