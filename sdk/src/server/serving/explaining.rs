//! The response headers that tell this project's own tools how a reply came about.

use http::{HeaderMap, HeaderName, HeaderValue};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::{
    protocol::{FAILURE_HEADER, REF_HEADER, RULE_HEADER, WOULD_BE_HEADER},
    server::types::Record,
};

/// All that is not ASCII is encoded too.
const ENCODED: &AsciiSet = &CONTROLS.add(b'%');

/// Each value is printable ASCII.
pub(super) fn add_headers<S>(record: &Record<S>, headers: &mut HeaderMap) {
    let mut add = |name: HeaderName, value: &[u8]| {
        if let Ok(value) = HeaderValue::from_bytes(value) {
            headers.insert(name, value);
        }
    };
    add(
        const { HeaderName::from_static(REF_HEADER) },
        record.id.to_string().as_bytes(),
    );
    if let Some(rule) = &record.rule {
        let encoded = utf8_percent_encode(rule, ENCODED).to_string();
        add(HeaderName::from_static(RULE_HEADER), encoded.as_bytes());
    }
    if let Some(failure) = &record.failure {
        add(
            HeaderName::from_static(FAILURE_HEADER),
            failure.kind.as_str().as_bytes(),
        );
    }
    if record.withheld.is_some() {
        add(
            HeaderName::from_static(WOULD_BE_HEADER),
            record.intended_outcome_name().as_bytes(),
        );
    }
}
