//! The answers that have to be made even if the request cannot be read.

use super::wording::{LocalText, Wording};
use crate::json::Json;

/// A neutral answer, or an answer to a failure.
#[derive(Debug)]
pub(crate) struct CannedAnswer {
    pub(crate) name: &'static str,
    /// The part that never varies, as JSON text.
    pub(crate) literals: &'static str,
    /// Pointers, with the boolean request field that each repeats.
    pub(crate) echoes: &'static [(&'static str, &'static str)],
    /// Pointers, with the text that tells the user of the failure.
    pub(crate) notices: &'static [(&'static str, LocalText)],
}

impl CannedAnswer {
    /// `is_true` tells the value of one of the request's boolean fields.
    pub(crate) fn body(&self, wording: &Wording, id: &str, is_true: impl Fn(&str) -> bool) -> Json {
        let mut body = Json::from_static(self.literals);
        for (pointer, field) in self.echoes {
            body = set(&body, pointer, &Json::from(is_true(field)));
        }
        for (pointer, text) in self.notices {
            body = set(
                &body,
                pointer,
                &Json::from(wording.notice(text, id).as_str()),
            );
        }
        body
    }
}

/// Puts a value into an answer, at a pointer that comes from the spec.
pub(crate) fn set(body: &Json, pointer: &str, value: &Json) -> Json {
    body.splice(pointer, value)
        .expect("the generator checked every answer")
}
