//! A row of the event table. The generator fills these in from the spec.

use std::time::Duration;

use crate::{Family, Outcome, answer::Canned, validate::shape::Shape};

/// What the spec says about one event. Get it from [`EventName::info`](crate::EventName::info).
#[derive(Debug)]
pub struct EventInfo {
    /// The name on the wire, such as `PreToolUse`.
    pub name: &'static str,
    /// The last segment of the event's URL, such as `pre-tool-use`.
    pub slug: &'static str,
    /// When the event comes, and what a reply can do.
    pub description: &'static str,
    /// The group of events that it belongs to.
    pub family: Family,
    /// How long the client waits for a hook that sets no timeout.
    pub default_timeout: Duration,
    /// The timeout that generated configuration asks for.
    pub suggested_timeout: Duration,
    /// The request field that matchers are tested on. With `None` they are ignored.
    pub matcher: Option<&'static str>,
    /// The values that the guides list for that field.
    pub matcher_values: &'static [&'static str],
    /// The request field that is true once a block has been obeyed, if blocks can loop.
    pub loop_guard: Option<&'static str>,
    /// What happens if no hook objects, such as "the skill installs".
    pub if_it_proceeds: &'static str,
    /// What happens after a block, if a reply can block at all.
    pub if_blocked: Option<&'static str>,
    /// A harmless request, as JSON text.
    pub sample: &'static str,
    /// Each answer's name, with an example as JSON text.
    pub answers: &'static [(&'static str, &'static str)],
    pub(crate) rules: Rules,
    pub(crate) neutral: Canned,
    pub(crate) on_failure: Canned,
    pub(crate) hints: &'static [(&'static str, &'static str)],
    pub(crate) request: &'static Shape,
    pub(crate) strict_request: &'static Shape,
    pub(crate) response: &'static Shape,
}

impl EventInfo {
    /// Whether a service refuses this event when it fails, rather than letting it go on.
    pub fn fails_closed(&self) -> bool {
        self.on_failure.name != self.neutral.name
    }

    /// Whether hooks run one after another, rather than all at once.
    pub fn runs_in_order(&self) -> bool {
        self.rules.ordering == Ordering::Sequential
    }
}

/// How the client runs an event's hooks and reads their replies.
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
