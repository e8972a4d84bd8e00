//! What a service tells this project's tools about a reply, in headers that the desktop ignores.

use serde::Serialize;

use super::reading::Reading;
use crate::{generated::tables::UNIDENTIFIED_FAILURE, protocol::Outcome};

/// Longer names and identifiers are cut, so that they cannot swell a header, a log or a metric.
const MAX_LABEL_BYTES: usize = 128;

/// How a reply came about, as far as its service says.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The ref under which the service has logged the call.
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    /// The name of the rule that made the answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// The kind of failure, if the reply answers a failure and is no verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
    /// The outcome that was withheld, if the service is in evaluate-only mode.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub would_be: Option<Outcome>,
}

#[cfg(feature = "client")]
impl Explanation {
    pub(crate) fn from_headers(headers: &http::HeaderMap) -> Self {
        use crate::protocol::{FAILURE_HEADER, REF_HEADER, RULE_HEADER, WOULD_BE_HEADER};

        let text = |name: &str| {
            let encoded = headers.get(name)?.as_bytes();
            label(&percent_encoding::percent_decode(encoded).decode_utf8_lossy())
        };
        Self {
            reference: text(REF_HEADER),
            rule: text(RULE_HEADER),
            failure: text(FAILURE_HEADER),
            would_be: text(WOULD_BE_HEADER).and_then(|name| name.parse().ok()),
        }
    }
}

impl Explanation {
    /// Adds what the reply's own words tell. A service that uses the spec's answer to a failure has
    /// failed, even if it sets no header.
    #[must_use]
    pub fn with_reading(mut self, reading: &Reading) -> Self {
        if self.failure.is_some() {
            return self;
        }
        let answers = [&reading.event.info().on_failure, &UNIDENTIFIED_FAILURE];
        let mut notices = answers.iter().flat_map(|answer| answer.notices);
        let reason = reading.reason.as_deref().unwrap_or_default();
        if notices.any(|(_, notice)| notice.begins(reason)) {
            self.failure = Some("unspecified".to_owned());
        }
        self
    }
}

/// A name or an identifier, cut to its greatest length. A blank one is none.
pub(crate) fn label(text: &str) -> Option<String> {
    let text = text.trim();
    let start = &text[..text.floor_char_boundary(MAX_LABEL_BYTES)];
    (!start.is_empty()).then(|| start.to_owned())
}
