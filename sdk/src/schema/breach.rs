//! The rules for a single value, and the words for one that is broken.

use super::{
    shape::{Kind, Pattern, Shape},
    suggest,
    violation::Fault,
};
use crate::json::Token;

/// A broken rule, before it is tied to a place.
pub(super) struct Breach {
    pub(super) fault: Fault,
    pub(super) expected: String,
    pub(super) suggestion: Option<String>,
}

impl Breach {
    pub(super) fn new(fault: Fault, expected: impl Into<String>) -> Self {
        Self {
            fault,
            expected: expected.into(),
            suggestion: None,
        }
    }

    /// Adds advice, unless it has some already.
    pub(super) fn suggesting(mut self, advice: Option<impl Into<String>>) -> Self {
        self.suggestion = self.suggestion.or(advice.map(Into::into));
        self
    }
}

pub(super) fn wrong_type(shape: &Shape, found: Token) -> Breach {
    let advice = (found == Token::Null).then_some("Give a value or leave the field out.");
    Breach::new(Fault::WrongType, expectation(shape)).suggesting(advice)
}

pub(super) fn boolean(value: bool, only: Option<bool>) -> Option<Breach> {
    let wanted = only.filter(|&wanted| wanted != value)?;
    Some(Breach::new(Fault::UnlistedValue, wanted.to_string()))
}

pub(super) fn number(value: f64, is_integer: bool, above: Option<f64>) -> Option<Breach> {
    if is_integer && value.fract() != 0.0 {
        return Some(Breach::new(Fault::WrongType, "an integer"));
    }
    let bound = above.filter(|&bound| value <= bound)?;
    Some(Breach::new(
        Fault::Constraint,
        format!("a number above {bound}"),
    ))
}

pub(super) fn string(
    text: &str,
    min_length: usize,
    max_length: Option<usize>,
    pattern: Option<&Pattern>,
) -> Option<Breach> {
    if text.chars().take(min_length).count() < min_length {
        let expected = match min_length {
            1 => "text that is not empty".to_owned(),
            _ => format!("at least {min_length} characters"),
        };
        return Some(Breach::new(Fault::Length, expected));
    }
    if let Some(max_length) = max_length
        && text.chars().nth(max_length).is_some()
    {
        return Some(Breach::new(
            Fault::Length,
            format!("at most {max_length} characters"),
        ));
    }
    let pattern = pattern.filter(|pattern| !pattern.is_match(text))?;
    Some(Breach::new(Fault::Constraint, pattern.meaning))
}

pub(super) fn listed(text: &str, values: &'static [&'static str]) -> Option<Breach> {
    if values.contains(&text) {
        return None;
    }
    let advice = suggest::did_you_mean(text, values.iter().copied());
    Some(Breach::new(Fault::UnlistedValue, either(values)).suggesting(advice))
}

/// What `shape` wants, in words that finish "expected ...".
pub(super) fn expectation(shape: &Shape) -> String {
    let token = match shape.kind {
        Kind::Any => return "any value".to_owned(),
        Kind::OneOf(values) => return either(values),
        Kind::Boolean { .. } => Token::Boolean,
        Kind::Number { .. } => Token::Number,
        Kind::String { .. } => Token::String,
        Kind::Array { .. } => Token::Array,
        Kind::Map(_) | Kind::Object { .. } | Kind::Union { .. } => Token::Object,
    };
    token.noun().to_owned()
}

pub(super) fn either(values: &[&str]) -> String {
    let quoted: Vec<String> = values.iter().map(|value| format!("{value:?}")).collect();
    quoted.join(" or ")
}
