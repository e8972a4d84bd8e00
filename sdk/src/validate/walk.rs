//! Holds a document to a [`Shape`] in one pass, without building a tree.
//!
//! A violation is noted with an empty pointer, and each container puts its own step in front as
//! the walk returns. So a valid document costs no pointers.

use std::ops::Range;

use super::{
    Fault, MAX_VIOLATIONS, Validator, Violation, formats,
    shape::{Field, Kind, Pattern, Shape},
    suggest,
};
use crate::{
    JsonError,
    json::{Reader, Token, pointer_step},
};

const MAX_QUOTED_CHARS: usize = 60;

#[derive(Debug)]
pub(super) struct Walk<'a> {
    validator: &'a Validator,
    source: &'a [u8],
    violations: Vec<Violation>,
}

/// A broken rule, before it is tied to a place.
struct Breach {
    fault: Fault,
    expected: String,
    suggestion: Option<String>,
}

impl Breach {
    fn new(fault: Fault, expected: impl Into<String>) -> Self {
        Self {
            fault,
            expected: expected.into(),
            suggestion: None,
        }
    }

    fn of_format((expected, advice): formats::Complaint) -> Self {
        Self {
            fault: Fault::Format,
            expected,
            suggestion: advice.map(str::to_owned),
        }
    }
}

impl<'a> Walk<'a> {
    pub(super) fn new(validator: &'a Validator, source: &'a [u8]) -> Self {
        Self {
            validator,
            source,
            violations: Vec::new(),
        }
    }

    pub(super) fn finish(self) -> Vec<Violation> {
        self.violations
    }

    pub(super) fn value(
        &mut self,
        reader: &mut Reader<'_>,
        shape: &Shape,
    ) -> Result<(), JsonError> {
        let (token, start) = (reader.peek()?, reader.offset());
        let breach = match (shape.kind, token) {
            (Kind::Any, _) | (Kind::Boolean, Token::Boolean) => return reader.skip(),
            (_, Token::Null) if shape.nullable => return reader.skip(),
            _ if self.is_full() => return reader.skip(),
            (Kind::Number { integer, above }, Token::Number) => {
                number(reader.number()?, integer, above)
            }
            (
                Kind::String {
                    min_length: 0,
                    max_length: None,
                    pattern: None,
                },
                Token::String,
            ) if shape.format.is_none() || !self.validator.checks_formats => {
                return reader.skip();
            }
            (
                Kind::String {
                    min_length,
                    max_length,
                    pattern,
                },
                Token::String,
            ) => {
                let text = reader.string()?;
                let format = shape.format.filter(|_| self.validator.checks_formats);
                string(text, min_length, max_length, pattern)
                    .or_else(|| formats::check_string(format?, text).map(Breach::of_format))
            }
            (Kind::OneOf(values), Token::String) => listed(reader.string()?, values),
            (Kind::Array { items, min_items }, Token::Array) => {
                let count = reader
                    .items(|reader, index| self.child(reader, items, || index.to_string()))?;
                (count < min_items)
                    .then(|| Breach::new(Fault::Length, format!("at least {min_items} item(s)")))
            }
            (
                Kind::Map(Shape {
                    kind: Kind::Any, ..
                }),
                Token::Object,
            ) => return reader.skip(),
            (Kind::Map(values), Token::Object) => return self.map(reader, shape, values),
            (Kind::Object { fields, open }, Token::Object) => {
                return self.object(reader, fields, open);
            }
            (Kind::Union { tag, variants }, Token::Object) => {
                return self.union(reader, tag, variants);
            }
            _ => {
                reader.skip()?;
                let suggestion = (token == Token::Null)
                    .then(|| "Give a value or leave the field out.".to_owned());
                Some(Breach {
                    suggestion,
                    ..Breach::new(Fault::WrongType, expectation(shape))
                })
            }
        };
        if let Some(mut breach) = breach {
            let span = start..reader.offset();
            breach.suggestion = breach.suggestion.or_else(|| shape.hint.map(str::to_owned));
            // Text that stands in for an object may be one of its secrets.
            let is_container = matches!(
                shape.kind,
                Kind::Array { .. } | Kind::Map(_) | Kind::Object { .. }
            );
            self.note(
                breach,
                "",
                self.quote(token, span.clone(), shape.secret || is_container),
                span,
            );
        }
        Ok(())
    }

    fn child(
        &mut self,
        reader: &mut Reader<'_>,
        shape: &Shape,
        key: impl Fn() -> String,
    ) -> Result<(), JsonError> {
        let first = self.violations.len();
        self.value(reader, shape)?;
        for violation in &mut self.violations[first..] {
            violation.pointer.insert_str(0, &pointer_step(&key()));
        }
        Ok(())
    }

    fn object(
        &mut self,
        reader: &mut Reader<'_>,
        fields: &[Field],
        open: bool,
    ) -> Result<(), JsonError> {
        let (start, first, mut seen) = (reader.offset(), self.violations.len(), 0_u64);
        let identify = |key: &str| {
            let position = fields.iter().position(|field| field.name == key);
            position.ok_or_else(|| (!open).then(|| key.to_owned()))
        };
        reader.members(identify, |reader, key| match key {
            Ok(position) => {
                let field = &fields[position];
                if seen >> position & 1 == 1 {
                    self.forget(first, field.name);
                }
                seen |= 1 << position;
                self.child(reader, &field.shape, || field.name.to_owned())
            }
            Err(Some(key)) if !self.is_full() => self.unknown_field(reader, &key, fields),
            Err(_) => reader.skip(),
        })?;
        let present = || {
            fields
                .iter()
                .enumerate()
                .filter(|(position, _)| seen >> position & 1 == 1)
        };
        for (_, field) in fields
            .iter()
            .enumerate()
            .filter(|(position, _)| seen >> position & 1 == 0)
        {
            let partner = || present().find(|(_, other)| other.needs.contains(&field.name));
            let breach = if field.required {
                Breach::new(Fault::MissingField, expectation(&field.shape))
            } else if let Some((_, partner)) = partner() {
                Breach::new(
                    Fault::MissingPartner,
                    format!("{} beside \"{}\"", expectation(&field.shape), partner.name),
                )
            } else {
                continue;
            };
            let suggestion = Some(format!("Add the field \"{}\".", field.name));
            self.note(
                Breach {
                    suggestion,
                    ..breach
                },
                &pointer_step(field.name),
                "nothing".to_owned(),
                start..start + 1,
            );
        }
        Ok(())
    }

    fn unknown_field(
        &mut self,
        reader: &mut Reader<'_>,
        key: &str,
        fields: &[Field],
    ) -> Result<(), JsonError> {
        let suggestion = Some(suggest::for_unknown_field(
            key,
            fields,
            self.validator.shape,
            self.validator.hints,
        ));
        let breach = Breach {
            suggestion,
            ..Breach::new(Fault::UnknownField, "only the documented fields")
        };
        let span = self.key_span(reader.offset());
        self.note(
            breach,
            &pointer_step(key),
            format!(
                "the field {}",
                self.quote(Token::String, span.clone(), false)
            ),
            span,
        );
        reader.skip()
    }

    fn map(
        &mut self,
        reader: &mut Reader<'_>,
        map: &Shape,
        values: &Shape,
    ) -> Result<(), JsonError> {
        let (first, format) = (
            self.violations.len(),
            map.format.filter(|_| self.validator.checks_formats),
        );
        reader.members(str::to_owned, |reader, key| {
            self.forget(first, &key);
            let complaint = format.and_then(|format| {
                formats::check_member(format, &key, reader.fork().string().ok())
            });
            if let Some(complaint) = complaint {
                let span = self.key_span(reader.offset());
                self.note(
                    Breach::of_format(complaint),
                    &pointer_step(&key),
                    "one that is not".to_owned(),
                    span,
                );
            }
            self.child(reader, values, || key.clone())
        })
    }

    /// Reports against the variant that the tag names, or else against the nearest.
    fn union(
        &mut self,
        reader: &mut Reader<'_>,
        tag: &str,
        variants: &[Shape],
    ) -> Result<(), JsonError> {
        let mut attempts = Vec::new();
        for variant in variants {
            let (mut trial, mut walk) = (reader.fork(), Walk::new(self.validator, self.source));
            walk.value(&mut trial, variant)?;
            if walk.violations.is_empty() {
                *reader = trial;
                return Ok(());
            }
            attempts.push(walk.violations);
        }
        let tag_pointer = pointer_step(tag);
        let misses_tag = |attempt: &Vec<Violation>| {
            attempt
                .iter()
                .any(|violation| violation.pointer == tag_pointer)
        };
        let best = attempts
            .into_iter()
            .min_by_key(|attempt| (misses_tag(attempt), attempt.len()));
        for mut violation in best.into_iter().flatten() {
            if violation.pointer == tag_pointer {
                let values: Vec<_> = variants
                    .iter()
                    .flat_map(|variant| variant.values_of(tag))
                    .copied()
                    .collect();
                violation.expected = either(&values);
                violation.suggestion =
                    suggest::did_you_mean(&violation.found, values).or(violation.suggestion);
            }
            self.violations.push(violation);
        }
        reader.skip()
    }

    /// Of a repeated key the last copy counts, as in JavaScript.
    fn forget(&mut self, first: usize, key: &str) {
        if first == self.violations.len() || self.is_full() {
            return;
        }
        let step = pointer_step(key);
        let is_within = |violation: &mut Violation| {
            violation
                .pointer
                .strip_prefix(&step)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        self.violations
            .extract_if(first.., is_within)
            .for_each(drop);
    }

    fn is_full(&self) -> bool {
        self.violations.len() >= MAX_VIOLATIONS
    }

    fn note(
        &mut self,
        Breach {
            fault,
            expected,
            suggestion,
        }: Breach,
        pointer: &str,
        found: String,
        span: Range<usize>,
    ) {
        if !self.is_full() {
            self.violations.push(Violation {
                pointer: pointer.to_owned(),
                fault,
                expected,
                found,
                suggestion,
                span,
            });
        }
    }

    /// The key whose colon ends at `offset`.
    fn key_span(&self, offset: usize) -> Range<usize> {
        let quote_before = |end: usize| memchr::memrchr(b'"', &self.source[..end]).unwrap_or(0);
        let close = quote_before(offset);
        let mut open = quote_before(close);
        while self.source[..open].ends_with(b"\\") {
            open = quote_before(open);
        }
        open..close + 1
    }

    fn quote(&self, token: Token, span: Range<usize>, is_secret: bool) -> String {
        if is_secret || matches!(token, Token::Array | Token::Object) {
            return token.noun().to_owned();
        }
        let text = String::from_utf8_lossy(
            &self.source[span.start..span.end.min(span.start + 4 * MAX_QUOTED_CHARS + 4)],
        );
        match text.char_indices().nth(MAX_QUOTED_CHARS) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text.into_owned(),
        }
    }
}

fn number(value: f64, integer: bool, above: Option<f64>) -> Option<Breach> {
    if integer && value.fract() != 0.0 {
        return Some(Breach::new(Fault::WrongType, "an integer"));
    }
    above
        .filter(|&bound| value <= bound)
        .map(|bound| Breach::new(Fault::Constraint, format!("a number above {bound}")))
}

fn string(
    text: &str,
    min_length: usize,
    max_length: Option<usize>,
    pattern: Option<&Pattern>,
) -> Option<Breach> {
    if text.chars().take(min_length).count() < min_length {
        let expected = if min_length == 1 {
            "text that is not empty".into()
        } else {
            format!("at least {min_length} characters")
        };
        return Some(Breach::new(Fault::Length, expected));
    }
    if let Some(max_length) =
        max_length.filter(|&max_length| text.chars().nth(max_length).is_some())
    {
        return Some(Breach::new(
            Fault::Length,
            format!("at most {max_length} characters"),
        ));
    }
    pattern
        .filter(|pattern| !pattern.is_match(text))
        .map(|pattern| Breach::new(Fault::Constraint, pattern.meaning))
}

fn listed(text: &str, values: &'static [&'static str]) -> Option<Breach> {
    let suggestion = || suggest::did_you_mean(text, values.iter().copied());
    (!values.contains(&text)).then(|| Breach {
        suggestion: suggestion(),
        ..Breach::new(Fault::UnlistedValue, either(values))
    })
}

fn expectation(shape: &Shape) -> String {
    match shape.kind {
        Kind::Any => "any value",
        Kind::Boolean => Token::Boolean.noun(),
        Kind::Number { .. } => Token::Number.noun(),
        Kind::String { .. } => Token::String.noun(),
        Kind::OneOf(values) => return either(values),
        Kind::Array { .. } => Token::Array.noun(),
        Kind::Map(_) | Kind::Object { .. } | Kind::Union { .. } => Token::Object.noun(),
    }
    .to_owned()
}

fn either(values: &[&str]) -> String {
    values
        .iter()
        .map(|value| format!("{value:?}"))
        .collect::<Vec<_>>()
        .join(" or ")
}
