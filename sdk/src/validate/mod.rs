//! Strict validators for requests, responses and configuration.
//!
//! ```
//! use qwenwork_hooks::{EventName, validate::Validator};
//!
//! let reply = r#"{"decision":"allow","isFirstTurn":true,"updatedPrompt":"Hello"}"#;
//! let violations = Validator::response(EventName::PreUserPromptSubmit).check(reply).unwrap_err();
//! assert_eq!(violations[0].pointer, "/updatedPrompt");
//! assert_eq!(violations[0].suggestion.as_deref(), Some("Did you mean \"updated_prompt\"?"));
//! ```

mod formats;
pub(crate) mod shape;
mod suggest;
mod syntax;
mod violation;
mod walk;

use bytes::Bytes;

pub(crate) use self::suggest::nearest;
pub use self::violation::{Fault, Violation, Violations};
use self::{shape::Shape, walk::Walk};
use crate::{
    EventName, Json,
    generated::protocol::{CONFIG, CONFIG_HINTS},
    json::{MAX_DEPTH, MAX_RESPONSE_DEPTH, read_document},
};

/// After this many violations in one document, the rest are not listed.
pub const MAX_VIOLATIONS: usize = 10_000;

/// Checks documents of one kind.
#[derive(Debug, Clone, Copy)]
pub struct Validator {
    shape: &'static Shape,
    hints: &'static [(&'static str, &'static str)],
    max_depth: usize,
    checks_formats: bool,
}

impl Validator {
    /// For the accepted form of a request: what a service must take.
    pub fn request(event: EventName) -> Self {
        Self::new(event.info().request, &[])
    }

    /// For the strict form of a request: exactly what the guides say that a client sends.
    pub fn strict_request(event: EventName) -> Self {
        Self::new(event.info().strict_request, &[])
    }

    /// For a response.
    pub fn response(event: EventName) -> Self {
        Self {
            max_depth: MAX_RESPONSE_DEPTH,
            ..Self::new(event.info().response, event.info().hints)
        }
    }

    /// For one event's hook configuration.
    pub fn config() -> Self {
        Self::new(&CONFIG, CONFIG_HINTS)
    }

    /// For any JSON. It names the cause of a syntax error, as the others do.
    pub fn json() -> Self {
        Self::new(&Shape::ANY, &[])
    }

    /// Leaves out [`Fault::Format`], so that the verdict is that of the published JSON Schema.
    #[must_use]
    pub fn schema_only(self) -> Self {
        Self {
            checks_formats: false,
            ..self
        }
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
            let mut walk = Walk::new(self, &bytes);
            walk.value(reader, self.shape).map(|()| walk.finish())
        });
        match walked {
            Ok((violations, json)) => (Some(json), violations),
            Err(error) => (None, vec![syntax::violation(&error, &bytes)]),
        }
    }

    fn new(shape: &'static Shape, hints: &'static [(&'static str, &'static str)]) -> Self {
        Self {
            shape,
            hints,
            max_depth: MAX_DEPTH,
            checks_formats: true,
        }
    }
}
