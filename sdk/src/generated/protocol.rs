// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::runtime::*;

/// The version of the spec that this crate was generated from.
pub const VERSION: &str = "1.0.0";

/// The most content that a client puts into one package snapshot, in bytes.
pub const MAX_SNAPSHOT_BYTES: u64 = 20971520;

/// The most files that a client puts into one package snapshot.
pub const MAX_SNAPSHOT_FILES: usize = 5000;

/// The names under which a tool runs a shell command.
pub const SHELL_TOOLS: &[&str] = &[
    "Bash",
    "PowerShell",
    "mcp__workspace__bash",
    "mcp__qw-builtin__mcp_workspace_bash",
    "mcp__qw-builtin__mcp__workspace__bash",
    "run_shell_command",
];

/// The headers that a client sends unless a hook overrides them.
pub const DEFAULT_HEADERS: &[(&str, &str)] = &[
    ("Content-Type", "application/json"),
    ("Accept", "application/json"),
];

/// The file whose front matter names a skill.
pub const SKILL_FILE: &str = "SKILL.md";

/// Where an expert suite's manifest may lie. The first that exists counts.
pub const MANIFEST_FILES: &[&str] = &[
    ".qoder-plugin/plugin.json",
    ".claude-plugin/plugin.json",
];

/// A valid configuration, as JSON text.
pub const CONFIG_EXAMPLE: &str = r#"[{"matcher":"Write|Edit","hooks":[{"type":"http","url":"https://policy.example.com/pre-tool-use","timeout":10,"headers":{"Authorization":"Bearer replace-me"}}]}]"#;

pub(crate) const KNOWN_TOOLS: &[&str] = &["Write", "Edit", "Read", "Glob", "Grep"];

/// The request field that names the event.
pub const NAME_FIELD: &str = "hook_event_name";

#[cfg(feature = "server")]
pub(crate) const UNIDENTIFIED_FAILURE: &str = r#"{"decision":"block","reason":"The policy service could not read this request (ref {id})."}"#;

pub(crate) const CONFIG_HINTS: &[(&str, &str)] = &[
    (
        "command",
        "The console runs no commands. Put the logic in a service and give its \"url\".",
    ),
    ("async", "Remove it. HTTP hooks have no asynchronous mode."),
];

pub(crate) static CONFIG: Shape = Shape::array(
        &Shape::closed(
            &[
                Field::optional("matcher", Shape::STRING.format(Format::Matcher)),
                Field::required(
                    "hooks",
                    Shape::array(
                        &Shape::closed(
                            &[
                                Field::required(
                                    "type",
                                    Shape::one_of(&["http"])
                                        .hint(
                                            "The console runs HTTP hooks only. Put the logic in a service, and write \"type\": \"http\" with its \"url\".",
                                        ),
                                ),
                                Field::required(
                                    "url",
                                    Shape::string(0, None, Some(&protocol::PATTERN_2))
                                        .secret()
                                        .format(Format::Url)
                                        .hint(
                                            "Write the whole URL, starting with http:// or https://.",
                                        ),
                                ),
                                Field::optional(
                                    "timeout",
                                    Shape::number(false, Some(0.0))
                                        .hint(
                                            "Write the seconds as a number without quotes, such as 10.",
                                        ),
                                ),
                                Field::optional(
                                    "headers",
                                    Shape::map(&Shape::STRING.secret())
                                        .secret()
                                        .format(Format::Headers),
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
    .hint(
        "The console wants the bare array of groups for one event. Select the event there, and put no \"hooks\" or event-name object around the array.",
    );
pub(crate) static NON_BLANK: Pattern = Pattern::new(
    "[^\t\n\u{b}\u{c}\r \u{85}\u{a0}\u{1680}\u{2000}-\u{200a}\u{2028}\u{2029}\u{202f}\u{205f}\u{3000}\u{feff}]",
    "text that is not blank",
);

pub(crate) static PATTERN_1: Pattern = Pattern::new(
    "^[0-9a-fA-F]{64}$",
    "text that matches ^[0-9a-fA-F]{64}$",
);

pub(crate) static PATTERN_2: Pattern = Pattern::new(
    "^[Hh][Tt][Tt][Pp][Ss]?://[^/?# ]",
    "an http or https URL",
);
