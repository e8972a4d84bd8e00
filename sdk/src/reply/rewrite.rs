//! The type [`Rewrite`].

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    json::Json,
    protocol::{Change, EventName, Target},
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
        let is_given = |change: &&Change| {
            Self::at(event, change.at).is_some() && response.find(change.at).is_some()
        };
        let change = event.info().rules.changes.iter().find(is_given)?;
        Self::at(event, change.at)
    }

    /// What a value at this pointer of a response replaces, if anything.
    pub(crate) fn at(event: EventName, pointer: &str) -> Option<Self> {
        let changes = event.info().rules.changes;
        match changes.iter().find(|change| change.at == pointer)?.sets {
            Target::Prompt => Some(Self::Prompt),
            Target::ToolInput => Some(Self::ToolInput),
            Target::ToolOutput | Target::McpToolOutput => Some(Self::ToolOutput),
            Target::Context | Target::FirstTurn => None,
        }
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
