//! The three kinds of body that a reply can have.

use std::borrow::Cow;

/// The client tells these apart by the body alone, whatever its Content-Type.
#[derive(Debug)]
pub(crate) enum Body<'a> {
    Empty,
    Json(Cow<'a, str>),
    Text(Cow<'a, str>),
}

impl<'a> Body<'a> {
    pub(crate) fn of(bytes: &'a [u8]) -> Self {
        let is_padding = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
        let text: Cow<'_, str> = match String::from_utf8_lossy(bytes) {
            Cow::Borrowed(text) => text.trim_matches(is_padding).into(),
            Cow::Owned(text) => text.trim_matches(is_padding).to_owned().into(),
        };
        match text.chars().next() {
            None => Self::Empty,
            Some('{') => Self::Json(text),
            Some(_) => Self::Text(text),
        }
    }
}
