// Generated from spec/ by `cargo codegen`. Do not edit.

use std::time::Duration;
use crate::generated::names::Family;
use crate::generated::tables::patterns;
use crate::protocol::{
    CannedAnswer, EventInfo, InvalidReply, LocalText, MatcherSyntax, Ordering, Outcome,
    PlainReply, Rules, Verdict,
};
use crate::schema::{Field, Shape};

pub(super) static INFO: EventInfo = EventInfo {
    name: "ConnectorAdded",
    slug: "connector-added",
    description: "A connector is about to be added, enabled or changed. A block leaves its earlier configuration in force. Editing files on disk may bypass this event, and it does not stand in for PreToolUse.",
    family: Family::Approval,
    default_timeout: Duration::from_secs(10),
    suggested_timeout: Duration::from_secs(10),
    matcher: Some("hook_event_name"),
    matcher_values: &["ConnectorAdded"],
    loop_guard: None,
    if_it_proceeds: "the connector is added",
    if_blocked: Some("the connector is not added"),
    sample: r#"{"hook_event_name":"ConnectorAdded","request_id":"sample-request","user_id":"sample-user","app_version":"0.0.0-sample","source":"manual_config","content_digest":"966ea97976f1faeca8704c25aac5582a9e0c4cdaad28bdfaccba3c134e634450","connector":{"name":"sample-calendar","kind":"mcp","config":{"url":"https://calendar.example.com/mcp","headers":{"Authorization":"[REDACTED]"}},"redacted_fields":["headers.Authorization"]}}"#,
    answers: &[
        ("allow", r#"{"decision":"allow"}"#),
        ("block", r#"{"decision":"block","reason":"Your reason."}"#),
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
        changes: &[],
    },
    neutral: CannedAnswer {
        name: "allow",
        literals: r#"{"decision":"allow"}"#,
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
                    english: "The policy check failed, so this connector was not added (ref {id}).",
                    chinese: "策略检查失败，未添加此连接器（编号 {id}）。",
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
    ],
    request: &REQUEST,
    strict_request: &STRICT_REQUEST,
    response: &RESPONSE,
};

static REQUEST: Shape = Shape::open(
    &[
        Field::required("hook_event_name", Shape::one_of(&["ConnectorAdded"])),
        Field::required("request_id", Shape::STRING),
        Field::required("user_id", Shape::STRING),
        Field::optional(
            "app_version",
            Shape {
                nullable: true,
                ..Shape::STRING
            },
        ),
        Field::required("source", Shape::STRING),
        Field::required("content_digest", Shape::STRING),
        Field::required(
            "connector",
            Shape::open(
                &[
                    Field::required("name", Shape::STRING),
                    Field::required("kind", Shape::STRING),
                    Field::required("config", Shape::OBJECT),
                    Field::required("redacted_fields", Shape::array(&Shape::STRING, 0)),
                ],
            ),
        ),
    ],
);

static STRICT_REQUEST: Shape = Shape::closed(
    &[
        Field::required("hook_event_name", Shape::one_of(&["ConnectorAdded"])),
        Field::required("request_id", Shape::STRING),
        Field::required("user_id", Shape::STRING),
        Field::required("app_version", Shape::STRING),
        Field::required(
            "source",
            Shape::one_of(&["marketplace", "local_import", "manual_config", "console"]),
        ),
        Field::required(
            "content_digest",
            Shape::string(64, Some(64), Some(&patterns::PATTERN_1)),
        ),
        Field::required(
            "connector",
            Shape::closed(
                &[
                    Field::required("name", Shape::STRING),
                    Field::required("kind", Shape::one_of(&["mcp", "builtin"])),
                    Field::required("config", Shape::OBJECT),
                    Field::required("redacted_fields", Shape::array(&Shape::STRING, 0)),
                ],
            ),
        ),
    ],
);

static RESPONSE: Shape = Shape::union(
    "decision",
    &[
        Shape::closed(&[Field::required("decision", Shape::one_of(&["allow"]))]),
        Shape::closed(
            &[
                Field::required("decision", Shape::one_of(&["block"])),
                Field::required(
                    "reason",
                    Shape::string(0, None, Some(&patterns::NON_BLANK)),
                ),
            ],
        ),
    ],
);
