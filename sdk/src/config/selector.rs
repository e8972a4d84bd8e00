//! Picks the hooks that apply to a request.

use std::collections::HashSet;

use super::{Config, Hook, Matcher, Warning};
use crate::{EventName, Json};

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
        // Finding the field means scanning the body, which most configurations can do without.
        let is_needed = self
            .matchers
            .iter()
            .any(|matcher| !matches!(matcher, Ok(Matcher::Everything)));
        let value = field
            .filter(|_| is_needed)
            .and_then(|field| request.pointer(&format!("/{field}")));
        let value = value.map(|value| value.to_plain_text()).unwrap_or_default();

        let (mut hooks, mut warnings) = (Vec::new(), Vec::new());
        for (index, (group, matcher)) in self.config.groups.iter().zip(&self.matchers).enumerate() {
            let is_match = matcher
                .as_ref()
                .is_ok_and(|matcher| matcher.matches(&value));
            if is_match {
                hooks.extend(&group.hooks);
            }
            if !is_match || field.is_none() {
                let pointer = format!("/{index}/matcher");
                warnings.extend(
                    matcher
                        .as_ref()
                        .err()
                        .map(|error| format!("{pointer}: invalid, so it never matches: {error}")),
                );
                warnings.extend(
                    self.lint
                        .iter()
                        .filter(|warning| warning.pointer == pointer)
                        .map(Warning::to_string),
                );
            }
        }
        if let Some(field) = field.filter(|_| hooks.is_empty() && is_needed) {
            warnings.push(format!(
                "no matcher matches the {field} {value:?}, so no hook was called"
            ));
        }
        let mut urls = HashSet::new();
        if hooks.len() > 1
            && !self.event.info().runs_in_order()
            && !hooks.iter().all(|hook| urls.insert(&hook.url))
        {
            warnings.push(
                "a URL matches twice, and is called once, with the first one's headers and timeout"
                    .to_owned(),
            );
        }
        (hooks, warnings)
    }
}
