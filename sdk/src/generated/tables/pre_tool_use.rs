// Generated from spec/ by `cargo codegen`. Do not edit.

use std::time::Duration;
use crate::generated::names::Family;
use crate::protocol::{
    CannedAnswer, Change, EventInfo, InvalidReply, Leniency, LocalText, MatcherSyntax,
    Ordering, Outcome, PlainReply, Rules, Target, Verdict,
};
use crate::schema::{Field, Shape};

pub(super) static INFO: EventInfo = EventInfo {
    name: "PreToolUse",
    slug: "pre-tool-use",
    description: "The agent is about to run a tool. A hook can deny the call, have the user confirm it, allow it, or replace its arguments. Among several hooks, deny outranks ask, and ask outranks allow.",
    family: Family::Engine,
    default_timeout: Duration::from_secs(600),
    suggested_timeout: Duration::from_secs(10),
    matcher: Some("tool_name"),
    matcher_values: &[],
    loop_guard: None,
    if_it_proceeds: "the tool call goes ahead",
    if_blocked: Some("the tool call is rejected"),
    sample: r#"{"event":"PreToolUse","hook_event_name":"PreToolUse","session_id":"sample-session","transcript_path":"/home/sample/transcript.jsonl","cwd":"/home/sample/project","permission_mode":"default","tool_use_id":"sample-tool-use","tool_name":"Bash","tool_input":{"command":"echo hello","timeout":90}}"#,
    answers: &[
        ("pass", "{}"),
        (
            "deny",
            r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Your reason."}}"#,
        ),
        (
            "ask",
            r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"Your question."}}"#,
        ),
        (
            "allow",
            r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"Your note."}}"#,
        ),
        (
            "rewrite",
            r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"name":"value"}}}"#,
        ),
        (
            "context",
            r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"Your context."}}"#,
        ),
        ("stop", r#"{"continue":false,"stopReason":"Your reason."}"#),
    ],
    rules: Rules {
        ordering: Ordering::Parallel,
        matcher_syntax: MatcherSyntax::NamesOrRegex,
        empty: PlainReply::Neutral,
        text: PlainReply::Allow,
        invalid: InvalidReply::Reject,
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
                at: "/hookSpecificOutput/permissionDecision",
                is: "deny",
                outcome: Outcome::Block,
                reason: "/hookSpecificOutput/permissionDecisionReason",
            },
            Verdict {
                at: "/decision",
                is: "block",
                outcome: Outcome::Block,
                reason: "/reason",
            },
            Verdict {
                at: "/hookSpecificOutput/permissionDecision",
                is: "ask",
                outcome: Outcome::Ask,
                reason: "/hookSpecificOutput/permissionDecisionReason",
            },
            Verdict {
                at: "/hookSpecificOutput/permissionDecision",
                is: "allow",
                outcome: Outcome::Allow,
                reason: "/hookSpecificOutput/permissionDecisionReason",
            },
        ],
        changes: &[
            Change {
                at: "/hookSpecificOutput/additionalContext",
                sets: Target::Context,
                initial: None,
            },
            Change {
                at: "/hookSpecificOutput/updatedInput",
                sets: Target::ToolInput,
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
        name: "deny",
        literals: r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}"#,
        echoes: &[],
        notices: &[
            (
                "/hookSpecificOutput/permissionDecisionReason",
                LocalText {
                    english: "The policy check failed, so this tool call was denied (ref {id}).",
                    chinese: "策略检查失败，已拒绝此次工具调用（编号 {id}）。",
                },
            ),
        ],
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
        Field::required("hook_event_name", Shape::one_of(&["PreToolUse"])),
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
        Field::optional(
            "tool_use_id",
            Shape {
                nullable: true,
                ..Shape::STRING
            },
        ),
        Field::required("tool_name", Shape::STRING),
        Field::required("tool_input", Shape::OBJECT),
        Field::optional(
            "mcp_context",
            Shape {
                nullable: true,
                ..Shape::open(
                    &[
                        Field::required("server_name", Shape::STRING),
                        Field::required("tool_name", Shape::STRING),
                        Field::optional(
                            "url",
                            Shape {
                                nullable: true,
                                ..Shape::ANY
                            },
                        ),
                        Field::optional(
                            "command",
                            Shape {
                                nullable: true,
                                ..Shape::ANY
                            },
                        ),
                        Field::optional(
                            "args",
                            Shape {
                                nullable: true,
                                ..Shape::ANY
                            },
                        ),
                        Field::optional(
                            "cwd",
                            Shape {
                                nullable: true,
                                ..Shape::ANY
                            },
                        ),
                        Field::optional(
                            "tcp",
                            Shape {
                                nullable: true,
                                ..Shape::ANY
                            },
                        ),
                    ],
                )
            },
        ),
        Field::optional(
            "original_request_name",
            Shape {
                nullable: true,
                ..Shape::STRING
            },
        ),
    ],
);

static STRICT_REQUEST: Shape = Shape::closed(
    &[
        Field::required("event", Shape::one_of(&["PreToolUse"])),
        Field::required("hook_event_name", Shape::one_of(&["PreToolUse"])),
        Field::required("session_id", Shape::STRING),
        Field::required("transcript_path", Shape::STRING),
        Field::required("cwd", Shape::STRING),
        Field::optional("permission_mode", Shape::STRING),
        Field::optional("agent_id", Shape::STRING),
        Field::optional("agent_type", Shape::STRING),
        Field::optional("model", Shape::STRING),
        Field::required("tool_use_id", Shape::STRING),
        Field::required("tool_name", Shape::STRING),
        Field::required("tool_input", Shape::OBJECT),
        Field::optional(
            "mcp_context",
            Shape::closed(
                &[
                    Field::required("server_name", Shape::STRING),
                    Field::required("tool_name", Shape::STRING),
                    Field::optional("url", Shape::ANY),
                    Field::optional("command", Shape::ANY),
                    Field::optional("args", Shape::ANY),
                    Field::optional("cwd", Shape::ANY),
                    Field::optional("tcp", Shape::ANY),
                ],
            ),
        ),
        Field::optional("original_request_name", Shape::STRING),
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
                    Field::required("hookEventName", Shape::one_of(&["PreToolUse"])),
                    Field::optional("additionalContext", Shape::STRING),
                    Field::optional(
                        "permissionDecision",
                        Shape::one_of(&["allow", "deny", "ask"]),
                    ),
                    Field::optional("permissionDecisionReason", Shape::STRING),
                    Field::optional("updatedInput", Shape::OBJECT),
                ],
            ),
        ),
    ],
);
