//! Sees through JSON's escapes in text that is not, or not only, JSON.
//!
//! A tool often returns JSON inside a string, and Python writes Chinese there as `\u` escapes, in
//! which no scanner would find a word. The JSON may follow a prefix, be several lines or be cut
//! short, so the escapes are read wherever they stand.

const DIGITS: usize = 4;

/// `text` with the characters that its `\u` and `\/` escapes stand for, if it has any.
///
/// Escapes of quotes, backslashes and control characters stay, so that JSON stays JSON.
pub(crate) fn without_escapes(text: &str) -> Option<String> {
    let mut readable = String::new();
    let mut copied = 0;
    let mut searched = 0;
    while let Some(offset) = memchr::memchr(b'\\', &text.as_bytes()[searched..]) {
        let start = searched + offset;
        let backslashes = text[start..]
            .bytes()
            .take_while(|&byte| byte == b'\\')
            .count();
        searched = start + backslashes;
        if let Some((letter, length)) = escape(&text[searched..], backslashes) {
            // After an odd number, the pairs before the last are backslashes in their own right.
            // An even number is an escape in JSON that lies within other JSON.
            let kept = if backslashes % 2 == 1 {
                backslashes - 1
            } else {
                0
            };
            readable.push_str(&text[copied..start + kept]);
            readable.push(letter);
            searched += length;
            copied = searched;
        }
    }
    (copied > 0).then(|| readable + &text[copied..])
}

/// The character that `rest` spells after some backslashes, and how many bytes spell it.
fn escape(rest: &str, backslashes: usize) -> Option<(char, usize)> {
    if rest.starts_with('/') {
        return (backslashes % 2 == 1).then_some(('/', 1));
    }
    let first = code_unit(rest)?;
    let mut length = 1 + DIGITS;
    let following = rest[length..].trim_start_matches('\\');
    let units = [first].into_iter().chain(code_unit(following));
    let letter = char::decode_utf16(units).next()?.ok()?;
    if letter.len_utf16() == 2 {
        length = rest.len() - following.len() + 1 + DIGITS;
    }
    let must_stay = letter.is_control() || matches!(letter, '"' | '\\');
    (!must_stay).then_some((letter, length))
}

/// The number in a leading `uXXXX`.
pub(super) fn code_unit(text: impl AsRef<[u8]>) -> Option<u16> {
    let digits = text.as_ref().strip_prefix(b"u")?.get(..DIGITS)?;
    digits.iter().try_fold(0, |unit, &digit| {
        Some(unit * 16 + char::from(digit).to_digit(16)? as u16)
    })
}
