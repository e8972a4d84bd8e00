//! The type [`Config`].

use bytes::Bytes;
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{
    generated::config::{Hook, HookGroup},
    json::Json,
    protocol::{EventName, MatcherSyntax},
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
