// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::protocol::tool_info::{
    Access, ArgumentInfo, ResultInfo, Role, ShellKind, ToolInfo,
};

pub(crate) static TOOLS: &[ToolInfo] = &[
    ToolInfo {
        names: &[
            "Bash",
            "mcp__workspace__bash",
            "mcp__qw-builtin__mcp_workspace_bash",
            "mcp__qw-builtin__mcp__workspace__bash",
            "run_in_terminal",
            "run_shell_command",
        ],
        access: Access::Runs,
        shell: Some(ShellKind::Posix),
        arguments: &[
            ArgumentInfo {
                names: &["command"],
                is_required: true,
                role: Some(Role::Command),
            },
            ArgumentInfo {
                names: &["description"],
                is_required: false,
                role: None,
            },
            ArgumentInfo {
                names: &["timeout"],
                is_required: false,
                role: None,
            },
            ArgumentInfo {
                names: &["run_in_background", "is_background"],
                is_required: false,
                role: None,
            },
            ArgumentInfo {
                names: &["dir_path", "directory"],
                is_required: false,
                role: Some(Role::Path),
            },
        ],
        shown: &[],
    },
    ToolInfo {
        names: &[
            "mcp__qw-builtin__qwenwork_mcp_tool_call",
            "mcp__qw-builtin__qw_mcp_call",
            "qw_mcp_call",
            "mcp_call",
        ],
        access: Access::Wraps,
        shell: None,
        arguments: &[
            ArgumentInfo {
                names: &["toolName"],
                is_required: true,
                role: Some(Role::ToolName),
            },
            ArgumentInfo {
                names: &["arguments"],
                is_required: false,
                role: Some(Role::ToolArguments),
            },
        ],
        shown: &[],
    },
    ToolInfo {
        names: &["Edit", "edit"],
        access: Access::Writes,
        shell: None,
        arguments: &[
            ArgumentInfo {
                names: &["file_path", "filePath"],
                is_required: true,
                role: Some(Role::Path),
            },
            ArgumentInfo {
                names: &["old_string", "oldString"],
                is_required: true,
                role: None,
            },
            ArgumentInfo {
                names: &["new_string", "newString"],
                is_required: true,
                role: None,
            },
        ],
        shown: &["filePath", "oldString", "newString"],
    },
    ToolInfo {
        names: &["Glob", "glob"],
        access: Access::Reads,
        shell: None,
        arguments: &[
            ArgumentInfo {
                names: &["pattern"],
                is_required: true,
                role: Some(Role::PathPattern),
            },
            ArgumentInfo {
                names: &["path"],
                is_required: false,
                role: Some(Role::Path),
            },
        ],
        shown: &[],
    },
    ToolInfo {
        names: &["Grep", "grep_search"],
        access: Access::Reads,
        shell: None,
        arguments: &[
            ArgumentInfo {
                names: &["pattern"],
                is_required: true,
                role: None,
            },
            ArgumentInfo {
                names: &["path"],
                is_required: false,
                role: Some(Role::Path),
            },
            ArgumentInfo {
                names: &["glob", "include"],
                is_required: false,
                role: Some(Role::PathPattern),
            },
        ],
        shown: &[],
    },
    ToolInfo {
        names: &["list_directory"],
        access: Access::Reads,
        shell: None,
        arguments: &[
            ArgumentInfo {
                names: &["path"],
                is_required: true,
                role: Some(Role::Path),
            },
        ],
        shown: &[],
    },
    ToolInfo {
        names: &["NotebookEdit", "notebook_edit"],
        access: Access::Writes,
        shell: None,
        arguments: &[
            ArgumentInfo {
                names: &["notebook_path"],
                is_required: true,
                role: Some(Role::Path),
            },
            ArgumentInfo {
                names: &["new_source"],
                is_required: false,
                role: None,
            },
        ],
        shown: &[],
    },
    ToolInfo {
        names: &["PowerShell"],
        access: Access::Runs,
        shell: Some(ShellKind::PowerShell),
        arguments: &[
            ArgumentInfo {
                names: &["command"],
                is_required: true,
                role: Some(Role::Command),
            },
            ArgumentInfo {
                names: &["description"],
                is_required: false,
                role: None,
            },
        ],
        shown: &[],
    },
    ToolInfo {
        names: &["Read", "read_file", "zoom_image"],
        access: Access::Reads,
        shell: None,
        arguments: &[
            ArgumentInfo {
                names: &["file_path", "filePath", "absolute_path"],
                is_required: true,
                role: Some(Role::Path),
            },
        ],
        shown: &[],
    },
    ToolInfo {
        names: &["Skill", "skill"],
        access: Access::Other,
        shell: None,
        arguments: &[
            ArgumentInfo {
                names: &["skill"],
                is_required: true,
                role: None,
            },
        ],
        shown: &[],
    },
    ToolInfo {
        names: &["WebFetch", "web_fetch"],
        access: Access::Other,
        shell: None,
        arguments: &[
            ArgumentInfo {
                names: &["url"],
                is_required: true,
                role: Some(Role::Url),
            },
        ],
        shown: &[],
    },
    ToolInfo {
        names: &["Write", "write_file"],
        access: Access::Writes,
        shell: None,
        arguments: &[
            ArgumentInfo {
                names: &["file_path", "filePath"],
                is_required: true,
                role: Some(Role::Path),
            },
            ArgumentInfo {
                names: &["content"],
                is_required: true,
                role: None,
            },
        ],
        shown: &["type", "filePath", "content"],
    },
];

pub(crate) static RESULTS: ResultInfo = ResultInfo {
    shown: &["llmContent"],
    binary_fields: &["base64", "blob", "data"],
    media_type_fields: &["mimeType", "media_type"],
    binary_types: &[
        "audio",
        "base64",
        "image",
        "image/gif",
        "image/jpeg",
        "image/png",
        "image/webp",
    ],
};
