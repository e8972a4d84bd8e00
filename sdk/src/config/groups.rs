//! The type [`Config`].

use bytes::Bytes;
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{
    events::tool_call::MCP_PREFIX,
    generated::config::{Hook, HookGroup},
    json::Json,
    protocol::{EventName, MatcherSyntax, WRAPPER_TOOLS},
    validate::{Validator, Violations},
    values::Matcher,
};

/// The hook groups of one event. With none, the event calls no hook.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[serde(transparent)]
#[expect(clippy::exhaustive_structs, reason = "on the wire it is a bare array")]
pub struct Config {
    /// The groups, in order.
    pub groups: Vec<HookGroup>,
}

impl Config {
    /// Reads the console's JSON array.
    pub fn from_bytes(bytes: impl Into<Bytes>) -> Result<Self, Violations> {
        let json = Validator::config().check(bytes)?;
        let groups = json.decode().map_err(Violations::of_error)?;
        Ok(Self { groups })
    }

    /// The JSON to paste into the console. It holds the header values, secrets included.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a configuration holds only what JSON can")
    }

    /// Each group's matcher, or why it does not compile.
    pub(super) fn matchers(&self, event: EventName) -> Vec<Result<Matcher, String>> {
        let info = event.info();
        let takes_names = info.rules.matcher_syntax == MatcherSyntax::NamesOrRegex;
        let compile = |group: &HookGroup| match &group.matcher {
            Some(pattern) if info.matcher.is_some() => Matcher::new(pattern, takes_names),
            _ => Ok(Matcher::Everything),
        };
        self.groups.iter().map(compile).collect()
    }
}

impl HookGroup {
    /// Narrows the group to the tools of these connectors. The matcher also takes in the
    /// [wrappers](WRAPPER_TOOLS), so the service still has to check `mcp_tool()`.
    ///
    /// ```
    /// # use qwenwork_hooks::config::{Hook, HookGroup};
    /// let group = HookGroup::new([Hook::new("https://example.com/")]).for_connectors(["crm"]);
    /// assert!(group.matcher.unwrap().starts_with("^(mcp__crm__.*|mcp__qw-builtin__"));
    /// ```
    #[must_use]
    pub fn for_connectors(mut self, connectors: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut alternatives = Vec::new();
        for connector in connectors {
            alternatives.push(format!("{MCP_PREFIX}{}__.*", as_regex(connector.as_ref())));
        }
        alternatives.extend(WRAPPER_TOOLS.iter().map(|name| as_regex(name)));
        self.matcher = Some(format!("^({})$", alternatives.join("|")));
        self
    }
}

/// A JavaScript regex that matches `name` as plain text.
fn as_regex(name: &str) -> String {
    let mut regex = String::new();
    for letter in name.chars() {
        if r"\^$.*+?()[]{}|".contains(letter) {
            regex.push('\\');
        }
        regex.push(letter);
    }
    regex
}

impl From<Hook> for Config {
    /// One hook that matches everything.
    fn from(hook: Hook) -> Self {
        Self {
            groups: vec![HookGroup::new([hook])],
        }
    }
}

impl<'de> Deserialize<'de> for Config {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = Json::deserialize(deserializer)?;
        Self::from_bytes(json.as_bytes().clone()).map_err(de::Error::custom)
    }
}
