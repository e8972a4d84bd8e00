//! Finds configuration that is valid but surprising.

use std::{collections::HashSet, fmt};

use serde::Serialize;

use super::{
    Config, Hook, Matcher, TIMEOUT_HEADER,
    secrets::{is_credential_name, is_loopback},
};
use crate::{
    EventName,
    helpers::MCP_PREFIX,
    protocol::{KNOWN_TOOLS, SHELL_TOOLS},
    validate::nearest,
};

/// Nobody means to wait a quarter of an hour, and people often write a second as 1000.
const MILLISECONDS_LIKELY: f64 = 1000.0;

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

pub(super) fn lint(config: &Config, event: EventName) -> Vec<Warning> {
    let mut warnings = Vec::new();
    let mut warn = |pointer: String, message: String| warnings.push(Warning { pointer, message });
    let matchers = config.matchers(event);
    let is_covered = |tool: &&str| {
        matchers
            .iter()
            .flatten()
            .any(|matcher| matcher.matches(tool))
    };
    let missed_shells: Vec<_> = SHELL_TOOLS
        .iter()
        .copied()
        .filter(|tool| !is_covered(tool))
        .collect();
    let mut urls = HashSet::new();
    for (group_index, (group, matcher)) in config.groups.iter().zip(&matchers).enumerate() {
        if let (Some(pattern), Ok(matcher)) = (
            group
                .matcher
                .as_deref()
                .filter(|text| !matches!(*text, "" | "*")),
            matcher,
        ) {
            let messages = matcher_warnings(pattern, matcher, event, &missed_shells);
            messages
                .into_iter()
                .for_each(|message| warn(format!("/{group_index}/matcher"), message));
        }
        for (hook_index, hook) in group.hooks.iter().enumerate() {
            let repeated = (!urls.insert(&hook.url)).then(|| ("/url", repeated_url(event)));
            for (field, message) in [timeout(hook, event), exposed_credentials(hook), repeated]
                .into_iter()
                .flatten()
            {
                warn(format!("/{group_index}/hooks/{hook_index}{field}"), message);
            }
        }
    }
    warnings
}

fn timeout(hook: &Hook, event: EventName) -> Option<(&'static str, String)> {
    let (default, suggested) = (
        event.info().default_timeout.as_secs(),
        event.info().suggested_timeout.as_secs(),
    );
    let announced = hook
        .announced_timeout()
        .and_then(|value| value.parse::<f64>().ok());
    match hook.timeout {
        Some(seconds) if seconds >= MILLISECONDS_LIKELY => Some((
            "/timeout",
            format!(
                "the unit is seconds, not milliseconds; did you mean {}?",
                seconds / 1000.0
            ),
        )),
        None if default > suggested => Some((
            "",
            format!(
                "with no timeout, a hung service holds the user up for {default} s; set {suggested}"
            ),
        )),
        _ if announced > Some(hook.timeout_on(event).as_secs_f64()) => Some((
            "",
            format!(
                "the {TIMEOUT_HEADER} header exceeds the timeout, so a refusal may come too late"
            ),
        )),
        _ => None,
    }
}

fn exposed_credentials(hook: &Hook) -> Option<(&'static str, String)> {
    let url = hook
        .url
        .parse()
        .ok()
        .filter(|url| url.scheme() == "http" && !is_loopback(url))?;
    let in_headers = hook
        .header_pairs()
        .any(|(name, _)| is_credential_name(name));
    let in_url = !url.username().is_empty()
        || url.password().is_some()
        || url.query_pairs().any(|(name, _)| is_credential_name(&name));
    (in_headers || in_url).then(|| {
        (
            "/url",
            "credentials go to another host over plain HTTP; use https".to_owned(),
        )
    })
}

fn repeated_url(event: EventName) -> String {
    let effect = if event.info().runs_in_order() {
        "it is called each time that it matches"
    } else {
        "where both match it is called once, with the first one's headers and timeout"
    };
    format!("this URL is repeated: {effect}")
}

fn matcher_warnings(
    pattern: &str,
    matcher: &Matcher,
    event: EventName,
    missed_shells: &[&str],
) -> Vec<String> {
    let Some(field) = event.info().matcher else {
        return vec![format!(
            "{event} ignores the matcher, so these hooks always run; filter in the service"
        )];
    };
    let listed = event.info().matcher_values;
    if listed == [event.as_str()] {
        let message = format!(
            "the matcher is tested on the name {event}, not on content, so these hooks never run; remove it"
        );
        return (!matcher.matches(event.as_str()))
            .then_some(message)
            .into_iter()
            .collect();
    }
    // Of the fields that matchers see, only a tool's name has no list of values.
    let is_tool = listed.is_empty();
    let known = if is_tool {
        [KNOWN_TOOLS, SHELL_TOOLS].concat()
    } else {
        listed.to_vec()
    };
    let mut messages: Vec<String> = match matcher {
        Matcher::Names(names) => names
            .iter()
            .filter_map(|name| misnamed(name, field, &known, is_tool))
            .collect(),
        _ => unmatched_regex(pattern, matcher, field, &known, is_tool)
            .into_iter()
            .collect(),
    };
    if is_tool && !missed_shells.is_empty() && SHELL_TOOLS.iter().any(|tool| matcher.matches(tool))
    {
        messages.push(format!(
            "shell commands also run as {}, which no matcher here covers",
            missed_shells.join(", ")
        ));
    }
    messages
}

fn misnamed(name: &str, field: &str, known: &[&str], is_tool: bool) -> Option<String> {
    if known.contains(&name) {
        return None;
    }
    if let Some(server) = name
        .strip_prefix(MCP_PREFIX)
        .map(|rest| rest.trim_end_matches('_'))
        .filter(|rest| !rest.contains("__"))
    {
        let prefix = if server.is_empty() {
            MCP_PREFIX.to_owned()
        } else {
            format!("{MCP_PREFIX}{server}__")
        };
        return Some(format!(
            "{name:?} is an exact name, not a prefix; write \"{prefix}.*\" for those tools"
        ));
    }
    match nearest(name, known.iter().copied()) {
        Some(meant) if meant.eq_ignore_ascii_case(name) => Some(wrong_case(meant)),
        // There are more tools than we know of, so another name is no sign of a mistake.
        _ if is_tool => None,
        Some(meant) => Some(format!(
            "{name:?} is no documented {field}; did you mean {meant:?}?"
        )),
        None => Some(format!(
            "{name:?} is no documented {field}: those are {}",
            known.join(", ")
        )),
    }
}

fn unmatched_regex(
    pattern: &str,
    matcher: &Matcher,
    field: &str,
    known: &[&str],
    is_tool: bool,
) -> Option<String> {
    if known.iter().any(|value| matcher.matches(value)) {
        return None;
    }
    let folded = regress::Regex::with_flags(pattern, "i").ok()?;
    match known.iter().find(|value| folded.find(value).is_some()) {
        Some(meant) => Some(wrong_case(meant)),
        None if is_tool => pattern.contains([' ', ',']).then(|| {
            format!("the matcher is tested on {field} alone, which has no spaces or commas; join names with |")
        }),
        None => Some(format!("this matches no documented {field}: those are {}", known.join(", "))),
    }
}

fn wrong_case(meant: &str) -> String {
    format!("matchers are case-sensitive; did you mean {meant:?}?")
}
