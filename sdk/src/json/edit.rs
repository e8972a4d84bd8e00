//! Changes part of a value, and leaves the rest of its text exactly as it was.

use std::{collections::BTreeSet, ops::Range};

use serde::Serialize;

use super::{Json, JsonError, JsonObject, MAX_DEPTH, pointer::steps, pointer_step};

impl Json {
    /// A copy with `value` at a JSON pointer. Missing objects on the way are made.
    ///
    /// What [`pointer`](Self::pointer) refuses is an error here too.
    pub fn with_pointer(&self, pointer: &str, value: impl Serialize) -> Result<Self, JsonError> {
        self.pointer(pointer)?;
        let edited = self.splice(pointer, &Self::from_serialize(&value)?)?;
        // The new value may be nested too deep where it now stands.
        Self::from_bytes(edited.as_bytes().clone())
    }

    /// A copy without line breaks, for a log. In JSON text they are only ever white space.
    #[must_use]
    pub fn on_one_line(&self) -> Self {
        if memchr::memchr2(b'\r', b'\n', self.as_bytes()).is_none() {
            return self.clone();
        }
        Self::from_valid(self.source().replace(['\r', '\n'], " "))
    }

    /// A copy with `value` in place of the values at these spans, which are in order.
    pub(crate) fn with_spans_replaced(&self, spans: Vec<Range<usize>>, value: &Self) -> Self {
        self.with_replacements(spans.into_iter().map(|span| (span, value.clone())))
    }

    pub(super) fn with_replacements(
        &self,
        replacements: impl Iterator<Item = (Range<usize>, Self)>,
    ) -> Self {
        let source = self.as_bytes();
        let mut edited = Vec::new();
        let mut copied = 0;
        for (span, value) in replacements {
            edited.extend_from_slice(&source[copied..span.start]);
            edited.extend_from_slice(value.as_bytes());
            copied = span.end;
        }
        if copied == 0 {
            return self.clone();
        }
        edited.extend_from_slice(&source[copied..]);
        Self::from_valid(edited)
    }

    /// A copy without the object members at these pointers.
    pub(crate) fn without(&self, pointers: &BTreeSet<String>) -> Self {
        self.pruned("", pointers)
    }

    pub(crate) fn from_members(members: impl IntoIterator<Item = (impl AsRef<str>, Self)>) -> Self {
        let mut text = vec![b'{'];
        for (key, value) in members {
            if text.len() > 1 {
                text.push(b',');
            }
            text.extend_from_slice(Self::from(key.as_ref()).as_bytes());
            text.push(b':');
            // Room for what usually follows, so that a large value is not copied twice.
            text.reserve(value.as_bytes().len() + 1024);
            text.extend_from_slice(value.as_bytes());
        }
        text.push(b'}');
        Self::from_valid(text)
    }

    /// Like [`with_pointer`](Self::with_pointer), without its checks.
    pub(crate) fn splice(&self, pointer: &str, value: &Self) -> Result<Self, JsonError> {
        let keys: Vec<String> = steps(pointer)?.collect();
        if keys.len() > MAX_DEPTH {
            return Err(JsonError::new(format!(
                "the pointer has more than {MAX_DEPTH} steps"
            )));
        }
        self.splice_at(&keys, value)
    }

    /// `own_pointer` is where this value stands in the document that `pointers` refer to.
    fn pruned(&self, own_pointer: &str, pointers: &BTreeSet<String>) -> Self {
        let inside = format!("{own_pointer}/");
        let first_inside = pointers.range(inside.clone()..).next();
        let is_affected = first_inside.is_some_and(|pointer| pointer.starts_with(&inside));
        let object = match JsonObject::try_from(self.clone()) {
            Ok(object) if is_affected => object,
            _ => return self.clone(),
        };
        let mut kept = Vec::new();
        for (key, value) in object.members() {
            let pointer = format!("{own_pointer}{}", pointer_step(&key));
            if !pointers.contains(&pointer) {
                kept.push((key, value.pruned(&pointer, pointers)));
            }
        }
        Self::from_members(kept)
    }

    fn splice_at(&self, keys: &[String], value: &Self) -> Result<Self, JsonError> {
        let Some((key, deeper_keys)) = keys.split_first() else {
            return Ok(value.clone());
        };
        let edit = |child: Self| {
            child
                .splice_at(deeper_keys, value)
                .map_err(|error| error.within(key))
        };
        match self.child(key) {
            Some(child) => {
                let source = self.as_bytes();
                let before = &source[..child.span.start];
                let after = &source[child.span.end..];
                let edited = edit(self.slice(child.span))?;
                Ok(Self::from_valid(
                    [before, edited.as_bytes(), after].concat(),
                ))
            }
            None if self.is_object() => {
                Ok(self.with_new_member(key, &edit(Self::from_static("{}"))?))
            }
            None => {
                Err(JsonError::new("there is no such item, and no object to add it to").within(key))
            }
        }
    }

    fn with_new_member(&self, key: &str, value: &Self) -> Self {
        let source = self.as_bytes();
        let unclosed = source[..source.len() - 1].trim_ascii_end();
        let comma: &[u8] = if unclosed == b"{" { b"" } else { b"," };
        let key = Self::from(key);
        Self::from_valid(
            [
                unclosed,
                comma,
                key.as_bytes(),
                b":",
                value.as_bytes(),
                b"}",
            ]
            .concat(),
        )
    }
}
