//! Finds the event of a body that cannot be parsed: one that is cut off, too deep or malformed.
//!
//! Only the outermost object counts. Tool arguments are the model's to write, and a name in them
//! could otherwise turn a refusal into another event's harmless `{}`.

use crate::{
    json::Json,
    protocol::{EventName, NAME_FIELD},
};

/// What the outermost object of such a body says.
#[derive(Debug, Default)]
pub(crate) struct Sniffed {
    pub(crate) name: Name,
    /// The true ones among the boolean fields that an answer may have to repeat.
    true_flags: Vec<&'static str>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Name {
    #[default]
    Absent,
    Known(EventName),
    Unknown,
    Conflicting,
}

impl Sniffed {
    pub(crate) fn from_text(text: &[u8]) -> Self {
        let mut sniffed = Self::default();
        let mut depth = 0_usize;
        let mut rest = text;
        while let Some((&byte, tail)) = rest.split_first() {
            match byte {
                b'{' | b'[' => depth += 1,
                b'}' | b']' if depth <= 1 => break,
                b'}' | b']' => depth -= 1,
                b'"' => {
                    let Some((key, after)) = split_string(rest) else {
                        break;
                    };
                    if let Some(value) = after
                        .trim_ascii_start()
                        .strip_prefix(b":")
                        .filter(|_| depth == 1)
                    {
                        sniffed.note(key, value.trim_ascii_start());
                    }
                    rest = after;
                    continue;
                }
                _ => {}
            }
            rest = tail;
        }
        sniffed
    }

    pub(crate) fn is_true(&self, field: &str) -> bool {
        self.true_flags.contains(&field)
    }

    fn note(&mut self, key: &[u8], value: &[u8]) {
        let Some(key) = short_text(key) else { return };
        if key == NAME_FIELD {
            let Some(text) = split_string(value).and_then(|(name, _)| short_text(name)) else {
                return;
            };
            let name = EventName::find(&text).map_or(Name::Unknown, Name::Known);
            self.name = if self.name == Name::Absent || self.name == name {
                name
            } else {
                Name::Conflicting
            };
        } else if value.starts_with(b"true") && !self.is_true(&key) {
            let infos = EventName::ALL.iter().map(|event| event.info());
            let mut echoes =
                infos.flat_map(|info| info.on_failure.echoes.iter().chain(info.neutral.echoes));
            self.true_flags.extend(
                echoes
                    .find(|(_, field)| *field == key)
                    .map(|(_, field)| field),
            );
        }
    }
}

/// Splits off the string that starts `text`, quotes included.
fn split_string(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let mut end = text.starts_with(b"\"").then_some(1)?;
    loop {
        end += memchr::memchr2(b'"', b'\\', text.get(end..)?)?;
        if text[end] == b'"' {
            return Some(text.split_at(end + 1));
        }
        end += 2;
    }
}

/// No key or name that matters is long, so a long string is not worth decoding.
fn short_text(quoted: &[u8]) -> Option<String> {
    if quoted.len() > 256 {
        return None;
    }
    Json::from_valid(quoted.to_vec()).decode().ok()
}
