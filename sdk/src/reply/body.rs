//! The three kinds of body that a reply can have.

/// The client tells these apart by the body alone, whatever its Content-Type.
#[derive(Debug)]
pub(crate) enum Body {
    Empty,
    Json(String),
    Text(String),
}

impl Body {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        let is_padding = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
        match text.trim_matches(is_padding) {
            "" => Self::Empty,
            json if json.starts_with('{') => Self::Json(json.to_owned()),
            text => Self::Text(text.to_owned()),
        }
    }
}
