// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::generated::names::EventName;
use crate::protocol::{CannedAnswer, EventInfo, LocalText};
use crate::schema::{Field, Format, Shape};

mod connector_added;
mod expert_suite_added;
mod notification;
mod post_compact;
mod post_tool_use;
mod pre_compact;
mod pre_tool_use;
mod pre_user_prompt_submit;
mod session_start;
mod skill_added;
mod stop;
mod user_prompt_submit;
pub(crate) mod patterns;

impl EventName {
    /// What the spec says about this event.
    pub fn info(self) -> &'static EventInfo {
        match self {
            Self::ConnectorAdded => &connector_added::INFO,
            Self::ExpertSuiteAdded => &expert_suite_added::INFO,
            Self::Notification => &notification::INFO,
            Self::PostCompact => &post_compact::INFO,
            Self::PostToolUse => &post_tool_use::INFO,
            Self::PreCompact => &pre_compact::INFO,
            Self::PreToolUse => &pre_tool_use::INFO,
            Self::PreUserPromptSubmit => &pre_user_prompt_submit::INFO,
            Self::SessionStart => &session_start::INFO,
            Self::SkillAdded => &skill_added::INFO,
            Self::Stop => &stop::INFO,
            Self::UserPromptSubmit => &user_prompt_submit::INFO,
        }
    }
}

pub(crate) static UNIDENTIFIED_FAILURE: CannedAnswer = CannedAnswer {
    name: "unidentified",
    literals: r#"{"decision":"block"}"#,
    echoes: &[],
    notices: &[
        (
            "/reason",
            LocalText {
                english: "The policy service could not read this request (ref {id}).",
                chinese: "策略服务无法读取此请求（编号 {id}）。",
            },
        ),
    ],
};

#[cfg(feature = "server")]
pub(crate) static REF_SUFFIX: LocalText = LocalText {
    english: " (ref {id})",
    chinese: "（编号 {id}）",
};

pub(crate) static CONFIG_HINTS: &[(&str, &str)] = &[
    (
        "command",
        "The console runs no commands. Put the logic in a service and give its \"url\".",
    ),
    ("async", "Remove it. HTTP hooks have no asynchronous mode."),
];

pub(crate) static CONFIG: Shape = Shape {
    hint: Some(
        "The console wants the bare array of groups for one event. Select the event there, and put no \"hooks\" or event-name object around the array.",
    ),
    ..Shape::array(
        &Shape::closed(
            &[
                Field::optional(
                    "matcher",
                    Shape {
                        format: Some(Format::Matcher),
                        ..Shape::STRING
                    },
                ),
                Field::required(
                    "hooks",
                    Shape::array(
                        &Shape::closed(
                            &[
                                Field::required(
                                    "type",
                                    Shape {
                                        hint: Some(
                                            "The console runs HTTP hooks only. Put the logic in a service, and write \"type\": \"http\" with its \"url\".",
                                        ),
                                        ..Shape::one_of(&["http"])
                                    },
                                ),
                                Field::required(
                                    "url",
                                    Shape {
                                        secret: true,
                                        format: Some(Format::Url),
                                        hint: Some(
                                            "Write the whole URL, starting with http:// or https://.",
                                        ),
                                        ..Shape::string(0, None, Some(&patterns::PATTERN_2))
                                    },
                                ),
                                Field::optional(
                                    "timeout",
                                    Shape {
                                        hint: Some(
                                            "Write the seconds as a number without quotes, such as 10.",
                                        ),
                                        ..Shape::number(false, Some(0.0))
                                    },
                                ),
                                Field::optional(
                                    "headers",
                                    Shape {
                                        secret: true,
                                        format: Some(Format::Headers),
                                        ..Shape::map(
                                            &Shape {
                                                secret: true,
                                                ..Shape::STRING
                                            },
                                        )
                                    },
                                ),
                            ],
                        ),
                        1,
                    ),
                ),
            ],
        ),
        0,
    )
};
