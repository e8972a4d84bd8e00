//! Helpers for the events that hold a tool call. One that cannot read what it was asked for returns an error,
//! never "nothing there".

use serde::{Deserialize, Serialize};

use crate::{
    answer::Answer,
    generated::events::{McpContext, PostToolUse, PreToolUse},
    json::JsonError,
    protocol::SHELL_TOOLS,
};

pub(crate) const MCP_PREFIX: &str = "mcp__";

/// A tool of an MCP server.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(
    clippy::exhaustive_structs,
    reason = "a policy writes one out to compare with"
)]
pub struct McpTool<'a> {
    /// The server's name.
    pub server: &'a str,
    /// The tool's name within that server.
    pub tool: &'a str,
}

macro_rules! tool_call_helpers {
    ($($event:ty),*) => {$(
        /// Reading the tool call.
        impl $event {
            /// The command, if the tool is a shell under any name in [`SHELL_TOOLS`].
            ///
            /// A shell call whose `command` is missing or is no string is an error. On Windows,
            /// even `Bash` may hand the command to PowerShell.
            pub fn shell_command(&self) -> Result<Option<String>, JsonError> {
                let is_shell = is_shell(&self.tool_name) || self.original_request_name.as_deref().is_some_and(is_shell);
                is_shell.then(|| self.tool_input.require("command").map_err(in_tool_input)).transpose()
            }

            /// The server and tool, if this is an MCP call: from `mcp_context`, or else from a
            /// name such as `mcp__crm__find`.
            pub fn mcp_tool(&self) -> Result<Option<McpTool<'_>>, JsonError> {
                mcp_tool(&self.tool_name, self.mcp_context.as_ref())
            }

            /// The tool's arguments as your own type.
            pub fn arguments<'a, T: Deserialize<'a>>(&'a self) -> Result<T, JsonError> {
                self.tool_input.parse().map_err(in_tool_input)
            }
        }
    )*};
}

tool_call_helpers!(PreToolUse, PostToolUse);

impl PreToolUse {
    /// Changes one argument and keeps the others, without approving the call.
    pub fn rewrite_argument(
        &self,
        name: &str,
        value: impl Serialize,
    ) -> Result<Answer<Self>, JsonError> {
        Ok(self.rewrite(self.tool_input.with(name, value)?))
    }
}

fn is_shell(name: &str) -> bool {
    SHELL_TOOLS
        .iter()
        .any(|shell| shell.eq_ignore_ascii_case(name))
}

fn mcp_tool<'a>(
    name: &'a str,
    context: Option<&'a McpContext>,
) -> Result<Option<McpTool<'a>>, JsonError> {
    if let Some(context) = context {
        return Ok(Some(McpTool {
            server: &context.server_name,
            tool: &context.tool_name,
        }));
    }
    let Some(rest) = name.strip_prefix(MCP_PREFIX) else {
        return Ok(None);
    };
    match rest.split_once("__") {
        Some((server, tool)) if !server.is_empty() && !tool.is_empty() => {
            Ok(Some(McpTool { server, tool }))
        }
        _ => Err(JsonError::new("expected mcp__SERVER__TOOL").within("tool_name")),
    }
}

fn in_tool_input(error: JsonError) -> JsonError {
    error.within("tool_input")
}
