//! The path of a file within a skill or an expert suite.

use std::{fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::json::{Decode, JsonError, Reader};

/// A relative path that stays inside its package, on every operating system.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PackagePath(String);

impl PackagePath {
    /// The path as the client wrote it.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_valid(path: &str) -> bool {
        let has_drive =
            matches!(path.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
        let is_absolute = has_drive || path.starts_with(['/', '\\']);
        // Windows drops the spaces at the end of a name.
        let climbs = path.contains("..")
            && path
                .split(['/', '\\'])
                .any(|part| part.trim_end_matches(' ') == "..");
        !(path.is_empty() || is_absolute || climbs || path.contains('\0'))
    }
}

impl FromStr for PackagePath {
    type Err = JsonError;

    fn from_str(path: &str) -> Result<Self, JsonError> {
        path.to_owned().try_into()
    }
}

impl Decode for PackagePath {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.string()?.parse()
    }
}

impl Deref for PackagePath {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl PartialEq<&str> for PackagePath {
    fn eq(&self, other: &&str) -> bool {
        self.0 == *other
    }
}

impl fmt::Display for PackagePath {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

impl TryFrom<String> for PackagePath {
    type Error = JsonError;

    fn try_from(path: String) -> Result<Self, JsonError> {
        if !Self::is_valid(&path) {
            return Err(JsonError::new(
                "expected a relative path that stays inside the package",
            ));
        }
        Ok(Self(path))
    }
}
