//! How the client runs an event's hooks and reads their replies. `spec/schema/` explains each word.

use super::outcome::Outcome;

#[derive(Debug)]
pub(crate) struct Rules {
    pub(crate) ordering: Ordering,
    pub(crate) matcher_syntax: MatcherSyntax,
    pub(crate) empty: PlainReply,
    pub(crate) text: PlainReply,
    pub(crate) invalid: InvalidReply,
    pub(crate) lenient: Option<Leniency>,
    /// Strongest first.
    pub(crate) verdicts: &'static [Verdict],
    pub(crate) changes: &'static [Change],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ordering {
    Parallel,
    Sequential,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MatcherSyntax {
    NamesOrRegex,
    Regex,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PlainReply {
    Allow,
    Context,
    Invalid,
    Neutral,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum InvalidReply {
    Reject,
    Skip,
}

#[derive(Debug)]
pub(crate) struct Leniency {
    pub(crate) loose_field: &'static str,
    pub(crate) refused_values: &'static [&'static str],
    pub(crate) event_name_at: &'static str,
}

#[derive(Debug)]
pub(crate) struct Verdict {
    pub(crate) at: &'static str,
    pub(crate) is: &'static str,
    pub(crate) outcome: Outcome,
    pub(crate) reason: &'static str,
}

#[derive(Debug)]
pub(crate) struct Change {
    pub(crate) at: &'static str,
    pub(crate) sets: Target,
    /// A pointer to the request's own value.
    #[cfg_attr(
        not(feature = "client"),
        expect(dead_code, reason = "only the dispatcher has a request at hand")
    )]
    pub(crate) initial: Option<&'static str>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    Context,
    FirstTurn,
    McpToolOutput,
    Prompt,
    ToolInput,
    ToolOutput,
}
