//! Finds configuration that is valid but surprising.

mod hooks;
mod matchers;

use std::{collections::HashSet, fmt};

use serde::Serialize;

use super::groups::Config;
use crate::protocol::EventName;

/// Something in a valid configuration that its author is unlikely to want.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Warning {
    /// A JSON pointer to the value in question.
    pub pointer: String,
    /// What happens, and what to write instead.
    pub message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.pointer, self.message)
    }
}

impl Config {
    /// Finds what is valid for `event`, but is unlikely to do what its author meant.
    pub fn lint(&self, event: EventName) -> Vec<Warning> {
        let matchers = self.matchers(event);
        let covered_tools = matchers::covered_tools(&matchers);
        let mut warnings = Vec::new();
        let mut urls = HashSet::new();
        for (group_index, group) in self.groups.iter().enumerate() {
            let pattern = group.matcher.as_deref().unwrap_or_default();
            if let Ok(matcher) = &matchers[group_index] {
                for message in matchers::warnings(pattern, matcher, &covered_tools, event) {
                    warnings.push(Warning {
                        pointer: format!("/{group_index}/matcher"),
                        message,
                    });
                }
            }
            for (hook_index, hook) in group.hooks.iter().enumerate() {
                let is_repeated = !urls.insert(&hook.url);
                for Warning { pointer, message } in hooks::warnings(hook, event, is_repeated) {
                    let pointer = format!("/{group_index}/hooks/{hook_index}{pointer}");
                    warnings.push(Warning { pointer, message });
                }
            }
        }
        warnings
    }
}
