//! Picks the hooks that apply to a request.

use std::collections::HashSet;

use super::{groups::Config, lint::Warning};
use crate::{generated::config::Hook, json::Json, protocol::EventName, values::Matcher};

/// One event's configuration, with its matchers compiled.
#[derive(Debug)]
pub(crate) struct Selector {
    config: Config,
    event: EventName,
    matchers: Vec<Result<Matcher, String>>,
    lint: Vec<Warning>,
}

impl Selector {
    pub(crate) fn new(config: Config, event: EventName) -> Self {
        Self {
            matchers: config.matchers(event),
            lint: config.lint(event),
            config,
            event,
        }
    }

    /// The matching hooks in order, and warnings on matchers that did not do what they seem to.
    pub(crate) fn select(&self, request: &Json) -> (Vec<&Hook>, Vec<String>) {
        let field = self.event.info().matcher;
        let value = self.matched_value(request);
        let mut hooks = Vec::new();
        let mut warnings = Vec::new();
        for (index, (group, matcher)) in self.config.groups.iter().zip(&self.matchers).enumerate() {
            let is_match = matcher
                .as_ref()
                .is_ok_and(|matcher| matcher.matches(value.as_deref().unwrap_or_default()));
            if is_match {
                hooks.extend(&group.hooks);
            }
            if !is_match || field.is_none() {
                warnings.extend(self.warnings_on_matcher(index));
            }
        }
        if let (Some(field), Some(value), []) = (field, value, hooks.as_slice()) {
            warnings.push(format!(
                "no matcher matches the {field} {value:?}, so no hook was called"
            ));
        }
        if !self.event.info().runs_in_order() && has_repeated_url(&hooks) {
            let warning = "a URL matches twice, and is called once, with the first one's headers \
                           and timeout";
            warnings.push(warning.to_owned());
        }
        (hooks, warnings)
    }

    /// Finding the value means scanning the body, so this is `None` unless a matcher needs it.
    fn matched_value(&self, request: &Json) -> Option<String> {
        let field = self.event.info().matcher?;
        if self
            .matchers
            .iter()
            .all(|matcher| matches!(matcher, Ok(Matcher::Everything)))
        {
            return None;
        }
        let value = request.find(&format!("/{field}"));
        Some(value.map(|value| value.to_plain_text()).unwrap_or_default())
    }

    fn warnings_on_matcher(&self, index: usize) -> Vec<String> {
        let pointer = format!("/{index}/matcher");
        if let Err(error) = &self.matchers[index] {
            return vec![format!("{pointer}: invalid, so it never matches: {error}")];
        }
        let lint = self
            .lint
            .iter()
            .filter(|warning| warning.pointer == pointer);
        lint.map(Warning::to_string).collect()
    }
}

fn has_repeated_url(hooks: &[&Hook]) -> bool {
    let mut urls = HashSet::new();
    hooks.len() > 1 && hooks.iter().any(|hook| !urls.insert(&hook.url))
}
