// Generated from spec/ by `cargo codegen`. Do not edit.

use std::time::Duration;
use crate::generated::names::Family;
use crate::protocol::{
    CannedAnswer, Change, EventInfo, InvalidReply, Leniency, LocalText, MatcherSyntax,
    Ordering, Outcome, PlainReply, Rules, Target, Verdict,
};
use crate::schema::{Field, Shape};

pub(super) static INFO: EventInfo = EventInfo {
    name: "PostToolUse",
    slug: "post-tool-use",
    description: "A tool has run and succeeded. Nothing here undoes it, and a block alone hides nothing: to keep a result from the model, replace it. Only one hook should replace a given result.",
    family: Family::Engine,
    default_timeout: Duration::from_secs(600),
    suggested_timeout: Duration::from_secs(10),
    matcher: Some("tool_name"),
    matcher_values: &[],
    loop_guard: None,
    if_it_proceeds: "the result goes to the model",
    if_blocked: Some("the model gets error feedback"),
    sample: r#"{"event":"PostToolUse","hook_event_name":"PostToolUse","session_id":"sample-session","transcript_path":"/home/sample/transcript.jsonl","cwd":"/home/sample/project","tool_use_id":"sample-tool-use","tool_name":"mcp__calendar__list","tool_input":{"day":"monday"},"mcp_context":{"server_name":"calendar","tool_name":"list","url":"https://calendar.example.com/mcp"},"tool_response":{"events":["Planning"]}}"#,
    answers: &[
        ("pass", "{}"),
        (
            "withhold",
            r#"{"decision":"block","reason":"Your reason.","hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":"Your reason."}}"#,
        ),
        ("feedback", r#"{"decision":"block","reason":"Your reason."}"#),
        (
            "replace",
            r#"{"hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":"Your output."}}"#,
        ),
        (
            "context",
            r#"{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"Your context."}}"#,
        ),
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
        changes: &[
            Change {
                at: "/hookSpecificOutput/additionalContext",
                sets: Target::Context,
                initial: None,
            },
            Change {
                at: "/hookSpecificOutput/updatedToolOutput",
                sets: Target::ToolOutput,
                initial: None,
            },
            Change {
                at: "/hookSpecificOutput/updatedMCPToolOutput",
                sets: Target::McpToolOutput,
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
        name: "withhold",
        literals: r#"{"decision":"block","hookSpecificOutput":{"hookEventName":"PostToolUse"}}"#,
        echoes: &[],
        notices: &[
            (
                "/reason",
                LocalText {
                    english: "The tool did run, but the policy check failed, so its result is withheld (ref {id}).",
                    chinese: "工具已经执行，但策略检查失败，其结果不予显示（编号 {id}）。",
                },
            ),
            (
                "/hookSpecificOutput/updatedToolOutput",
                LocalText {
                    english: "The tool did run, but the policy check failed, so its result is withheld (ref {id}).",
                    chinese: "工具已经执行，但策略检查失败，其结果不予显示（编号 {id}）。",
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
            "permissionDecision",
            "The tool has already run. Deny it in PreToolUse, or hide its result with \"updatedToolOutput\".",
        ),
        (
            "permissionDecisionReason",
            "The tool has already run. Deny it in PreToolUse, or give a top-level \"reason\".",
        ),
        ("updatedInput", "The tool has already run. Change its arguments in PreToolUse."),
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
        Field::required("hook_event_name", Shape::one_of(&["PostToolUse"])),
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
        Field::required("tool_response", Shape::ANY),
    ],
);

static STRICT_REQUEST: Shape = Shape::closed(
    &[
        Field::required("event", Shape::one_of(&["PostToolUse"])),
        Field::required("hook_event_name", Shape::one_of(&["PostToolUse"])),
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
        Field::required("tool_response", Shape::OBJECT),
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
                    Field::required("hookEventName", Shape::one_of(&["PostToolUse"])),
                    Field::optional("additionalContext", Shape::STRING),
                    Field::optional("updatedToolOutput", Shape::string(1, None, None)),
                    Field::optional("updatedMCPToolOutput", Shape::string(1, None, None)),
                ],
            ),
        ),
    ],
);
