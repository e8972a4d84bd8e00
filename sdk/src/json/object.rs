use std::{fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Json, JsonError, Token, pointer_step, present};

/// A [`Json`] value that is an object, such as a tool's arguments.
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
        let mut member: Option<Json> = None;
        self.reader()
            .fields(&[key], |reader, _| reader.optional(&mut member))?;
        member
            .map(|json| json.parse().map_err(|error| error.within(key)))
            .transpose()
    }

    /// Reads a member that has to be there.
    pub fn require<T: DeserializeOwned>(&self, key: &str) -> Result<T, JsonError> {
        present(self.get(key)?, key)
    }

    /// A copy with one member set. The others keep their order and their exact text.
    pub fn with(&self, key: &str, value: impl Serialize) -> Result<Self, JsonError> {
        self.0
            .with(&pointer_step(key), &Json::from_serialize(&value)?)
            .map(Self)
    }

    /// The members, in order.
    pub fn members(&self) -> Vec<(String, Json)> {
        let mut members = Vec::new();
        let read = self.reader().members(str::to_owned, |reader, key| {
            reader.json().map(|value| members.push((key, value)))
        });
        read.expect("checked when it was made");
        members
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
