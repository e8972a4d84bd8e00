//! The type [`Rewrite`].

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    json::Json,
    protocol::{EventName, Target},
};

/// What an answer replaces. A rewrite alone has the outcome `Proceed`, and still changes what happens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rewrite {
    /// The user's message.
    Prompt,
    /// A tool's arguments.
    ToolInput,
    /// A tool's result.
    ToolOutput,
}

impl Rewrite {
    /// What a valid response to `event` replaces, if anything.
    pub fn of(event: EventName, response: &Json) -> Option<Self> {
        // Most answers say nothing at all.
        if response.as_bytes() == "{}" {
            return None;
        }
        event.info().rules.changes.iter().find_map(|change| {
            let rewrite = match change.sets {
                Target::Prompt => Self::Prompt,
                Target::ToolInput => Self::ToolInput,
                Target::ToolOutput | Target::McpToolOutput => Self::ToolOutput,
                Target::Context | Target::FirstTurn => return None,
            };
            response.find(change.at).map(|_| rewrite)
        })
    }

    /// The name that logs, metrics and journals use.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Prompt => "prompt",
            Self::ToolInput => "tool_input",
            Self::ToolOutput => "tool_output",
        }
    }
}

impl fmt::Display for Rewrite {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}
