//! Reads the files of a skill or an expert suite.

use std::borrow::Cow;

use encoding_rs::GB18030;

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

    /// Whether the file holds `needle` in UTF-8, in UTF-16, or in GB 18030, which includes GBK:
    /// editors on Chinese Windows save in those.
    pub fn contains(&self, needle: &str) -> bool {
        let bytes = self.bytes();
        let holds = |needle: &[u8]| memchr::memmem::find(bytes, needle).is_some();
        if holds(needle.as_bytes()) {
            return true;
        }
        let is_plain_text =
            memchr::memchr(0, bytes).is_none() && simdutf8::compat::from_utf8(bytes).is_ok();
        let utf16 =
            |order: fn(u16) -> [u8; 2]| needle.encode_utf16().flat_map(order).collect::<Vec<_>>();
        if needle.is_ascii() {
            // Without its last NUL, this matches in either byte order.
            return !is_plain_text && holds(&utf16(u16::to_le_bytes)[..2 * needle.len() - 1]);
        }
        let holds_gbk = holds(&GB18030.encode(needle).0);
        if !is_plain_text {
            return holds_gbk || holds(&utf16(u16::to_le_bytes)) || holds(&utf16(u16::to_be_bytes));
        }
        // A little GBK can be valid UTF-8 by chance, as 目录 is. Real UTF-8 can also hold a word's
        // GBK bytes by chance, so the file has to read as GBK from start to end.
        let as_gbk = || GB18030.decode_without_bom_handling_and_without_replacement(bytes);
        holds_gbk && as_gbk().is_some_and(|text| text.contains(needle))
    }
}
