//! The type [`Validator`]. Its constructors are in `validate`.

use bytes::Bytes;

use super::{
    shape::Shape,
    syntax,
    violation::{Violation, Violations},
    walk::{Schema, Walk},
};
use crate::json::{Json, MAX_DEPTH, read_document};

/// Checks documents of one kind.
#[derive(Debug, Clone, Copy)]
pub struct Validator {
    schema: Schema,
    max_depth: usize,
}

impl Validator {
    /// Leaves out [`Fault::Format`](super::Fault::Format), so that the verdict is that of the
    /// published JSON Schema.
    #[must_use]
    pub fn schema_only(mut self) -> Self {
        self.schema.checks_formats = false;
        self
    }

    /// Returns the document if it is valid, and otherwise all that is wrong with it.
    pub fn check(&self, document: impl Into<Bytes>) -> Result<Json, Violations> {
        match self.inspect(document.into()) {
            (Some(json), violations) if violations.is_empty() => Ok(json),
            (_, violations) => Err(Violations(violations)),
        }
    }

    /// The document, if it is JSON at all, and its violations.
    pub(crate) fn inspect(&self, bytes: Bytes) -> (Option<Json>, Vec<Violation>) {
        let walked = read_document(&bytes, self.max_depth, |reader| {
            let mut walk = Walk::new(&self.schema, &bytes);
            walk.value(reader, self.schema.root)?;
            Ok(walk.finish())
        });
        match walked {
            Ok((violations, json)) => (Some(json), violations),
            Err(error) => (None, vec![syntax::violation(&error, &bytes)]),
        }
    }

    pub(crate) fn new(
        root: &'static Shape,
        hints: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self {
            schema: Schema {
                root,
                hints,
                checks_formats: true,
            },
            max_depth: MAX_DEPTH,
        }
    }

    pub(crate) fn with_max_depth(self, max_depth: usize) -> Self {
        Self { max_depth, ..self }
    }
}
