//! The response headers that tell this project's own tools how a reply came about.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::{
    protocol::{FAILURE_HEADER, REF_HEADER, RULE_HEADER, WOULD_BE_HEADER},
    server::types::Record,
};

/// All that is not ASCII is encoded too.
const ENCODED: &AsciiSet = &CONTROLS.add(b'%');

/// Each header's name and value. A value is printable ASCII.
pub(super) fn headers<S>(record: &Record<S>) -> impl Iterator<Item = (&'static str, Cow<'_, str>)> {
    let reference = Some(record.id.to_string().into());
    let rule = record
        .rule
        .as_deref()
        .map(|rule| utf8_percent_encode(rule, ENCODED).into());
    let failure = record
        .failure
        .as_ref()
        .map(|failure| failure.kind.as_str().into());
    let would_be = record
        .withheld
        .as_ref()
        .map(|_| record.intended_outcome_name().into());
    let headers = [
        (REF_HEADER, reference),
        (RULE_HEADER, rule),
        (FAILURE_HEADER, failure),
        (WOULD_BE_HEADER, would_be),
    ];
    headers
        .into_iter()
        .filter_map(|(name, value)| Some((name, value?)))
}
