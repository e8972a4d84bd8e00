//! The linter's rules for a group's matcher.

use crate::{
    events::tool_call::MCP_PREFIX,
    generated::tool_table::TOOLS,
    protocol::{EventName, SHELL_TOOLS, WRAPPER_TOOLS},
    schema::nearest,
    values::Matcher,
};

/// The request field that matchers are tested on.
struct MatchedField {
    name: &'static str,
    known_values: Vec<&'static str>,
    /// There are more tools than we know of, so an unknown one is no sign of a mistake.
    is_tool: bool,
}

/// The shells and wrappers that some matcher of the whole configuration takes in.
pub(super) fn covered_tools(all_matchers: &[Result<Matcher, String>]) -> Vec<&'static str> {
    let is_covered = |tool: &&str| {
        all_matchers
            .iter()
            .flatten()
            .any(|matcher| matcher.matches(tool))
    };
    let tools = SHELL_TOOLS.iter().chain(WRAPPER_TOOLS).copied();
    tools.filter(is_covered).collect()
}

/// Other groups may cover what this one misses, which `covered_tools` tells.
pub(super) fn warnings(
    pattern: &str,
    matcher: &Matcher,
    covered_tools: &[&str],
    event: EventName,
) -> Vec<String> {
    if matches!(pattern, "" | "*") {
        return Vec::new();
    }
    let Some(field) = MatchedField::of(event) else {
        return vec![format!(
            "{event} ignores the matcher, so these hooks always run; filter in the service"
        )];
    };
    if field.known_values == [event.as_str()] {
        return Vec::from_iter(content_pattern(matcher, event));
    }
    let mut messages = Vec::new();
    match matcher {
        Matcher::Names(names) => {
            messages.extend(names.iter().filter_map(|name| misnamed(name, &field)))
        }
        _ => messages.extend(unmatched_regex(pattern, matcher, &field)),
    }
    if field.is_tool {
        let is_covered = |tool: &str| covered_tools.contains(&tool);
        messages.extend(missed_shells(matcher, is_covered));
        messages.extend(missed_wrappers(pattern, is_covered));
    }
    messages
}

impl MatchedField {
    fn of(event: EventName) -> Option<Self> {
        let info = event.info();
        let is_tool = info.matches_tools();
        let known_values = if is_tool {
            TOOLS.iter().flat_map(|tool| tool.names).copied().collect()
        } else {
            info.matcher_values.to_vec()
        };
        Some(Self {
            name: info.matcher?,
            known_values,
            is_tool,
        })
    }
}

fn content_pattern(matcher: &Matcher, event: EventName) -> Option<String> {
    if matcher.matches(event.as_str()) {
        return None;
    }
    Some(format!(
        "the matcher is tested on the name {event}, not on content, so these hooks never run; \
         remove it"
    ))
}

fn missed_shells(matcher: &Matcher, is_covered: impl Fn(&str) -> bool) -> Option<String> {
    if !SHELL_TOOLS.iter().any(|tool| matcher.matches(tool)) {
        return None;
    }
    let missed: Vec<&str> = SHELL_TOOLS
        .iter()
        .copied()
        .filter(|tool| !is_covered(tool))
        .collect();
    let names = missed.join(", ");
    (!missed.is_empty())
        .then(|| format!("shell commands also run as {names}, which no matcher here covers"))
}

fn missed_wrappers(pattern: &str, is_covered: impl Fn(&str) -> bool) -> Option<String> {
    let is_built_in = |name: &str| SHELL_TOOLS.contains(&name.trim_matches(['^', '$', '(', ')']));
    let is_for_connector = pattern
        .split('|')
        .any(|name| name.contains(MCP_PREFIX) && !is_built_in(name));
    // The other wrappers have been seen in a sibling product only.
    let wrapper = WRAPPER_TOOLS.first()?;
    (is_for_connector && !is_covered(wrapper)).then(|| {
        let names = WRAPPER_TOOLS.join("|");
        format!("a connector's tools are also called through a wrapper, which no matcher here covers; add \"|{names}\"")
    })
}

fn misnamed(name: &str, field: &MatchedField) -> Option<String> {
    if field.known_values.contains(&name) {
        return None;
    }
    if let Some(prefix) = mcp_prefix(name) {
        return Some(format!(
            "{name:?} is an exact name, not a prefix; write \"{prefix}.*\" for those tools"
        ));
    }
    let unknown = format!("{name:?} is no documented {}", field.name);
    match nearest(name, field.known_values.iter().copied()) {
        Some(meant) if meant.eq_ignore_ascii_case(name) => Some(wrong_case(meant)),
        _ if field.is_tool => None,
        Some(meant) => Some(format!("{unknown}; did you mean {meant:?}?")),
        None => Some(format!(
            "{unknown}: those are {}",
            field.known_values.join(", ")
        )),
    }
}

/// The prefix that `name` was meant as, if it names an MCP server and no tool of it.
fn mcp_prefix(name: &str) -> Option<String> {
    match name.strip_prefix(MCP_PREFIX)?.trim_end_matches('_') {
        "" => Some(MCP_PREFIX.to_owned()),
        server if server.contains("__") => None,
        server => Some(format!("{MCP_PREFIX}{server}__")),
    }
}

fn unmatched_regex(pattern: &str, matcher: &Matcher, field: &MatchedField) -> Option<String> {
    let MatchedField {
        name,
        known_values,
        is_tool,
    } = field;
    if known_values.iter().any(|value| matcher.matches(value)) {
        return None;
    }
    let in_any_case = regress::Regex::with_flags(pattern, "i").ok()?;
    if let Some(meant) = known_values
        .iter()
        .find(|value| in_any_case.find(value).is_some())
    {
        return Some(wrong_case(meant));
    }
    if !is_tool {
        return Some(format!(
            "this matches no documented {name}: those are {}",
            known_values.join(", ")
        ));
    }
    pattern.contains([' ', ',']).then(|| {
        format!(
            "the matcher is tested on {name} alone, which has no spaces or commas; \
         join names with |"
        )
    })
}

fn wrong_case(meant: &str) -> String {
    format!("matchers are case-sensitive; did you mean {meant:?}?")
}
