//! Makes a JavaScript client's bytes into text that Rust's strings can hold.

use std::sync::LazyLock;

use bytes::Bytes;
use memchr::memmem::Finder;

use super::{Json, JsonError, Reader};

const BOM: &[u8] = b"\xEF\xBB\xBF";
const ESCAPE_LENGTH: usize = br"\u0000".len();

/// UTF-8 with no BOM and no escaped lone surrogate, which is not yet known to be JSON.
///
/// Every byte keeps its offset, so that errors point into the original.
#[derive(Debug)]
pub(crate) struct Document(Bytes);

impl Document {
    pub(crate) fn new(bytes: Bytes) -> Result<Self, JsonError> {
        if simdutf8::basic::from_utf8(&bytes).is_err() {
            let offset = str::from_utf8(&bytes).err().map_or(0, |error| error.valid_up_to());
            return Err(JsonError::syntax("the text is not UTF-8", offset));
        }
        // Nearly every body needs no repair, and so is never copied.
        let mut repaired: Option<Vec<u8>> = None;
        let bom = bytes.starts_with(BOM).then_some((0, &b"   "[..]));
        for (start, replacement) in bom.into_iter().chain(lone_surrogates(&bytes).map(|start| (start, &br"\ufffd"[..])))
        {
            repaired.get_or_insert_with(|| bytes.to_vec())[start..][..replacement.len()].copy_from_slice(replacement);
        }
        Ok(Self(repaired.map_or(bytes, Bytes::from)))
    }

    pub(crate) fn bytes(&self) -> &Bytes {
        &self.0
    }

    /// Runs `read`, which must consume one value, and checks that nothing follows.
    pub(crate) fn read<T>(
        &self,
        max_depth: usize,
        read: impl FnOnce(&mut Reader<'_>) -> Result<T, JsonError>,
    ) -> Result<(T, Json), JsonError> {
        let mut reader = Reader::new(&self.0, max_depth);
        let start = reader.start()?;
        let value = read(&mut reader)?;
        let json = reader.json_since(start);
        reader.finish()?;
        Ok((value, json))
    }
}

/// The offsets of `\uD800` to `\uDFFF` escapes that are not half of a pair.
fn lone_surrogates(text: &[u8]) -> impl Iterator<Item = usize> {
    static ESCAPES: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new(br"\u"));
    let mut pair_end = 0;
    ESCAPES.find_iter(text).filter(move |&start| {
        let Some(unit @ 0xD800..=0xDFFF) = code_unit(text, start) else { return false };
        let backslashes_before = text[..start].iter().rev().take_while(|&&byte| byte == b'\\').count();
        if start < pair_end || backslashes_before % 2 == 1 {
            return false;
        }
        let is_pair = unit < 0xDC00 && matches!(code_unit(text, start + ESCAPE_LENGTH), Some(0xDC00..=0xDFFF));
        if is_pair {
            pair_end = start + 2 * ESCAPE_LENGTH;
        }
        !is_pair
    })
}

fn code_unit(text: &[u8], start: usize) -> Option<u32> {
    let digits = text.get(start..start + ESCAPE_LENGTH)?.strip_prefix(br"\u")?;
    digits.iter().try_fold(0, |unit, &digit| Some(unit * 16 + char::from(digit).to_digit(16)?))
}
