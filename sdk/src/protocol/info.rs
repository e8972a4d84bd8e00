//! A row of the event table. The generator fills these in from the spec.

use std::time::Duration;

use super::{
    canned::CannedAnswer,
    rules::{Ordering, Rules},
};
use crate::{generated::names::Family, schema::Shape};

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
    pub(crate) neutral: CannedAnswer,
    pub(crate) on_failure: CannedAnswer,
    pub(crate) hints: &'static [(&'static str, &'static str)],
    pub(crate) request: &'static Shape,
    pub(crate) strict_request: &'static Shape,
    pub(crate) response: &'static Shape,
}

impl EventInfo {
    /// Whether its matchers are tested on a tool's name.
    pub fn matches_tools(&self) -> bool {
        // Of the fields that matchers see, only a tool's name has no list of values.
        self.matcher.is_some() && self.matcher_values.is_empty()
    }

    /// Whether a service refuses this event when it fails, rather than letting it go on.
    pub fn fails_closed(&self) -> bool {
        self.on_failure.name != self.neutral.name
    }

    /// Whether hooks run one after another, rather than all at once.
    pub fn runs_in_order(&self) -> bool {
        self.rules.ordering == Ordering::Sequential
    }
}
