//! Finds mobile numbers, resident IDs and bank cards.
//!
//! A number counts only if it is whole, and grouped as people group that kind. So a timestamp, an
//! order number, a hash or a row of figures is left alone.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

use super::{Finding, Kind, ends_with_escape};
use crate::inspect::regex;

pub(super) const MIN_DIGITS: usize = 11;
const MAX_DIGITS: usize = 19;
/// `138 - 0013 - 8000` has the widest gaps that people type.
const MAX_GAP_BYTES: usize = 3;

/// The lengths of the groups in which each kind is written, besides all in one.
const MOBILE_GROUPS: &[&[usize]] = &[
    &[3, 4, 4],
    &[3, 8],
    &[7, 4],
    &[4, 4, 3],
    &[4, 3, 4],
    &[3, 3, 5],
    &[1; 11],
];
const ID_GROUPS: &[&[usize]] = &[
    &[6, 8, 4],
    &[6, 4, 4, 4],
    &[6, 4, 2, 2, 4],
    &[3, 3, 4, 4, 4],
    &[4, 4, 4, 4, 2],
    &[6, 8, 3, 1],
    &[17, 1],
];
const CARD_GROUPS: &[&[usize]] = &[
    &[4, 4, 4, 4],
    &[4, 4, 4, 4, 1],
    &[4, 4, 4, 4, 2],
    &[4, 4, 4, 4, 3],
    &[4, 6, 5],
    &[6, 13],
];

/// What people write right before a number. After other letters, digits are part of a code or a hash.
const CUES: &[&str] = &["tel", "phone", "mobile", "call", "wx", "vx", "id", "card"];

static MOBILE: LazyLock<Regex> = LazyLock::new(|| regex(r"^1[3-9][0-9]{9}$"));
/// A province, a date of birth, a serial number and a check digit.
static RESIDENT_ID: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?x) ^ (1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|71|8[1-3]) [0-9]{4}
          (19|20)[0-9]{2} (0[1-9]|1[0-2]) (0[1-9]|[12][0-9]|3[01]) [0-9]{3} [0-9Xx] $",
    )
});
/// UnionPay, older mainland cards, Visa, Mastercard, JCB, Discover and American Express.
static CARD: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?x) ^ ( 62[0-9]{14,17} | (955[589]|4367|4563|6013)[0-9]{12}([0-9]{3})?
          | (4[0-9]|5[1-5]|2[3-6]|35|60|65)[0-9]{14} | (22[2-9]|27[0-2])[0-9]{13} | 3[47][0-9]{13} ) $",
    )
});

/// The digits of a number, and the lengths of its groups. A row of figures has a candidate at each
/// group, so they all share this room.
#[derive(Default)]
struct Candidate {
    digits: String,
    lengths: Vec<usize>,
}

pub(super) fn find(text: &str, findings: &mut Vec<Finding>) {
    let bytes = text.as_bytes();
    let mut position = 0;
    let mut previous_group = 0..0;
    let mut fours_before = 0;
    let mut candidate = Candidate::default();
    while let Some(offset) = bytes[position..].iter().position(u8::is_ascii_digit) {
        let group = group_at(bytes, position + offset);
        position = group.end;
        let follows_four =
            previous_group.len() == 4 && next_group(bytes, &previous_group) == Some(group.clone());
        fours_before = if follows_four { fours_before + 1 } else { 0 };
        // A year may stand before a card. More groups of four make it a row of figures.
        let continues_fours = fours_before > 1;
        previous_group = group.clone();
        if let Some(finding) = number_at(text, group, continues_fours, &mut candidate) {
            position = finding.range.end;
            previous_group = 0..0;
            findings.push(finding);
        }
    }
}

/// The longest number that starts with this group of digits.
fn number_at(
    text: &str,
    mut group: Range<usize>,
    continues_fours: bool,
    candidate: &mut Candidate,
) -> Option<Finding> {
    let bytes = text.as_bytes();
    // Most numbers are short, and stand alone.
    if group.len() < MIN_DIGITS && next_group(bytes, &group).is_none() {
        return None;
    }
    let start = group.start;
    let is_mail_address = bytes.get(group.end) == Some(&b'@') && group.len() == MIN_DIGITS;
    if !starts_clear(&text[..start], group.end == text.len()) && !is_mail_address {
        return None;
    }
    let Candidate { digits, lengths } = candidate;
    digits.clear();
    lengths.clear();
    let mut found = None;
    while digits.len() + group.len() <= MAX_DIGITS && lengths.len() < MIN_DIGITS {
        digits.push_str(&text[group.clone()]);
        lengths.push(group.len());
        if digits.len() >= MIN_DIGITS && ends_clear(&bytes[group.end..]) {
            let kind = kind_of(digits, lengths)
                .filter(|kind| !(continues_fours && *kind == Kind::BankCard && lengths[0] == 4));
            found = kind.map(|kind| (kind, group.end)).or(found);
        }
        let Some(next) = next_group(bytes, &group) else {
            break;
        };
        group = next;
    }
    let (kind, end) = found?;
    if kind == Kind::MobileNumber && is_other_figure(&text[..start], digits) {
        return None;
    }
    let start = if kind == Kind::MobileNumber {
        start_with_country_code(&text[..start], digits)
    } else {
        start
    };
    Some(Finding {
        kind,
        range: start..end,
    })
}

fn kind_of(digits: &str, lengths: &[usize]) -> Option<Kind> {
    let is_grouped =
        |ways: &[&[usize]], lengths: &[usize]| lengths.len() == 1 || ways.contains(&lengths);
    let national = ["0086", "86", ""]
        .iter()
        .find_map(|code| digits.strip_prefix(code))?;
    let code_length = digits.len() - national.len();
    if national.len() == MIN_DIGITS && lengths[0] > code_length {
        let national_lengths = [&[lengths[0] - code_length], &lengths[1..]].concat();
        return (is_grouped(MOBILE_GROUPS, &national_lengths) && MOBILE.is_match(national))
            .then_some(Kind::MobileNumber);
    }
    if is_grouped(ID_GROUPS, lengths) && RESIDENT_ID.is_match(digits) && has_id_check_digit(digits)
    {
        return Some(Kind::ResidentId);
    }
    (is_grouped(CARD_GROUPS, lengths) && CARD.is_match(digits) && has_card_check_digit(digits))
        .then_some(Kind::BankCard)
}

/// The digits from `start` on, with the `X` that may end a resident ID.
fn group_at(bytes: &[u8], start: usize) -> Range<usize> {
    let digits = bytes[start..]
        .iter()
        .take_while(|byte| byte.is_ascii_digit())
        .count();
    let has_x =
        matches!(digits, 0 | 1 | 3 | 17) && matches!(bytes.get(start + digits), Some(b'X' | b'x'));
    start..start + digits + usize::from(has_x)
}

fn next_group(bytes: &[u8], group: &Range<usize>) -> Option<Range<usize>> {
    let following = bytes[group.end..].iter().take(MAX_GAP_BYTES);
    let gap = following.take_while(|byte| b" -.)".contains(byte)).count();
    Some(group_at(bytes, group.end + gap)).filter(|next| gap > 0 && !next.is_empty())
}

/// A size in whole mebibytes, or another country's number. At a line's start, a plus is a diff's.
fn is_other_figure(before: &str, digits: &str) -> bool {
    let is_size = digits
        .parse::<u64>()
        .is_ok_and(|number| number % (1 << 20) == 0);
    let has_plus = before
        .strip_suffix('+')
        .is_some_and(|before| before.ends_with([' ', '"', '(']));
    is_size || (has_plus && digits.len() == MIN_DIGITS)
}

/// Whether `before` ends with a list's number, such as `12.` at the start of a line. After any other
/// number and a dot come a fraction's digits.
fn ends_with_list_number(before: &str, ends_text: bool) -> bool {
    let rest = before[..before.len() - 1].trim_end_matches(|letter: char| letter.is_ascii_digit());
    let number = &before[rest.len()..before.len() - 1];
    let starts_line = match rest.trim_end_matches(' ').chars().last() {
        None => !ends_text,
        Some(last) => last == '\n' || matches!(last, '：' | '；'),
    };
    starts_line && number.len() <= 3 && !number.starts_with('0')
}

fn starts_clear(before: &str, ends_text: bool) -> bool {
    match before.as_bytes() {
        [.., b'0'..=b'9', b'.'] => ends_with_list_number(before, ends_text),
        bytes if ends_with_escape(bytes) => true,
        [.., last] if last.is_ascii_alphabetic() => CUES.iter().any(|cue| {
            let start = before.len().saturating_sub(cue.len());
            before.as_bytes()[start..].eq_ignore_ascii_case(cue.as_bytes())
        }),
        _ => true,
    }
}

fn ends_clear(after: &[u8]) -> bool {
    match after {
        // A spreadsheet's export turns a whole number into `13800138000.0`.
        [b'.', b'0', rest @ ..] => !rest.first().is_some_and(u8::is_ascii_digit),
        [b'.', next, ..] => !next.is_ascii_digit(),
        _ => !after.first().is_some_and(u8::is_ascii_alphanumeric),
    }
}

/// Where a mobile number starts, if its `+86` counts as a part of it.
fn start_with_country_code(before: &str, digits: &str) -> usize {
    let without_code = if digits.starts_with("86") {
        before.strip_suffix('+')
    } else {
        before
            .strip_suffix([' ', '-'])
            .and_then(|before| before.strip_suffix("+86"))
    };
    without_code.unwrap_or(before).len()
}

/// ISO 7064, MOD 11-2.
fn has_id_check_digit(digits: &str) -> bool {
    let values = digits.chars().map(|digit| digit.to_digit(10).unwrap_or(10));
    values.fold(0, |sum, value| (2 * sum + value) % 11) == 1
}

/// Luhn's formula.
fn has_card_check_digit(digits: &str) -> bool {
    let mut sum = 0;
    for (index, digit) in digits.bytes().rev().enumerate() {
        let value = u32::from(digit - b'0') << (index % 2);
        sum += value / 10 + value % 10;
    }
    sum % 10 == 0
}
