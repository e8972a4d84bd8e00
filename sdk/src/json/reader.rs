//! The one place that drives the JSON parser.

use std::ops::Range;

use bytes::Bytes;
use jiter::{Jiter, Peek};

use super::{Json, JsonError};

/// The kind of value that comes next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Token {
    Null,
    Boolean,
    Number,
    String,
    Array,
    Object,
}

/// A cursor in UTF-8 text. Every method that reads consumes one whole value.
#[derive(Debug, Clone)]
pub struct Reader<'a> {
    source: &'a Bytes,
    parser: Jiter<'a>,
    levels_left: usize,
}

impl Token {
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::Boolean => "a boolean",
            Self::Number => "a number",
            Self::String => "a string",
            Self::Array => "an array",
            Self::Object => "an object",
        }
    }
}

impl<'a> Reader<'a> {
    pub(super) fn new(source: &'a Bytes, max_depth: usize) -> Self {
        Self { source, parser: Jiter::new(source), levels_left: max_depth }
    }

    pub(crate) fn peek(&mut self) -> Result<Token, JsonError> {
        Ok(match self.parser.peek()? {
            Peek::Null => Token::Null,
            Peek::True | Peek::False => Token::Boolean,
            Peek::String => Token::String,
            Peek::Array => Token::Array,
            Peek::Object => Token::Object,
            other if other.is_num() => Token::Number,
            _ => return Err(JsonError::syntax("expected value", self.offset())),
        })
    }

    /// Where the next value begins.
    pub(crate) fn start(&mut self) -> Result<usize, JsonError> {
        self.parser.peek()?;
        Ok(self.offset())
    }

    pub(crate) fn offset(&self) -> usize {
        self.parser.current_index()
    }

    pub(crate) fn boolean(&mut self) -> Result<bool, JsonError> {
        self.expect(Token::Boolean)?;
        Ok(self.parser.next_bool()?)
    }

    pub(crate) fn number(&mut self) -> Result<f64, JsonError> {
        self.expect(Token::Number)?;
        Ok(self.parser.next_float()?)
    }

    pub(crate) fn string(&mut self) -> Result<&str, JsonError> {
        self.expect(Token::String)?;
        Ok(self.parser.known_str()?)
    }

    /// Calls `item` for each item of an array, with its index.
    pub(crate) fn items(
        &mut self,
        mut item: impl FnMut(&mut Self, usize) -> Result<(), JsonError>,
    ) -> Result<usize, JsonError> {
        self.enter(Token::Array)?;
        let (mut count, mut next) = (0, self.parser.known_array()?);
        while next.is_some() {
            item(self, count)?;
            count += 1;
            next = self.parser.array_step()?;
        }
        self.levels_left += 1;
        Ok(count)
    }

    /// Calls `value` for each member of an object, with what `key` made of the member's key.
    pub(crate) fn members<K>(
        &mut self,
        mut key: impl FnMut(&str) -> K,
        mut value: impl FnMut(&mut Self, K) -> Result<(), JsonError>,
    ) -> Result<(), JsonError> {
        self.enter(Token::Object)?;
        let mut next = self.parser.next_object()?.map(&mut key);
        while let Some(current) = next {
            value(self, current)?;
            next = self.parser.next_key()?.map(&mut key);
        }
        self.levels_left += 1;
        Ok(())
    }

    /// The parser can skip a container by itself, but only to a depth of its own choosing.
    pub(crate) fn skip(&mut self) -> Result<(), JsonError> {
        match self.parser.peek()? {
            Peek::Array => self.items(|reader, _| reader.skip()).map(drop),
            Peek::Object => self.members(|_| (), |reader, ()| reader.skip()),
            scalar => Ok(self.parser.known_skip(scalar)?),
        }
    }

    /// Skips a value, and says where it stood.
    pub(crate) fn span(&mut self) -> Result<Range<usize>, JsonError> {
        let start = self.start()?;
        self.skip()?;
        Ok(start..self.offset())
    }

    /// Skips a value, and returns it without a copy.
    pub(crate) fn json(&mut self) -> Result<Json, JsonError> {
        let start = self.span()?.start;
        Ok(self.json_since(start))
    }

    pub(crate) fn expect(&mut self, wanted: Token) -> Result<(), JsonError> {
        match self.peek()? {
            found if found == wanted => Ok(()),
            found => Err(JsonError::new(format!("expected {}, found {}", wanted.noun(), found.noun()))),
        }
    }

    pub(super) fn json_since(&self, start: usize) -> Json {
        Json::from_valid(self.source.slice(start..self.offset()))
    }

    pub(super) fn finish(&mut self) -> Result<(), JsonError> {
        Ok(self.parser.finish()?)
    }

    fn enter(&mut self, container: Token) -> Result<(), JsonError> {
        self.expect(container)?;
        let too_deep = || format!("arrays and objects nest more than {} deep", super::MAX_DEPTH);
        self.levels_left =
            self.levels_left.checked_sub(1).ok_or_else(|| JsonError::syntax(too_deep(), self.offset()))?;
        Ok(())
    }
}

/// The string that starts `text`, decoded, and the number of bytes that it takes up.
pub(super) fn leading_string(text: &str) -> Option<(std::borrow::Cow<'_, str>, usize)> {
    let plain_end = 1 + memchr::memchr2(b'"', b'\\', text.as_bytes().get(1..)?)?;
    if text.as_bytes()[plain_end] == b'"' {
        return Some((text[1..plain_end].into(), plain_end + 1));
    }
    let mut parser = Jiter::new(text.as_bytes());
    let decoded = parser.next_str().ok()?.to_owned();
    Some((decoded.into(), parser.current_index()))
}
