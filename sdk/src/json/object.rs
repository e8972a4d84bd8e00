//! The type [`JsonObject`].

use std::{fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Json, JsonError, Token, pointer_step, present};

/// A [`Json`] value that is an object, such as a tool's arguments.
///
/// [`get`](Self::get), [`require`](Self::require) and [`with`](Self::with) take a key. To reach
/// deeper, [`pointer`](Json::pointer) and [`with_pointer`](Self::with_pointer) take a JSON pointer.
/// All of them refuse a key that appears twice, and a key or a pointer in the other's place.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Json")]
pub struct JsonObject(Json);

impl JsonObject {
    /// Serializes a value that is written as an object.
    pub fn from_serialize(value: &(impl Serialize + ?Sized)) -> Result<Self, JsonError> {
        Json::from_serialize(value)?.try_into()
    }

    /// Reads one member. It is `None` only if it is absent or `null`: a member of another type, or
    /// one that appears twice, is an error.
    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, JsonError> {
        self.refuse_pointer(key)?;
        let mut member: Option<Json> = None;
        self.reader()
            .fields(&[key], |reader, _| reader.optional(&mut member))?;
        let Some(member) = member else {
            return Ok(None);
        };
        member.parse().map(Some).map_err(|error| error.within(key))
    }

    /// Reads a member that has to be there.
    pub fn require<T: DeserializeOwned>(&self, key: &str) -> Result<T, JsonError> {
        present(self.get(key)?, key)
    }

    /// A copy with one member set. The others keep their order and their exact text.
    pub fn with(&self, key: &str, value: impl Serialize) -> Result<Self, JsonError> {
        self.refuse_pointer(key)?;
        self.with_pointer(&pointer_step(key), value)
    }

    /// Like [`Json::with_pointer`], for a result that is still an object.
    pub fn with_pointer(&self, pointer: &str, value: impl Serialize) -> Result<Self, JsonError> {
        self.0.with_pointer(pointer, value)?.try_into()
    }

    /// The members, in order.
    pub fn members(&self) -> Vec<(String, Json)> {
        let mut members = Vec::new();
        let read = self.reader().members(str::to_owned, |reader, key| {
            members.push((key, reader.json()?));
            Ok(())
        });
        read.expect("checked when it was made");
        members
    }

    /// A rule that looked for the key `/file_path` would never match, and nothing would show it.
    fn refuse_pointer(&self, key: &str) -> Result<(), JsonError> {
        if key.starts_with('/') && self.child(key).is_none() {
            return Err(JsonError::new(
                "expected a key; for a JSON pointer, use `pointer` or `with_pointer`",
            ));
        }
        Ok(())
    }
}

impl Default for JsonObject {
    fn default() -> Self {
        Self(Json::from_static("{}"))
    }
}

impl Deref for JsonObject {
    type Target = Json;

    fn deref(&self) -> &Json {
        &self.0
    }
}

impl TryFrom<Json> for JsonObject {
    type Error = JsonError;

    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.reader().expect(Token::Object)?;
        Ok(Self(json))
    }
}

impl From<JsonObject> for Json {
    fn from(object: JsonObject) -> Self {
        object.0
    }
}

impl FromStr for JsonObject {
    type Err = JsonError;

    fn from_str(text: &str) -> Result<Self, JsonError> {
        text.parse::<Json>()?.try_into()
    }
}

impl fmt::Display for JsonObject {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}

impl fmt::Debug for JsonObject {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}
