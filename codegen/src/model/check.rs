//! The rules that a value has to meet beyond its JSON type.

use super::shape::{Kind, Pattern, Shape};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Check<'a> {
    Is(bool),
    Integer,
    Above(f64),
    MinLength(usize),
    MaxLength(usize),
    Matches(&'a Pattern),
    MinItems(usize),
}

impl Shape {
    /// The checks on this value itself, in the order in which a validator applies them.
    pub fn checks(&self) -> Vec<Check<'_>> {
        let mut checks = Vec::new();
        match &self.kind {
            Kind::Boolean { only } => checks.extend(only.map(Check::Is)),
            Kind::Number { integer, above } => {
                checks.extend(integer.then_some(Check::Integer));
                checks.extend(above.map(Check::Above));
            }
            Kind::String {
                min_length,
                max_length,
                pattern,
            } => {
                checks.extend(
                    min_length
                        .filter(|&length| length > 0)
                        .map(Check::MinLength),
                );
                checks.extend(max_length.map(Check::MaxLength));
                checks.extend(pattern.as_ref().map(Check::Matches));
            }
            Kind::Array { min_items, .. } if *min_items > 0 => {
                checks.push(Check::MinItems(*min_items))
            }
            _ => {}
        }
        checks
    }
}

impl Check<'_> {
    /// Words that finish the message "expected ...".
    pub fn expectation(self) -> String {
        match self {
            Self::Is(value) => value.to_string(),
            Self::Integer => "an integer".to_owned(),
            Self::Above(bound) => format!("a number above {bound}"),
            Self::MinLength(length) => format!("a length of at least {length}"),
            Self::MaxLength(length) => format!("a length of at most {length}"),
            Self::Matches(pattern) => pattern.meaning.clone(),
            Self::MinItems(count) => format!("an array of at least {count}"),
        }
    }
}
