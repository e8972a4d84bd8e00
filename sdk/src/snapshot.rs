//! The files of a skill or an expert suite.

use std::{borrow::Cow, fmt, ops::Deref, str::FromStr};

use serde::{Serialize, Serializer};

use crate::{
    JsonError,
    buffers::Piece,
    events::SnapshotFile,
    json::{Decode, Reader},
};

/// A relative path that stays inside its package, on every operating system.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct PackagePath(String);

/// A file's bytes. They travel as base64. The files of one request share a buffer, so a clone is
/// cheap, and keeps them all in memory.
#[derive(Clone)]
pub struct FileContent(Piece);

/// A file that is neither UTF-8 nor UTF-16 with a BOM, or that holds a NUL.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the file is not text")]
pub struct NotText;

impl SnapshotFile {
    /// The file's content.
    pub fn bytes(&self) -> &[u8] {
        &self.content
    }

    /// The file as text, if it is UTF-8, or UTF-16 with a BOM.
    pub fn text(&self) -> Result<Cow<'_, str>, NotText> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(self.bytes());
        // UTF-16 without a BOM can pass for UTF-8, with a NUL between its letters.
        if is_malformed || text.contains('\0') {
            Err(NotText)
        } else {
            Ok(text)
        }
    }

    /// Like [`text`](Self::text), with U+FFFD for whatever is not text.
    pub fn text_lossy(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode(self.bytes()).0
    }

    /// Whether the file holds `needle` in UTF-8. A file that is not UTF-8 text is also searched in
    /// UTF-16 and GB 18030, which includes GBK: editors on Chinese Windows save in those.
    pub fn contains(&self, needle: &str) -> bool {
        let bytes = self.bytes();
        let holds = |needle: &[u8]| memchr::memmem::find(bytes, needle).is_some();
        if holds(needle.as_bytes()) {
            return true;
        }
        // In plain text, the UTF-16 of a short word could match by chance.
        if memchr::memchr(0, bytes).is_none() && simdutf8::compat::from_utf8(bytes).is_ok() {
            return false;
        }
        let utf16 =
            |order: fn(u16) -> [u8; 2]| needle.encode_utf16().flat_map(order).collect::<Vec<_>>();
        if needle.is_ascii() {
            // Without its last NUL, this matches in either byte order.
            return holds(&utf16(u16::to_le_bytes)[..2 * needle.len() - 1]);
        }
        holds(&encoding_rs::GB18030.encode(needle).0)
            || holds(&utf16(u16::to_le_bytes))
            || holds(&utf16(u16::to_be_bytes))
    }
}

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
        let refusal = || JsonError::new("expected a relative path that stays inside the package");
        Self::is_valid(path)
            .then(|| Self(path.to_owned()))
            .ok_or_else(refusal)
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

impl Eq for FileContent {}

impl fmt::Debug for FileContent {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "FileContent({} bytes)", self.0.len())
    }
}
