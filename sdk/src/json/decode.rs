//! Reads typed values in one pass. The generated decoders are made of these parts.
//!
//! serde's derive would read a struct from an array, and could not keep a payload without a copy.

use std::collections::BTreeMap;

use super::{Json, JsonError, JsonObject, Reader, Token};

/// Tiny items cost far more in memory than on the wire, so their number is bounded.
const MAX_ITEMS: usize = 100_000;

/// The positions of the fields that an object has had so far. The generator allows 64.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct SeenFields(u64);

impl SeenFields {
    /// Returns whether the position is new.
    pub(crate) fn insert(&mut self, position: usize) -> bool {
        let is_new = !self.contains(position);
        self.0 |= 1 << position;
        is_new
    }

    pub(crate) fn contains(self, position: usize) -> bool {
        self.0 & (1 << position) != 0
    }
}

/// A type that can be read from JSON text.
pub trait Decode: Sized {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError>;
}

pub(crate) fn present<T>(slot: Option<T>, key: &str) -> Result<T, JsonError> {
    slot.ok_or_else(|| JsonError::new("a required field is missing").within(key))
}

impl Reader<'_> {
    /// Calls `read` for each member that `keys` lists, with its position there, and skips the rest.
    pub(crate) fn fields(
        &mut self,
        keys: &[&str],
        mut read: impl FnMut(&mut Self, usize) -> Result<(), JsonError>,
    ) -> Result<(), JsonError> {
        let mut seen = SeenFields::default();
        let position = |key: &str| keys.iter().position(|&known| known == key);
        self.members(position, |reader, position| {
            let Some(position) = position else {
                return reader.skip();
            };
            // Parsers disagree on which of two copies counts, and a policy must not guess.
            if !seen.insert(position) {
                return Err(JsonError::new("the field appears twice").within(keys[position]));
            }

            read(reader, position).map_err(|error| error.within(keys[position]))
        })
    }

    pub(crate) fn required<T: Decode>(&mut self, slot: &mut Option<T>) -> Result<(), JsonError> {
        *slot = Some(T::decode(self)?);
        Ok(())
    }

    pub(crate) fn optional<T: Decode>(&mut self, slot: &mut Option<T>) -> Result<(), JsonError> {
        if self.peek()? == Token::Null {
            self.skip()
        } else {
            self.required(slot)
        }
    }

    pub(crate) fn constant(&mut self, value: &str) -> Result<(), JsonError> {
        if self.string()? != value {
            return Err(JsonError::new(format!("expected {value:?}")));
        }
        Ok(())
    }
}

impl Decode for bool {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.boolean()
    }
}

impl Decode for f64 {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.number()
    }
}

impl Decode for i64 {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        // JSON Schema counts 1.0 as an integer, and the client's numbers are doubles anyway.
        let number = reader.number()?;
        let integer = number as i64;
        if integer as f64 == number {
            Ok(integer)
        } else {
            Err(JsonError::new("expected a 64-bit integer"))
        }
    }
}

impl Decode for String {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.string().map(str::to_owned)
    }
}

impl Decode for Json {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.json()
    }
}

impl Decode for JsonObject {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.expect(Token::Object)?;
        reader.json()?.try_into()
    }
}

impl<T: Decode> Decode for Option<T> {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        T::decode(reader).map(Some)
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut items = Vec::new();
        reader.items(|reader, index| {
            check_count(index)?;
            items.push(T::decode(reader).map_err(|error| error.within(index))?);
            Ok(())
        })?;
        Ok(items)
    }
}

impl<T: Decode> Decode for BTreeMap<String, T> {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut map = BTreeMap::new();
        reader.members(str::to_owned, |reader, key| {
            check_count(map.len())?;
            map.insert(key, T::decode(reader)?);
            Ok(())
        })?;
        Ok(map)
    }
}

fn check_count(count: usize) -> Result<(), JsonError> {
    if count < MAX_ITEMS {
        Ok(())
    } else {
        Err(JsonError::new(format!(
            "there are more than {MAX_ITEMS} items"
        )))
    }
}
