//! The content of a file within a skill or an expert suite.

use std::{fmt, ops::Deref};

use bytes::Bytes;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::json::{Decode, Json, JsonError, Reader};

/// A file's bytes. They travel as base64. A clone is cheap.
#[derive(Clone)]
pub struct FileContent(Bytes);

impl<T: Into<Vec<u8>>> From<T> for FileContent {
    fn from(bytes: T) -> Self {
        Self(bytes.into().into())
    }
}

impl Decode for FileContent {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.base64().map(Self)
    }
}

impl Serialize for FileContent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&base64_simd::STANDARD.encode_to_string(&**self))
    }
}

impl Deref for FileContent {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl PartialEq for FileContent {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl fmt::Debug for FileContent {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "FileContent({} bytes)", self.0.len())
    }
}

impl Eq for FileContent {}

impl<'de> Deserialize<'de> for FileContent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Json::deserialize(deserializer)?
            .decode()
            .map_err(de::Error::custom)
    }
}
