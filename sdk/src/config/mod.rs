//! One event's hook configuration, as the enterprise console takes it.
//!
//! ```
//! use qwenwork_hooks::{EventName, config::Config};
//!
//! let config = Config::from_bytes(r#"[{"hooks":[{"type":"http","url":"https://example.com/","timeout":5000}]}]"#)?;
//! assert!(config.lint(EventName::Stop)[0].message.contains("seconds"));
//! # Ok::<(), qwenwork_hooks::validate::Violations>(())
//! ```

mod lint;
mod matcher;
mod secrets;
#[cfg(feature = "client")]
mod selector;

use std::time::Duration;

use bytes::Bytes;
use serde::Serialize;

pub(crate) use self::matcher::Matcher;
pub use self::{
    lint::Warning,
    secrets::{Headers, HookUrl},
};
#[cfg(feature = "client")]
pub(crate) use self::{
    secrets::{is_credential_name, is_loopback},
    selector::Selector,
};
pub use crate::generated::config::{Hook, HookGroup};
use crate::{
    EventName,
    validate::{Validator, Violations},
};

/// The request header in which generated configuration repeats a hook's timeout, in seconds, so
/// that the service can answer in time.
pub const TIMEOUT_HEADER: &str = "x-hook-timeout";

/// JavaScript's timers cannot wait longer.
const LONGEST_TIMEOUT: Duration = Duration::from_millis(i32::MAX as u64);

/// The hook groups of one event. With none, the event calls no hook.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Config {
    /// The groups, in order.
    pub groups: Vec<HookGroup>,
}

impl Config {
    /// Reads the console's JSON array.
    pub fn from_bytes(bytes: impl Into<Bytes>) -> Result<Self, Violations> {
        Ok(Self {
            groups: Validator::config()
                .check(bytes)?
                .decode()
                .map_err(Violations::of_error)?,
        })
    }

    /// The JSON to paste into the console. It holds the header values, secrets included.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a configuration holds only what JSON can")
    }

    /// Finds what is valid for `event`, but is unlikely to do what its author meant.
    pub fn lint(&self, event: EventName) -> Vec<Warning> {
        lint::lint(self, event)
    }

    fn matchers(&self, event: EventName) -> Vec<Result<Matcher, String>> {
        self.groups
            .iter()
            .map(|group| Matcher::for_event(group.matcher.as_deref(), event))
            .collect()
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

impl Hook {
    /// The hook that we recommend for `event` on a service at `base_url`: the event's own path and
    /// its suggested timeout, repeated in [`TIMEOUT_HEADER`].
    pub fn for_service(base_url: &str, event: EventName) -> Self {
        let (base, query) = base_url.split_at(base_url.find(['?', '#']).unwrap_or(base_url.len()));
        Self::new(format!(
            "{}/{}{query}",
            base.trim_end_matches('/'),
            event.info().slug
        ))
        .with_announced_timeout(event.info().suggested_timeout)
    }

    /// Sets the timeout, and repeats it in [`TIMEOUT_HEADER`].
    #[must_use]
    pub fn with_announced_timeout(self, timeout: Duration) -> Self {
        self.with_timeout(timeout)
            .with_header(TIMEOUT_HEADER, timeout.as_secs_f64().to_string())
    }

    /// Sets how long the client waits for the reply.
    #[must_use]
    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout.as_secs_f64());
        self
    }

    /// Sets a header, in place of any with the same name in any letter case.
    #[must_use]
    pub fn with_header(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.headers
            .get_or_insert_default()
            .insert(name.into(), value.into());
        self
    }

    /// The configured headers' names and values.
    pub fn header_pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.headers.iter().flat_map(Headers::iter)
    }

    /// The value of [`TIMEOUT_HEADER`], if the hook sends it.
    pub(crate) fn announced_timeout(&self) -> Option<&str> {
        self.header_pairs()
            .find(|(name, _)| name.eq_ignore_ascii_case(TIMEOUT_HEADER))
            .map(|(_, value)| value)
    }

    /// `text` without this hook's header values, URL credentials and query values, which a reply may
    /// repeat. A value of under six characters stays, unless its name suggests a credential.
    pub fn conceal(&self, text: &str) -> String {
        let (mut text, in_url) = (text.to_owned(), self.url.secrets());
        for (name, value) in self
            .header_pairs()
            .chain(in_url.iter().map(|(name, value)| (&**name, &**value)))
        {
            let shortest = if secrets::is_credential_name(name) {
                3
            } else {
                6
            };
            // A token is often quoted without its scheme.
            let token = value.trim().rsplit(' ').next().unwrap_or_default();
            for secret in [value.trim(), token]
                .into_iter()
                .filter(|secret| secret.len() >= shortest)
            {
                text = text.replace(secret, "[hidden]");
            }
        }
        text
    }

    /// How long the client waits for this hook on `event`.
    pub fn timeout_on(&self, event: EventName) -> Duration {
        let configured = |seconds| {
            Duration::try_from_secs_f64(seconds)
                .unwrap_or(LONGEST_TIMEOUT)
                .min(LONGEST_TIMEOUT)
        };
        self.timeout
            .map_or(event.info().default_timeout, configured)
    }
}
