//! Lets serde read and write [`Json`], and through it the requests.
//!
//! serde_json can hand over a value's exact text. But under `flatten`, and in a tagged or untagged
//! enum, serde has already parsed the value into a buffer of its own, and another format never had
//! any JSON. There the value is written out as JSON again, with its keys in order.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, MapAccess, Visitor},
    ser,
};
use serde_json::value::RawValue;

use super::{Decode, Json, JsonError, JsonObject};

/// An object on its way from serde to a generated decoder.
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct SerdeInput(JsonObject);

/// Stands between `RawValue` and a deserializer that may know nothing of it.
struct AnyFormat<D>(D);

/// The visitor that [`AnyFormat`] puts around `RawValue`'s.
struct TextOrValue<V> {
    /// The name by which `RawValue` asks serde_json for text.
    name: &'static str,
    raw_value: V,
}

impl SerdeInput {
    /// `constants` are the keys and values that the type always has. serde removes the tag of a
    /// tagged enum before the variant sees it, so one that is missing is put back.
    pub(crate) fn decode<T: Decode>(self, constants: &[(&str, &str)]) -> Result<T, JsonError> {
        let Self(mut object) = self;
        for (key, value) in constants {
            if object.child(key).is_none() {
                object = object.with(key, value)?;
            }
        }
        object.decode()
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let raw: &RawValue = self.parse().map_err(ser::Error::custom)?;
        raw.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text: Box<str> = Box::<RawValue>::deserialize(AnyFormat(deserializer))?.into();
        Self::from_bytes(String::from(text)).map_err(de::Error::custom)
    }
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for AnyFormat<D> {
    type Error = D::Error;

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        raw_value: V,
    ) -> Result<V::Value, D::Error> {
        self.0
            .deserialize_newtype_struct(name, TextOrValue { name, raw_value })
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for TextOrValue<V> {
    type Value = V::Value;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("any JSON value")
    }

    /// This is how serde_json hands over the text.
    fn visit_map<A: MapAccess<'de>>(self, text: A) -> Result<V::Value, A::Error> {
        self.raw_value.visit_map(text)
    }

    /// This is what every other deserializer does.
    fn visit_newtype_struct<D: Deserializer<'de>>(self, value: D) -> Result<V::Value, D::Error> {
        let text = serde_json::to_vec(&serde_transcode::Transcoder::new(value))
            .map_err(de::Error::custom)?;
        let mut reader = serde_json::Deserializer::from_reader(text.as_slice());
        reader
            .deserialize_newtype_struct(self.name, self.raw_value)
            .map_err(de::Error::custom)
    }
}
