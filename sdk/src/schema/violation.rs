//! What a validator reports.

use std::{fmt, ops::Deref, ops::Range};

use serde::Serialize;

use crate::json::JsonError;

/// One way in which a document breaks the protocol.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Violation {
    /// A JSON pointer to the value at fault, or to where a missing field belongs.
    pub pointer: String,
    /// The kind of rule that is broken.
    pub fault: Fault,
    /// What the protocol wants there.
    pub expected: String,
    /// What is there. Long text is cut short, and secrets are left out.
    pub found: String,
    /// How to mend it, where that can be told.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestion: Option<String>,
    /// The bytes of the document that are at fault.
    #[serde(skip)]
    pub span: Range<usize>,
}

/// The kinds of [`Violation`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    /// The document is not JSON.
    Syntax,
    /// A value has another JSON type.
    WrongType,
    /// A required field is absent.
    MissingField,
    /// A field is absent that has to accompany another.
    MissingPartner,
    /// A closed object has a field that it may not.
    UnknownField,
    /// A string or a boolean is not among the listed values.
    UnlistedValue,
    /// A string or an array is too short or too long.
    Length,
    /// A string does not match its pattern, or a number is out of range.
    Constraint,
    /// A rule that JSON Schema cannot state is broken: base64, a path, a URL, a header or a regex.
    Format,
}

/// Every violation in a document, in the order in which they were found. There is at least one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Violations(pub(super) Vec<Violation>);

impl fmt::Display for Violation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.pointer.is_empty() {
            write!(formatter, "{}: ", self.pointer.escape_debug())?;
        }
        write!(
            formatter,
            "expected {}, found {}",
            self.expected, self.found
        )?;
        if let Some(suggestion) = &self.suggestion {
            write!(formatter, ". {suggestion}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Violations {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(
            &self
                .iter()
                .map(Violation::to_string)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }
}

impl std::error::Error for Violations {}

impl Deref for Violations {
    type Target = [Violation];

    fn deref(&self) -> &[Violation] {
        &self.0
    }
}

impl IntoIterator for Violations {
    type Item = Violation;
    type IntoIter = std::vec::IntoIter<Violation>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl Violations {
    /// For a valid document that is beyond a decoder's limits.
    pub(crate) fn of_error(error: JsonError) -> Self {
        Self(vec![Violation {
            pointer: error.pointer().to_owned(),
            fault: Fault::Constraint,
            expected: "a document that can be read in one way".to_owned(),
            found: format!("that {}", error.problem()),
            suggestion: None,
            span: 0..0,
        }])
    }
}
