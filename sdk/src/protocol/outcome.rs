//! The type [`Outcome`].

use std::fmt;

use serde::{Deserialize, Serialize};

/// What becomes of an operation. Of several outcomes, the greatest applies.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[expect(
    clippy::exhaustive_enums,
    reason = "a wildcard arm would take a new kind of refusal for a pass"
)]
pub enum Outcome {
    /// Nothing objected.
    #[default]
    Proceed,
    /// A tool call was approved outright.
    Allow,
    /// The user has to confirm a tool call.
    Ask,
    /// The operation is refused. For Stop that means "keep working", and for PostToolUse error feedback.
    Block,
    /// The agent stops running.
    Stop,
    /// The client itself gave up on the operation. No reply can cause this.
    Abort,
}

impl Outcome {
    /// Every outcome, from the least to the greatest.
    pub const ALL: [Self; 6] = [
        Self::Proceed,
        Self::Allow,
        Self::Ask,
        Self::Block,
        Self::Stop,
        Self::Abort,
    ];

    /// The name that logs and JSON output use.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Proceed => "proceed",
            Self::Allow => "allow",
            Self::Ask => "ask",
            Self::Block => "block",
            Self::Stop => "stop",
            Self::Abort => "abort",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}
