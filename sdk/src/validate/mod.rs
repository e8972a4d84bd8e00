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

pub use crate::schema::{Fault, MAX_VIOLATIONS, Validator, Violation, Violations};
use crate::{
    generated::{
        names::EventName,
        tables::{CONFIG, CONFIG_HINTS},
    },
    json::MAX_RESPONSE_DEPTH,
    schema::Shape,
};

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
        let info = event.info();
        Self::new(info.response, info.hints).with_max_depth(MAX_RESPONSE_DEPTH)
    }

    /// For one event's hook configuration.
    pub fn config() -> Self {
        Self::new(&CONFIG, CONFIG_HINTS)
    }

    /// For any JSON. It names the cause of a syntax error, as the others do.
    pub fn json() -> Self {
        Self::new(&Shape::ANY, &[])
    }
}
