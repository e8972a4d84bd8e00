//! Finds access keys and private keys.

use std::sync::LazyLock;

use regex::bytes::{Regex, RegexBuilder};

use super::{Finding, Kind};

/// No key is shorter than this.
const MIN_BYTES: usize = 16;
/// How much may stand between two lines of a key: headers, line numbers or a program's quotes.
const MAX_GAP_BYTES: usize = 160;

/// Each issuer's keys by their prefix. A download of credentials puts the secret right after the id.
static ACCESS_KEY: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?: LTAI[A-Za-z0-9]{12,26} | (?:AKIA|ASIA)[A-Z0-9]{16} | AKID[A-Za-z0-9]{32} )
            (?: [,:\t\x20] ([A-Za-z0-9/+]{30,40}) )?
          | STS\.[A-Za-z0-9]{20,40} | AIza[\w-]{35} | gh[pousr]_[A-Za-z0-9]{36,} | github_pat_\w{60,}",
    )
});
/// A secret has no prefix, and is known by the name that it is given.
static NAMED_SECRET: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r#"(?i: secret [\x20_-]? (?:access [\x20_-]?)? key | key [\x20_-]? secret )
           [\\"']* [\x20\t]* (?: [:=] | \xEF\xBC\x9A ) [\x20\t]* [\\"']* ([A-Za-z0-9/+]{30,64})"#,
    )
});
static PRIVATE_KEY_START: LazyLock<Regex> =
    LazyLock::new(|| regex(r"-----BEGIN[A-Z0-9\x20]{1,20}PRIVATE\x20KEY(?:\x20BLOCK)?-----"));
/// A line of the key, or its end.
static PRIVATE_KEY_PART: LazyLock<Regex> =
    LazyLock::new(|| regex(r"-----END[A-Z0-9\x20]{1,40}----- | [A-Za-z0-9+/=]{40}"));
static PRIVATE_KEY_TAIL: LazyLock<Regex> =
    LazyLock::new(|| regex(r"\A (?: \r?\n | \\n ) [A-Za-z0-9+/=]+"));

pub(super) fn find(text: &str, findings: &mut Vec<Finding>) {
    let bytes = text.as_bytes();
    if bytes.len() < MIN_BYTES {
        return;
    }
    find_access_keys(bytes, findings);
    for secret in NAMED_SECRET
        .captures_iter(bytes)
        .filter_map(|found| found.get(1))
    {
        // A long name such as `getSecretKeyFromTheEnvironment` is code.
        if !secret.as_bytes().iter().all(u8::is_ascii_alphabetic) || looks_random(secret.as_bytes())
        {
            findings.push(Finding {
                kind: Kind::CloudKey,
                range: secret.range(),
            });
        }
    }
    let mut searched = 0;
    while let Some(start) = PRIVATE_KEY_START.find_at(bytes, searched) {
        searched = start.end();
        if let Some(end) = end_of_private_key(bytes, start.end()) {
            findings.push(Finding {
                kind: Kind::PrivateKey,
                range: start.start()..end,
            });
            searched = end;
        }
    }
}

fn find_access_keys(bytes: &[u8], findings: &mut Vec<Finding>) {
    let is_edge = |byte: Option<&u8>| !byte.is_some_and(u8::is_ascii_alphanumeric);
    for found in ACCESS_KEY.captures_iter(bytes) {
        let whole = found.get_match();
        let secret = found.get(1);
        let id = whole.start()..secret.map_or(whole.end(), |secret| secret.start() - 1);
        let before = &bytes[..id.start];
        // Inside a longer run of letters, it is a chance stretch of base64.
        let starts_clear =
            is_edge(before.last()) || matches!(before, [.., b'\\', _] | [.., b'%', _, _]);
        if starts_clear && is_edge(bytes.get(id.end)) {
            let secret = secret.filter(|secret| looks_random(secret.as_bytes()));
            let ranges = [id].into_iter().chain(secret.map(|secret| secret.range()));
            findings.extend(ranges.map(|range| Finding {
                kind: Kind::CloudKey,
                range,
            }));
        }
    }
}

/// About half of a generated secret's letters are capitals. Words, names and hashes have few.
fn looks_random(text: &[u8]) -> bool {
    text.iter().filter(|byte| byte.is_ascii_uppercase()).count() * 4 >= text.len()
}

/// A header with no key after it is only a mention, as in a program that looks for keys.
fn end_of_private_key(bytes: &[u8], after_header: usize) -> Option<usize> {
    let is_base64 = |byte: &&u8| byte.is_ascii_alphanumeric() || b"+/=".contains(byte);
    let mut end = after_header;
    loop {
        let window = &bytes[end..bytes.len().min(end + 2 * MAX_GAP_BYTES)];
        match PRIVATE_KEY_PART
            .find(window)
            .filter(|part| part.start() <= MAX_GAP_BYTES)
        {
            Some(part) if part.as_bytes().starts_with(b"-") => {
                let has_content = end > after_header || PRIVATE_KEY_TAIL.is_match(window);
                return has_content.then_some(end + part.end());
            }
            Some(part) => {
                end += part.end();
                end += bytes[end..].iter().take_while(is_base64).count();
            }
            // A key that is cut short ends with a part of a line.
            None => {
                let tail = PRIVATE_KEY_TAIL.find(window).map_or(0, |tail| tail.len());
                return (end > after_header || tail >= MIN_BYTES).then_some(end + tail);
            }
        }
    }
}

fn regex(pattern: &str) -> Regex {
    let built = RegexBuilder::new(pattern)
        .unicode(false)
        .ignore_whitespace(true)
        .build();
    built.expect("a valid regex")
}
