//! Builds and reads one hook.

use std::time::Duration;

use crate::{
    generated::config::Hook,
    protocol::EventName,
    values::{Headers, is_credential_name},
};

/// The request header in which generated configuration repeats a hook's timeout, in seconds, so
/// that the service can answer in time.
pub const TIMEOUT_HEADER: &str = "x-hook-timeout";

/// How long a service on the default limits may take over a call that does not send that header.
pub(crate) const DEFAULT_DEADLINE: Duration = Duration::from_secs(4);

/// JavaScript's timers cannot wait longer.
const LONGEST_TIMEOUT: Duration = Duration::from_millis(i32::MAX as u64);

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
        let in_url = self.url.secrets();
        let in_url = in_url
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()));
        let mut text = text.to_owned();
        for (name, value) in self.header_pairs().chain(in_url) {
            let shortest = if is_credential_name(name) { 3 } else { 6 };
            let value = value.trim();
            // A token is often quoted without its scheme.
            let token = value.rsplit(' ').next().unwrap_or_default();
            for secret in [value, token] {
                if secret.len() >= shortest {
                    text = text.replace(secret, "[hidden]");
                }
            }
        }
        text
    }

    /// How long the client waits for this hook on `event`.
    pub fn timeout_on(&self, event: EventName) -> Duration {
        let Some(seconds) = self.timeout else {
            return event.info().default_timeout;
        };
        let timeout = Duration::try_from_secs_f64(seconds).unwrap_or(LONGEST_TIMEOUT);
        timeout.min(LONGEST_TIMEOUT)
    }
}
