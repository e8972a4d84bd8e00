//! Reads a JavaScript client's bytes, which may hold what Rust's strings cannot.

use bytes::Bytes;

use super::{Json, JsonError, Reader, escapes};

const BOM: &[u8] = b"\xEF\xBB\xBF";
const ESCAPE_LENGTH: usize = br"\u0000".len();

/// Runs `read`, which must consume one value, and checks that nothing follows.
///
/// A BOM reads as white space, and an escaped lone surrogate as U+FFFD. Every byte keeps its offset,
/// so that errors point into the original.
pub(crate) fn read_document<T>(
    bytes: &Bytes,
    max_depth: usize,
    mut read: impl FnMut(&mut Reader<'_>) -> Result<T, JsonError>,
) -> Result<(T, Json), JsonError> {
    let mut attempt = |bytes: &Bytes| {
        let mut reader = Reader::new(bytes, max_depth);
        let start = reader.start()?;
        let value = read(&mut reader)?;
        let json = reader.json_since(start);
        reader.finish()?;
        Ok((value, json))
    };
    // Both are syntax errors to the parser, so other bodies are never searched for them or copied.
    match attempt(bytes) {
        Err(error) if JsonError::offset(&error).is_some() => match repair(bytes) {
            Some(repaired) => attempt(&repaired.into()),
            None => Err(error),
        },
        result => result,
    }
}

/// A copy without the BOM and the lone surrogates, if there are any.
fn repair(bytes: &[u8]) -> Option<Vec<u8>> {
    let has_bom = bytes.starts_with(BOM);
    let mut surrogates = lone_surrogates(bytes).peekable();
    if !has_bom && surrogates.peek().is_none() {
        return None;
    }
    let mut repaired = bytes.to_vec();
    if has_bom {
        repaired[..BOM.len()].fill(b' ');
    }
    for start in surrogates {
        repaired[start..start + ESCAPE_LENGTH].copy_from_slice(br"\ufffd");
    }
    Some(repaired)
}

/// The offsets of `\uD800` to `\uDFFF` escapes that are not half of a pair.
fn lone_surrogates(text: &[u8]) -> impl Iterator<Item = usize> {
    let mut pair_end = 0;
    memchr::memmem::find_iter(text, br"\u").filter(move |&start| {
        let Some(unit @ 0xD800..=0xDFFF) = code_unit(text, start) else {
            return false;
        };
        let backslashes_before = text[..start]
            .iter()
            .rev()
            .take_while(|&&byte| byte == b'\\')
            .count();
        if start < pair_end || backslashes_before % 2 == 1 {
            return false;
        }
        let is_pair = unit < 0xDC00
            && matches!(
                code_unit(text, start + ESCAPE_LENGTH),
                Some(0xDC00..=0xDFFF)
            );
        if is_pair {
            pair_end = start + 2 * ESCAPE_LENGTH;
        }
        !is_pair
    })
}

/// The number in the `\uXXXX` at `start`.
fn code_unit(text: &[u8], start: usize) -> Option<u16> {
    escapes::code_unit(text.get(start..)?.strip_prefix(b"\\")?)
}
