//! Stars out a configuration's secrets. It may be broken in any way, so only what is known to be
//! harmless stays.

use bytes::Bytes;
use regex::bytes::{Captures, Regex};

const PARTS: &str = r#"(?x)
    (?<harmless> "(?:matcher|type)"\s*:\s*"(?:[^"\\\n]|\\.)*" | "timeout"\s*:\s*"?[-+.\deE]+ )
  | (?<address> "url"\s*:\s*"https?:// ) (?<user> [^"\n]*@ )? (?<host> [^"\n?\#\\]* )
  | (?<key> (?:"[\w-]+"|“[\w-]+”)\s*[:：] )
  | [[:alnum:]]+
"#;

/// No byte moves, so that places in the original still hold.
pub fn starred(text: &[u8]) -> Bytes {
    let hide = |found: &Captures<'_>| match found.name("address") {
        Some(start) => {
            let user = found.name("user").map_or(&[][..], |user| user.as_bytes());
            [start.as_bytes(), &stars(user), &found["host"]].concat()
        }
        None if found.name("harmless").or(found.name("key")).is_some() => found[0].to_vec(),
        None => stars(&found[0]),
    };
    Regex::new(PARTS)
        .expect("a valid regex")
        .replace_all(text, hide)
        .into_owned()
        .into()
}

/// A whole header that was typed as a key has its value in the pointer.
pub fn cut_from_pointer(pointer: &mut String) {
    pointer.truncate(pointer.find([':', '：', ' ', '=']).unwrap_or(pointer.len()));
}

fn stars(text: &[u8]) -> Vec<u8> {
    text.iter()
        .map(|&byte| {
            if byte.is_ascii_alphanumeric() {
                b'*'
            } else {
                byte
            }
        })
        .collect()
}
