//! The rules that JSON Schema cannot state.

use super::{breach::Breach, shape::Format, violation::Fault};
use crate::values::{Matcher, PackagePath};

pub(super) fn check_string(format: Format, text: &str) -> Option<Breach> {
    match format {
        Format::Base64 => base64(text),
        Format::PackagePath if PackagePath::is_valid(text) => None,
        Format::PackagePath => Some(expected("a relative path that stays inside the package")),
        Format::Url => {
            let error = url::Url::parse(text).err()?;
            Some(expected(format!("a URL ({error})")))
        }
        Format::Matcher => matcher(text),
        Format::Headers => None,
    }
}

/// Checks a member of a map. `value` is `None` unless it is a string.
pub(super) fn check_member(format: Format, key: &str, value: Option<&str>) -> Option<Breach> {
    if format != Format::Headers {
        return None;
    }
    let fits_a_name =
        |letter: char| letter.is_ascii_alphanumeric() || "!#$%&'*+-.^_`|~".contains(letter);
    if key.is_empty() || !key.chars().all(fits_a_name) {
        return Some(expected(
            "a header name without spaces, colons or non-ASCII letters",
        ));
    }
    let fits_a_value = |letter: char| matches!(letter, '\t' | ' '..='~' | '\u{80}'..='\u{ff}');
    if value?.chars().all(fits_a_value) {
        return None;
    }
    let advice = "Look for a line break, or a full-width character that was pasted with it.";
    Some(expected("a header value that HTTP can carry").suggesting(Some(advice)))
}

fn base64(text: &str) -> Option<Breach> {
    base64_simd::STANDARD.check(text.as_bytes()).err()?;
    let advice = "Use the standard alphabet, with padding and without line breaks.";
    Some(expected("base64").suggesting(Some(advice)))
}

fn matcher(text: &str) -> Option<Breach> {
    let error = Matcher::new(text, true).err()?;
    let advice = if text.starts_with("(?i") {
        Some("JavaScript has no (?i). List each spelling, as in [Bb]ash.")
    } else if text.starts_with('*') {
        Some("A matcher is no glob: write .* for any text. It never sees file names.")
    } else {
        None
    };
    Some(expected(format!("a JavaScript regular expression ({error})")).suggesting(advice))
}

fn expected(what: impl Into<String>) -> Breach {
    Breach::new(Fault::Format, what)
}
