//! Holds a document to a [`Shape`] in one pass, without building a tree.
//!
//! A violation is noted with an empty pointer, and each container puts its own step in front as
//! the walk returns. So a valid document costs no pointers.

use std::ops::Range;

use super::{
    breach::{self, Breach},
    formats,
    shape::{Field, Format, Kind, Shape},
    suggest,
    violation::{Fault, Violation},
};
use crate::json::{JsonError, Reader, SeenFields, Token, pointer_step};

/// After this many violations in one document, the rest are not listed.
pub const MAX_VIOLATIONS: usize = 10_000;
const MAX_QUOTED_CHARS: usize = 60;

/// What a whole document is held to.
#[derive(Debug, Clone, Copy)]
pub(super) struct Schema {
    pub(super) root: &'static Shape,
    /// Advice for a field that does not belong, by its name.
    pub(super) hints: &'static [(&'static str, &'static str)],
    pub(super) checks_formats: bool,
}

/// A key that an object turns out to have.
enum Key {
    /// A field of the shape, by its position there.
    Field(usize),
    /// One that an open object may have.
    Extra,
    Unknown(String),
}

#[derive(Debug)]
pub(super) struct Walk<'a> {
    schema: &'a Schema,
    source: &'a [u8],
    violations: Vec<Violation>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(schema: &'a Schema, source: &'a [u8]) -> Self {
        Self {
            schema,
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
        let token = reader.peek()?;
        let start = reader.offset();
        if self.is_full() || (token == Token::Null && shape.nullable) {
            return reader.skip();
        }
        if let Some(breach) = self.consume(reader, shape, token)? {
            let span = start..reader.offset();
            // Text that stands in for an object may be one of its secrets.
            let is_container = matches!(
                shape.kind,
                Kind::Array { .. } | Kind::Map(_) | Kind::Object { .. }
            );
            let found = self.quote(token, span.clone(), shape.secret || is_container);
            self.note(breach.suggesting(shape.hint), "", found, span);
        }
        Ok(())
    }

    /// Reads one value. It returns a breach of the value's own rules, and notes those of its parts.
    fn consume(
        &mut self,
        reader: &mut Reader<'_>,
        shape: &Shape,
        token: Token,
    ) -> Result<Option<Breach>, JsonError> {
        let format = shape.format.filter(|_| self.schema.checks_formats);
        match (shape.kind, token) {
            (Kind::Any, _) => reader.skip()?,
            (Kind::Boolean { only }, Token::Boolean) => {
                return Ok(breach::boolean(reader.boolean()?, only));
            }
            (Kind::Number { integer, above }, Token::Number) => {
                return Ok(breach::number(reader.number()?, integer, above));
            }
            // Skipping a string is faster than decoding it.
            (
                Kind::String {
                    min_length: 0,
                    max_length: None,
                    pattern: None,
                },
                Token::String,
            ) if format.is_none() => reader.skip()?,
            (
                Kind::String {
                    min_length,
                    max_length,
                    pattern,
                },
                Token::String,
            ) => {
                let text = reader.string()?;
                let breach = breach::string(text, min_length, max_length, pattern);
                return Ok(breach.or_else(|| formats::check_string(format?, text)));
            }
            (Kind::OneOf(values), Token::String) => {
                return Ok(breach::listed(reader.string()?, values));
            }
            (Kind::Array { items, min_items }, Token::Array) => {
                let count = reader
                    .items(|reader, index| self.child(reader, items, || index.to_string()))?;
                let too_few =
                    || Breach::new(Fault::Length, format!("at least {min_items} item(s)"));
                return Ok((count < min_items).then(too_few));
            }
            (
                Kind::Map(Shape {
                    kind: Kind::Any, ..
                }),
                Token::Object,
            ) => reader.skip()?,
            (Kind::Map(values), Token::Object) => self.map(reader, format, values)?,
            (Kind::Object { fields, open }, Token::Object) => self.object(reader, fields, open)?,
            (Kind::Union { tag, variants }, Token::Object) => self.union(reader, tag, variants)?,
            _ => {
                reader.skip()?;
                return Ok(Some(breach::wrong_type(shape, token)));
            }
        }
        Ok(None)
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
        is_open: bool,
    ) -> Result<(), JsonError> {
        let start = reader.offset();
        let first_violation = self.violations.len();
        let mut seen = SeenFields::default();
        let identify = |key: &str| match fields.iter().position(|field| field.name == key) {
            Some(position) => Key::Field(position),
            None if is_open => Key::Extra,
            None => Key::Unknown(key.to_owned()),
        };
        reader.members(identify, |reader, key| match key {
            Key::Field(position) => {
                let field = &fields[position];
                if !seen.insert(position) {
                    self.forget(first_violation, field.name);
                }
                self.child(reader, &field.shape, || field.name.to_owned())
            }
            Key::Unknown(key) if !self.is_full() => self.unknown_field(reader, &key, fields),
            Key::Unknown(_) | Key::Extra => reader.skip(),
        })?;

        for (position, field) in fields.iter().enumerate() {
            if !seen.contains(position)
                && let Some(breach) = absence(field, fields, seen)
            {
                self.note(
                    breach,
                    &pointer_step(field.name),
                    "nothing".to_owned(),
                    start..start + 1,
                );
            }
        }
        Ok(())
    }

    fn unknown_field(
        &mut self,
        reader: &mut Reader<'_>,
        key: &str,
        siblings: &[Field],
    ) -> Result<(), JsonError> {
        let advice = suggest::for_unknown_field(key, siblings, self.schema.root, self.schema.hints);
        let breach =
            Breach::new(Fault::UnknownField, "only the documented fields").suggesting(Some(advice));
        let span = self.key_span(reader.offset());
        let found = format!(
            "the field {}",
            self.quote(Token::String, span.clone(), false)
        );
        self.note(breach, &pointer_step(key), found, span);
        reader.skip()
    }

    fn map(
        &mut self,
        reader: &mut Reader<'_>,
        format: Option<Format>,
        values: &Shape,
    ) -> Result<(), JsonError> {
        let first_violation = self.violations.len();
        reader.members(str::to_owned, |reader, key| {
            self.forget(first_violation, &key);
            if let Some(format) = format
                && let Some(breach) =
                    formats::check_member(format, &key, reader.fork().string().ok())
            {
                let span = self.key_span(reader.offset());
                self.note(
                    breach,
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
            let mut trial = reader.fork();
            let mut walk = Walk::new(self.schema, self.source);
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
                violation.expected = breach::either(&values);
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

/// What is wrong with leaving `field` out of an object that has the fields `seen`, if anything.
fn absence(field: &Field, fields: &[Field], seen: SeenFields) -> Option<Breach> {
    let (fault, beside) = if field.required {
        (Fault::MissingField, String::new())
    } else {
        let needs_it = |(position, other): &(usize, &Field)| {
            seen.contains(*position) && other.needs.contains(&field.name)
        };
        let (_, partner) = fields.iter().enumerate().find(needs_it)?;
        (
            Fault::MissingPartner,
            format!(" beside \"{}\"", partner.name),
        )
    };
    let advice = format!("Add the field \"{}\".", field.name);
    Some(Breach::new(fault, breach::expectation(&field.shape) + &beside).suggesting(Some(advice)))
}
