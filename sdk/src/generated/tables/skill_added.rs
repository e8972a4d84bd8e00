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
    name: "SkillAdded",
    slug: "skill-added",
    description: "A skill is about to be installed. The request holds every file, and exactly those files are installed afterwards. Editing folders on disk may bypass this event.",
    family: Family::Approval,
    default_timeout: Duration::from_secs(10),
    suggested_timeout: Duration::from_secs(120),
    matcher: Some("hook_event_name"),
    matcher_values: &["SkillAdded"],
    loop_guard: None,
    if_it_proceeds: "the skill installs",
    if_blocked: Some("the skill is not installed"),
    sample: r#"{"hook_event_name":"SkillAdded","request_id":"sample-request","user_id":"sample-user","app_version":"0.0.0-sample","source":"local_import","content_digest":"002d0a0d268cbded7a86b2334d063b2a78acb6f76d3454fb0d9f18790a99a9c6","skill":{"name":"sample-agenda","version":"1.0","files":[{"path":"SKILL.md","encoding":"base64","content":"LS0tCm5hbWU6IHNhbXBsZS1hZ2VuZGEKLS0tCldyaXRlIGFnZW5kYXMuCg=="}]}}"#,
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
                    english: "The policy check failed, so this skill was not installed (ref {id}).",
                    chinese: "策略检查失败，未安装此技能（编号 {id}）。",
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
        Field::required("hook_event_name", Shape::one_of(&["SkillAdded"])),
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
            "skill",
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
        Field::required("hook_event_name", Shape::one_of(&["SkillAdded"])),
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
            "skill",
            Shape::closed(
                &[
                    Field::required("name", Shape::STRING),
                    Field::optional("version", Shape::STRING),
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
