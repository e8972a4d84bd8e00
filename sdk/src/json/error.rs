//! The type [`JsonError`].

use std::{borrow::Cow, error::Error, fmt};

use jiter::{JiterErrorType, JsonErrorType};

pub(super) const NOT_UTF8: &str = "the text is not UTF-8";

/// JSON that is malformed, or is not what was asked for.
///
/// The message says where and what, and never repeats the document's content, so it is safe to
/// log. Its [`source`](Error::source) may repeat content.
pub struct JsonError(Box<Details>);

struct Details {
    problem: Cow<'static, str>,
    pointer: String,
    offset: Option<usize>,
    source: Option<serde_json::Error>,
}

impl JsonError {
    /// A JSON pointer to the value at fault. It is empty for the whole document.
    pub fn pointer(&self) -> &str {
        &self.0.pointer
    }

    /// The byte at which the text stops being JSON, if that is the fault.
    pub fn offset(&self) -> Option<usize> {
        self.0.offset
    }

    #[cold]
    pub(crate) fn new(problem: impl Into<Cow<'static, str>>) -> Self {
        Self(Box::new(Details {
            problem: problem.into(),
            pointer: String::new(),
            offset: None,
            source: None,
        }))
    }

    pub(crate) fn syntax(problem: impl Into<Cow<'static, str>>, offset: usize) -> Self {
        let mut error = Self::new(problem);
        error.0.offset = Some(offset);
        error
    }

    pub(crate) fn serde(problem: String, source: serde_json::Error) -> Self {
        let mut error = Self::new(problem);
        error.0.source = Some(source);
        error
    }

    pub(super) fn at(mut self, pointer: &str) -> Self {
        pointer.clone_into(&mut self.0.pointer);
        self
    }

    /// Notes that the fault lies inside this field or item.
    #[cold]
    pub(crate) fn within(mut self, key: impl fmt::Display) -> Self {
        self.0
            .pointer
            .insert_str(0, &super::pointer_step(&key.to_string()));
        self
    }

    pub(crate) fn problem(&self) -> &str {
        &self.0.problem
    }
}

impl fmt::Display for JsonError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.offset(), self.pointer()) {
            (Some(offset), _) => write!(
                formatter,
                "invalid JSON at byte {offset}: {}",
                self.problem()
            ),
            (None, "") => formatter.write_str(self.problem()),
            (None, pointer) => write!(formatter, "{pointer}: {}", self.problem()),
        }
    }
}

/// `unwrap` prints this, so it leaves out the source too.
impl fmt::Debug for JsonError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_tuple("JsonError")
            .field(&self.to_string())
            .finish()
    }
}

impl Error for JsonError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        self.0.source.as_ref().map(|source| source as _)
    }
}

impl From<jiter::JiterError> for JsonError {
    #[cold]
    fn from(error: jiter::JiterError) -> Self {
        match error.error_type {
            JiterErrorType::JsonError(JsonErrorType::InvalidUnicodeCodePoint) => {
                Self::syntax(NOT_UTF8, error.index)
            }
            other => Self::syntax(other.to_string(), error.index),
        }
    }
}
