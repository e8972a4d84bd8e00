//! Changes part of a value, and leaves the rest of its text exactly as it was.

use std::borrow::Cow;

use super::{Json, JsonError, MAX_DEPTH, value::steps};

impl Json {
    /// A copy with `value` at a JSON pointer. Missing objects on the way are made.
    pub fn with(&self, pointer: &str, value: &Self) -> Result<Self, JsonError> {
        // The new value may be nested too deep where it now stands.
        Self::from_bytes(self.splice(pointer, value)?.as_bytes().clone())
    }

    /// A copy in which every string, key and number has gone through `change`. A number that is
    /// changed becomes a string.
    ///
    /// ```
    /// # use qwenwork_hooks::Json;
    /// let result: Json = r#"{"note":"pin 1234","pin":1234,"total":1.10}"#.parse()?;
    /// let redacted = result.map_text(|text| text.replace("1234", "****").into());
    /// assert_eq!(redacted.as_str(), r#"{"note":"pin ****","pin":"****","total":1.10}"#);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    #[must_use]
    pub fn map_text(&self, mut change: impl FnMut(&str) -> Cow<'_, str>) -> Self {
        let (source, mut copied, mut edited) = (self.as_bytes(), 0, Vec::new());
        for (span, text) in self.text_spans(|byte| matches!(byte, b'"' | b'-' | b'0'..=b'9')) {
            let changed = change(&text);
            if changed != text {
                edited.extend_from_slice(&source[copied..span.start]);
                edited.extend_from_slice(Self::from(&*changed).as_bytes());
                copied = span.end;
            }
        }
        if copied == 0 {
            return self.clone();
        }
        edited.extend_from_slice(&source[copied..]);
        Self::from_valid(edited)
    }

    /// A copy without line breaks, for a log. In JSON text they are only ever white space.
    #[must_use]
    pub fn on_one_line(&self) -> Self {
        Self::from_valid(self.as_str().replace(['\r', '\n'], " "))
    }

    pub(crate) fn splice(&self, pointer: &str, value: &Self) -> Result<Self, JsonError> {
        let keys: Vec<_> = steps(pointer).ok_or_else(|| JsonError::new("a JSON pointer starts with `/`"))?.collect();
        if keys.len() > MAX_DEPTH {
            return Err(JsonError::new(format!("the pointer has more than {MAX_DEPTH} steps")));
        }
        self.splice_at(&keys, value)
    }

    fn splice_at(&self, keys: &[String], value: &Self) -> Result<Self, JsonError> {
        let Some((key, rest)) = keys.split_first() else { return Ok(value.clone()) };
        let source = self.as_bytes();
        let below = |child: Self| child.splice_at(rest, value).map_err(|error| error.within(key));
        if let Some(span) = self.child_span(key) {
            let child = below(Self::from_valid(source.slice(span.clone())))?;
            return Ok(Self::from_valid([&source[..span.start], child.as_bytes(), &source[span.end..]].concat()));
        }
        if !self.is_object() {
            return Err(JsonError::new("there is no such item, and no object to add it to").within(key));
        }
        let opened = source[..source.len() - 1].trim_ascii_end();
        let comma: &[u8] = if opened.len() > 1 { b"," } else { b"" };
        let (key, child) = (Self::from(key.as_str()), below(Self::from_static("{}"))?);
        Ok(Self::from_valid([opened, comma, key.as_bytes(), b":", child.as_bytes(), b"}"].concat()))
    }
}
