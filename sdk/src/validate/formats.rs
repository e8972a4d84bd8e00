//! The rules that JSON Schema cannot state.

use super::shape::Format;
use crate::{config, snapshot::PackagePath};

/// What was expected instead, and perhaps how to get there.
pub(super) type Complaint = (String, Option<&'static str>);

pub(super) fn check_string(format: Format, text: &str) -> Option<Complaint> {
    match format {
        Format::Base64 => {
            let advice = "Use the standard alphabet, with padding and without line breaks.";
            base64_simd::STANDARD
                .check(text.as_bytes())
                .err()
                .map(|_| ("base64".to_owned(), Some(advice)))
        }
        Format::PackagePath if PackagePath::is_valid(text) => None,
        Format::PackagePath => Some((
            "a relative path that stays inside the package".to_owned(),
            None,
        )),
        Format::Url => url::Url::parse(text)
            .err()
            .map(|error| (format!("a URL ({error})"), None)),
        Format::Matcher => {
            let error = config::Matcher::new(text, true).err()?;
            let advice = if text.starts_with("(?i)") {
                Some("JavaScript has no (?i). List each spelling, as in [Bb]ash.")
            } else {
                text.starts_with('*').then_some(
                    "A matcher is no glob: write .* for any text. It never sees file names.",
                )
            };
            Some((format!("a JavaScript regular expression ({error})"), advice))
        }
        Format::Headers => None,
    }
}

/// Checks a member of a map. `value` is `None` unless it is a string.
pub(super) fn check_member(format: Format, key: &str, value: Option<&str>) -> Option<Complaint> {
    let is_token =
        |letter: char| letter.is_ascii_alphanumeric() || "!#$%&'*+-.^_`|~".contains(letter);
    let is_sendable = |letter: char| matches!(letter, '\t' | ' '..='~' | '\u{80}'..='\u{ff}');
    if format != Format::Headers {
        None
    } else if key.is_empty() || !key.chars().all(is_token) {
        Some((
            "a header name without spaces, colons or non-ASCII letters".to_owned(),
            None,
        ))
    } else {
        let advice = "Look for a line break, or a full-width character that was pasted with it.";
        (!value?.chars().all(is_sendable)).then(|| {
            (
                "a header value that HTTP can carry".to_owned(),
                Some(advice),
            )
        })
    }
}
