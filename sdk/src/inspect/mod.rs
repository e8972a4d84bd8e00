//! The parts of a policy: what a command runs, where a path leads, and which text is sensitive.
//! Needs the `inspect` feature.
//!
//! | To learn | Start from |
//! |---|---|
//! | What a shell call runs | [`PreToolUse::script`](crate::events::PreToolUse::script), a [`Script`] |
//! | Which files a tool touches | [`PreToolUse::paths`](crate::events::PreToolUse::paths), each a [`ClientPath`] |
//! | Where text holds personal data or keys | [`Detector`] |
//! | What a connector reaches and starts | [`Connector::hosts`](crate::events::Connector::hosts) and [`Connector::script`](crate::events::Connector::script) |
//!
//! Reading a command is no sandbox. It catches an agent's mistakes, but `python -c` can do anything.

mod calls;
mod connector;
mod documents;
mod globs;
mod path;
mod sensitive;
mod shell;

pub use self::{
    documents::line_that_runs_download,
    globs::Globs,
    path::ClientPath,
    sensitive::{Detector, Finding, Kind},
    shell::{Command, Direction, Redirection, Script, Shell, Unknown, Word},
};

/// A glob, a regex or a list of words that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("invalid pattern: {0}")]
pub struct PatternError(String);

impl PatternError {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// Compiles one of our own patterns.
fn regex(pattern: &str) -> regex::Regex {
    regex::Regex::new(pattern).expect("a valid regex")
}
