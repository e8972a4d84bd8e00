// Generated from spec/ by `cargo codegen`. Do not edit.

use std::time::Duration;
use crate::generated::names::Family;
use crate::generated::tables::patterns;
use crate::protocol::{
    CannedAnswer, EventInfo, InvalidReply, LocalText, MatcherSyntax, Ordering, Outcome,
    PlainReply, Rules, Verdict,
};
use crate::schema::{Field, Format, Shape};

pub(super) static INFO: EventInfo = EventInfo {
    name: "ExpertSuiteAdded",
    slug: "expert-suite-added",
    description: "An expert suite, which the guide also calls a plugin, is about to be installed. The request holds every file, and none of its scripts has run. Editing folders on disk may bypass this event.",
    family: Family::Approval,
    default_timeout: Duration::from_secs(10),
    suggested_timeout: Duration::from_secs(120),
    matcher: Some("hook_event_name"),
    matcher_values: &["ExpertSuiteAdded"],
    loop_guard: None,
    if_it_proceeds: "the expert suite installs",
    if_blocked: Some("the expert suite is not installed"),
    sample: r#"{"hook_event_name":"ExpertSuiteAdded","request_id":"sample-request","user_id":"sample-user","app_version":"0.0.0-sample","source":"marketplace","content_digest":"c50f9ee948b02877f5dacfaee6b72f76d832da2360cf2625d4f844fc2045a0b3","expert_suite":{"name":"sample-office","version":"2.1","manifest":{"name":"sample-office","version":"2.1"},"files":[{"path":".qoder-plugin/plugin.json","encoding":"base64","content":"eyJuYW1lIjoic2FtcGxlLW9mZmljZSIsInZlcnNpb24iOiIyLjEifQ=="}]}}"#,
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
                    english: "The policy check failed, so this expert suite was not installed (ref {id}).",
                    chinese: "策略检查失败，未安装此专家套件（编号 {id}）。",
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
        Field::required("hook_event_name", Shape::one_of(&["ExpertSuiteAdded"])),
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
            "expert_suite",
            Shape::open(
                &[
                    Field::required("name", Shape::STRING),
                    Field::optional(
                        "version",
                        Shape {
                            nullable: true,
                            ..Shape::STRING
                        },
                    ),
                    Field::required("manifest", Shape::OBJECT),
                    Field::required(
                        "files",
                        Shape::array(
                            &Shape::open(
                                &[
                                    Field::required(
                                        "path",
                                        Shape {
                                            format: Some(Format::PackagePath),
                                            ..Shape::STRING
                                        },
                                    ),
                                    Field::required("encoding", Shape::one_of(&["base64"])),
                                    Field::required(
                                        "content",
                                        Shape {
                                            format: Some(Format::Base64),
                                            ..Shape::STRING
                                        },
                                    ),
                                ],
                            ),
                            0,
                        ),
                    ),
                ],
            ),
        ),
    ],
);

static STRICT_REQUEST: Shape = Shape::closed(
    &[
        Field::required("hook_event_name", Shape::one_of(&["ExpertSuiteAdded"])),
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
            "expert_suite",
            Shape::closed(
                &[
                    Field::required("name", Shape::STRING),
                    Field::optional("version", Shape::STRING),
                    Field::required("manifest", Shape::OBJECT),
                    Field::required(
                        "files",
                        Shape::array(
                            &Shape::closed(
                                &[
                                    Field::required(
                                        "path",
                                        Shape {
                                            format: Some(Format::PackagePath),
                                            ..Shape::STRING
                                        },
                                    ),
                                    Field::required("encoding", Shape::one_of(&["base64"])),
                                    Field::required(
                                        "content",
                                        Shape {
                                            format: Some(Format::Base64),
                                            ..Shape::STRING
                                        },
                                    ),
                                ],
                            ),
                            0,
                        ),
                    ),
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
