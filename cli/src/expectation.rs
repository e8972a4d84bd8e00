//! What `send --expect` and a test case can expect.

use clap::ValueEnum;
use qwenwork_hooks::Outcome;
use serde::{Deserialize, Serialize};

/// A failure meets none but `failure`, whatever the client then does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Expectation {
    Proceed,
    Allow,
    Ask,
    Block,
    Stop,
    Abort,
    /// The prompt, the arguments or the result is replaced, and the call goes on
    Rewrite,
    /// The service gives no verdict of its policy
    Failure,
}

impl Expectation {
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Proceed | Self::Rewrite => Some(Outcome::Proceed),
            Self::Allow => Some(Outcome::Allow),
            Self::Ask => Some(Outcome::Ask),
            Self::Block => Some(Outcome::Block),
            Self::Stop => Some(Outcome::Stop),
            Self::Abort => Some(Outcome::Abort),
            Self::Failure => None,
        }
    }

    pub fn as_str(self) -> &'static str {
        match (self, self.outcome()) {
            (Self::Rewrite, _) => "rewrite",
            (_, Some(outcome)) => outcome.as_str(),
            (_, None) => "failure",
        }
    }
}
