use std::{any::type_name, borrow::Cow, fmt, ops::Range, str::FromStr};

use bytes::Bytes;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::value::RawValue;

use super::{
    Decode, JsonError, MAX_DEPTH, MAX_RESPONSE_DEPTH, Reader, edit::without_unicode_escapes,
    read_document, reader::leading_text,
};

/// Any JSON value, kept as the text in which it came.
///
/// It costs nothing until it is read, and a clone is cheap. Keys keep their order and numbers their
/// digits. Two values are equal if their text is. With serde it works through `serde_json` only.
///
/// ```
/// # use qwenwork_hooks::Json;
/// let result: Json = r#"{"rows":[{"name":"Ada","score":1.10}]}"#.parse()?;
/// assert_eq!(result.pointer("/rows/0/score").unwrap().as_str(), "1.10");
/// assert!(result.strings().any(|text| text == "Ada"));
/// # Ok::<(), qwenwork_hooks::JsonError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Json(Bytes);

impl Json {
    /// Checks that `bytes` are JSON. A leading BOM is dropped, and an escaped lone surrogate
    /// becomes U+FFFD.
    pub fn from_bytes(bytes: impl Into<Bytes>) -> Result<Self, JsonError> {
        Ok(read_document(&bytes.into(), MAX_DEPTH, |reader| reader.skip())?.1)
    }

    /// Serializes any value.
    pub fn from_serialize(value: &(impl Serialize + ?Sized)) -> Result<Self, JsonError> {
        let bytes = serde_json::to_vec(value);
        Self::from_bytes(bytes.map_err(|error| {
            JsonError::serde("the value cannot be written as JSON".into(), error)
        })?)
    }

    /// The JSON text. For the content of a JSON string, use [`parse`](Self::parse).
    pub fn as_str(&self) -> &str {
        simdutf8::basic::from_utf8(&self.0).expect("checked when it was made")
    }

    /// The JSON text, as shared bytes.
    pub fn as_bytes(&self) -> &Bytes {
        &self.0
    }

    /// Reads the value as your own type.
    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T, JsonError> {
        let mut deserializer = serde_json::Deserializer::from_str(self.as_str());
        // Our own limit has bounded the depth, and serde_json's is lower.
        deserializer.disable_recursion_limit();
        let mismatch = |error| {
            JsonError::serde(
                format!("the value does not fit the type {}", type_name::<T>()),
                error,
            )
        };
        T::deserialize(&mut deserializer).map_err(mismatch)
    }

    /// The value at a JSON pointer, such as `/rows/0/name`. Of a repeated key the last counts, as
    /// in JavaScript.
    pub fn pointer(&self, pointer: &str) -> Option<Self> {
        self.span(pointer).map(|span| Self(self.0.slice(span)))
    }

    /// Where in this text the value at a JSON pointer stands.
    pub fn span(&self, pointer: &str) -> Option<Range<usize>> {
        steps(pointer)?.try_fold(0..self.0.len(), |parent, key| {
            let child = Self(self.0.slice(parent.clone())).child_span(&key)?;
            Some(parent.start + child.start..parent.start + child.end)
        })
    }

    /// Every string at any depth, object keys included, in order and with escapes decoded. One that
    /// holds JSON with `\u` escapes comes a second time, with the characters that they stand for.
    pub fn strings(&self) -> impl Iterator<Item = Cow<'_, str>> {
        let (mut spans, mut readable) = (self.text_spans(|byte| byte == b'"'), None);
        std::iter::from_fn(move || {
            readable.take().map(Cow::Owned).or_else(|| {
                let (_, text) = spans.next()?;
                // A string that is borrowed had no backslash.
                if let Cow::Owned(text) = &text {
                    readable = without_unicode_escapes(text);
                }
                Some(text)
            })
        })
    }

    pub(crate) fn from_valid(bytes: impl Into<Bytes>) -> Self {
        Self(bytes.into())
    }

    pub(crate) const fn from_static(text: &'static str) -> Self {
        Self(Bytes::from_static(text.as_bytes()))
    }

    pub(crate) fn decode<T: Decode>(&self) -> Result<T, JsonError> {
        T::decode(&mut self.reader())
    }

    pub(crate) fn is_null(&self) -> bool {
        self.0 == "null"
    }

    pub(crate) fn is_object(&self) -> bool {
        self.0.starts_with(b"{")
    }

    /// A string's content, or any other value's JSON text.
    pub(crate) fn to_plain_text(&self) -> String {
        self.decode().unwrap_or_else(|_| self.as_str().to_owned())
    }

    pub(super) fn reader(&self) -> Reader<'_> {
        Reader::new(&self.0, MAX_RESPONSE_DEPTH)
    }

    /// The strings or numbers whose first byte is wanted. That has to include every quote: in valid
    /// JSON, the next one after a string always opens another.
    pub(super) fn text_spans(
        &self,
        is_wanted: impl Fn(u8) -> bool,
    ) -> impl Iterator<Item = (Range<usize>, Cow<'_, str>)> {
        let (text, mut end) = (self.as_str(), 0);
        std::iter::from_fn(move || {
            let start = end
                + text.as_bytes()[end..]
                    .iter()
                    .position(|&byte| is_wanted(byte))?;
            let (string, length) = leading_text(&text[start..]).expect("checked when it was made");
            end = start + length;
            Some((start..end, string))
        })
    }

    pub(super) fn child_span(&self, key: &str) -> Option<Range<usize>> {
        let mut found = None;
        let mut visit = |reader: &mut Reader<'_>, is_wanted: bool| {
            let span = reader.span()?;
            found = is_wanted.then_some(span).or(found.take());
            Ok(())
        };
        if self.is_object() {
            self.reader().members(|name| name == key, visit).ok()?;
        } else {
            let wanted: usize = key.parse().ok()?;
            self.reader()
                .items(|reader, index| visit(reader, index == wanted))
                .ok()?;
        }
        found
    }
}

/// The keys of a JSON pointer, if it is one.
pub(super) fn steps(pointer: &str) -> Option<impl Iterator<Item = String>> {
    let keys = pointer
        .split('/')
        .skip(1)
        .map(|key| key.replace("~1", "/").replace("~0", "~"));
    (pointer.is_empty() || pointer.starts_with('/')).then_some(keys)
}

impl From<&str> for Json {
    /// A JSON string with this content. To read JSON text, use `str::parse`.
    fn from(text: &str) -> Self {
        Self(
            serde_json::to_vec(text)
                .expect("a string always serializes")
                .into(),
        )
    }
}

impl From<bool> for Json {
    fn from(value: bool) -> Self {
        Self::from_static(if value { "true" } else { "false" })
    }
}

impl FromStr for Json {
    type Err = JsonError;

    fn from_str(text: &str) -> Result<Self, JsonError> {
        Self::from_bytes(text.to_owned())
    }
}

impl fmt::Display for Json {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

impl fmt::Debug for Json {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.parse::<&RawValue>()
            .map_err(ser::Error::custom)?
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text: Box<str> = Box::<RawValue>::deserialize(deserializer)?.into();
        Self::from_bytes(String::from(text)).map_err(de::Error::custom)
    }
}
