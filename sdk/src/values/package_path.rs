//! The path of a file within a skill or an expert suite.

use std::{fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::json::{Decode, JsonError, Reader};

/// A relative path with no drive and no step upwards, on any operating system.
///
/// That does not make it a name that every system can create. A package made on Linux may hold
/// `aux/notes.md`, so ask [`names_windows_device`](Self::names_windows_device) before you write
/// its files out on Windows.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PackagePath(String);

impl PackagePath {
    /// The path as the client wrote it.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether Windows would take a part of it for a device, such as `CON` or `nul.txt`.
    pub fn names_windows_device(&self) -> bool {
        self.0.split(['/', '\\']).any(|part| {
            let stem = part.split(['.', ':']).next().unwrap_or_default();
            let stem = stem.trim_end_matches(' ').to_ascii_uppercase();
            let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
            let is_port = port.is_some_and(|number| {
                number.chars().count() == 1 && "0123456789¹²³".contains(number)
            });
            is_port || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem.as_str())
        })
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
