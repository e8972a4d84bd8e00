//! Changes part of a value, and leaves the rest of its text exactly as it was.

use std::{borrow::Cow, collections::BTreeSet};

use super::{Json, JsonError, JsonObject, MAX_DEPTH, pointer_step, value::steps};

impl Json {
    /// A copy with `value` at a JSON pointer. Missing objects on the way are made.
    pub fn with(&self, pointer: &str, value: &Self) -> Result<Self, JsonError> {
        // The new value may be nested too deep where it now stands.
        Self::from_bytes(self.splice(pointer, value)?.as_bytes().clone())
    }

    /// A copy in which every string, key and number has gone through `change`. A number that is
    /// changed becomes a string. In a string that holds JSON, `change` sees `\u` escapes as the
    /// characters that they stand for.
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
        self.replace_texts(
            |byte| matches!(byte, b'"' | b'-' | b'0'..=b'9'),
            |text| {
                let readable = without_unicode_escapes(text);
                let text = readable.as_deref().unwrap_or(text);
                Some(change(text))
                    .filter(|changed| changed != text)
                    .map(|changed| Self::from(&*changed))
            },
        )
    }

    /// A copy without line breaks, for a log. In JSON text they are only ever white space.
    #[must_use]
    pub fn on_one_line(&self) -> Self {
        Self::from_valid(self.as_str().replace(['\r', '\n'], " "))
    }

    /// A copy without the object members at these pointers.
    pub(crate) fn without(&self, pointers: &BTreeSet<String>) -> Self {
        self.pruned("", pointers)
    }

    fn pruned(&self, at: &str, pointers: &BTreeSet<String>) -> Self {
        let inside = format!("{at}/");
        let is_affected = pointers
            .range(inside.clone()..)
            .next()
            .is_some_and(|pointer| pointer.starts_with(&inside));
        let Some(object) = JsonObject::try_from(self.clone())
            .ok()
            .filter(|_| is_affected)
        else {
            return self.clone();
        };
        let kept = object.members().into_iter().filter_map(|(key, value)| {
            let pointer = format!("{at}{}", pointer_step(&key));
            (!pointers.contains(&pointer)).then(|| (key, value.pruned(&pointer, pointers)))
        });
        Self::from_members(kept)
    }

    pub(crate) fn from_members(members: impl Iterator<Item = (String, Self)>) -> Self {
        let members: Vec<_> = members
            .map(|(key, value)| format!("{}:{value}", Self::from(&*key)))
            .collect();
        Self::from_valid(format!("{{{}}}", members.join(",")))
    }

    pub(crate) fn splice(&self, pointer: &str, value: &Self) -> Result<Self, JsonError> {
        let keys: Vec<_> = steps(pointer)
            .ok_or_else(|| JsonError::new("a JSON pointer starts with `/`"))?
            .collect();
        if keys.len() > MAX_DEPTH {
            return Err(JsonError::new(format!(
                "the pointer has more than {MAX_DEPTH} steps"
            )));
        }
        self.splice_at(&keys, value)
    }

    fn replace_texts(
        &self,
        is_wanted: impl Fn(u8) -> bool,
        mut replacement: impl FnMut(&str) -> Option<Self>,
    ) -> Self {
        let (source, mut copied, mut edited) = (self.as_bytes(), 0, Vec::new());
        for (span, text) in self.text_spans(is_wanted) {
            if let Some(value) = replacement(&text) {
                edited.extend_from_slice(&source[copied..span.start]);
                edited.extend_from_slice(value.as_bytes());
                copied = span.end;
            }
        }
        if copied == 0 {
            return self.clone();
        }
        edited.extend_from_slice(&source[copied..]);
        Self::from_valid(edited)
    }

    fn splice_at(&self, keys: &[String], value: &Self) -> Result<Self, JsonError> {
        let Some((key, rest)) = keys.split_first() else {
            return Ok(value.clone());
        };
        let source = self.as_bytes();
        let below = |child: Self| {
            child
                .splice_at(rest, value)
                .map_err(|error| error.within(key))
        };
        if let Some(span) = self.child_span(key) {
            let child = below(Self::from_valid(source.slice(span.clone())))?;
            return Ok(Self::from_valid(
                [&source[..span.start], child.as_bytes(), &source[span.end..]].concat(),
            ));
        }
        if !self.is_object() {
            return Err(
                JsonError::new("there is no such item, and no object to add it to").within(key),
            );
        }
        let opened = source[..source.len() - 1].trim_ascii_end();
        let comma: &[u8] = if opened.len() > 1 { b"," } else { b"" };
        let (key, child) = (Self::from(key.as_str()), below(Self::from_static("{}"))?);
        Ok(Self::from_valid(
            [opened, comma, key.as_bytes(), b":", child.as_bytes(), b"}"].concat(),
        ))
    }
}

/// An MCP tool returns JSON inside a string, and Python writes Chinese there as `\u` escapes, in which
/// no scanner would find a word. This is the same JSON with the characters themselves.
pub(super) fn without_unicode_escapes(text: &str) -> Option<String> {
    let is_candidate = text.trim_ascii_start().starts_with(['{', '[']) && text.contains("\\u");
    let json: Json = is_candidate.then(|| text.parse().ok())??;
    Some(
        json.replace_texts(|byte| byte == b'"', |text| Some(text.into()))
            .to_string(),
    )
}
