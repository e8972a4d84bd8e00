//! What a service tells this project's tools about a reply, in headers that the desktop ignores.

use serde::Serialize;

use super::reading::Reading;
use crate::generated::tables::UNIDENTIFIED_FAILURE;

/// Longer names and identifiers are cut, so that they cannot swell a header, a log or a metric.
pub(crate) const MAX_LABEL_BYTES: usize = 128;

const UNSPECIFIED: &str = "unspecified";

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
    /// In evaluate-only mode, the name of the outcome that was withheld, or `rewrite`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub would_be: Option<String>,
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
            failure: text(FAILURE_HEADER).map(kind_of_failure),
            would_be: text(WOULD_BE_HEADER),
        }
    }
}

impl Explanation {
    /// Adds what the reply's own words tell. A service that uses the spec's answer to a failure has
    /// failed, even if it sets no header.
    #[must_use]
    pub fn with_reading(mut self, reading: &Reading) -> Self {
        // A service that sends the other headers would have sent that one too.
        if self != Self::default() {
            return self;
        }
        let answers = [&reading.event.info().on_failure, &UNIDENTIFIED_FAILURE];
        let mut notices = answers.iter().flat_map(|answer| answer.notices);
        let reason = reading.reason.as_deref().unwrap_or_default();
        if notices.any(|(_, notice)| notice.is(reason)) {
            self.failure = Some(UNSPECIFIED.to_owned());
        }
        self
    }
}

/// A kind is one word. A service that sends its error's text instead may be quoting the request.
#[cfg(feature = "client")]
fn kind_of_failure(text: String) -> String {
    let is_word = text
        .bytes()
        .all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    if is_word {
        text
    } else {
        UNSPECIFIED.to_owned()
    }
}

/// A name or an identifier, cut to its greatest length. A blank one is none.
pub(crate) fn label(text: &str) -> Option<String> {
    let text = text.trim();
    let start = &text[..text.floor_char_boundary(MAX_LABEL_BYTES)];
    (!start.is_empty()).then(|| start.to_owned())
}
