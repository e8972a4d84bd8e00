//! Reads the files of a skill or an expert suite.

use std::borrow::Cow;

use crate::generated::events::SnapshotFile;

/// A file that is neither UTF-8 nor UTF-16 with a BOM, or that holds a NUL.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the file is not text")]
#[expect(clippy::exhaustive_structs, reason = "it has nothing more to say")]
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
