//! The linter's rules for one hook.

use super::Warning;
use crate::{
    config::hook::TIMEOUT_HEADER,
    generated::config::Hook,
    protocol::EventName,
    values::{is_credential_name, is_loopback},
};

/// Nobody means to wait a quarter of an hour, and people often write a second as 1000.
const MILLISECONDS_LIKELY: f64 = 1000.0;

/// The pointers start from the hook.
pub(super) fn warnings(hook: &Hook, event: EventName, is_url_repeated: bool) -> Vec<Warning> {
    let mut warnings = Vec::new();
    warnings.extend(timeout(hook, event));
    warnings.extend(exposed_credentials(hook));
    if is_url_repeated {
        warnings.push(repeated_url(event));
    }
    warnings
}

fn timeout(hook: &Hook, event: EventName) -> Option<Warning> {
    let default = event.info().default_timeout.as_secs();
    let suggested = event.info().suggested_timeout.as_secs();
    let timeout = hook.timeout_on(event).as_secs_f64();
    let announced = hook
        .announced_timeout()
        .and_then(|value| value.parse::<f64>().ok());
    Some(match hook.timeout {
        Some(seconds) if seconds >= MILLISECONDS_LIKELY => {
            let meant = seconds / 1000.0;
            warning(
                "/timeout",
                format!("the unit is seconds, not milliseconds; did you mean {meant}?"),
            )
        }
        None if default > suggested => warning(
            "",
            format!(
                "with no timeout, a hung service holds the user up for {default} s; set {suggested}"
            ),
        ),
        _ if announced > Some(timeout) => warning(
            "",
            format!(
                "the {TIMEOUT_HEADER} header exceeds the timeout, so a refusal may come too late"
            ),
        ),
        _ => return None,
    })
}

fn exposed_credentials(hook: &Hook) -> Option<Warning> {
    let url = hook.url.parse().ok()?;
    if url.scheme() != "http" || is_loopback(&url) {
        return None;
    }
    let in_headers = hook
        .header_pairs()
        .any(|(name, _)| is_credential_name(name));
    let in_query = url.query_pairs().any(|(name, _)| is_credential_name(&name));
    let has_login = !url.username().is_empty() || url.password().is_some();
    let message = "credentials go to another host over plain HTTP; use https";
    (in_headers || in_query || has_login).then(|| warning("/url", message))
}

fn repeated_url(event: EventName) -> Warning {
    let effect = if event.info().runs_in_order() {
        "it is called each time that it matches"
    } else {
        "where both match it is called once, with the first one's headers and timeout"
    };
    warning("/url", format!("this URL is repeated: {effect}"))
}

fn warning(pointer: &str, message: impl Into<String>) -> Warning {
    Warning {
        pointer: pointer.to_owned(),
        message: message.into(),
    }
}
