//! Tells whether a number in some text stands as a JSON value, where a bare label would break the JSON.

use std::ops::Range;

/// It reads the text once, so ranges have to be asked about in order.
pub(super) struct Quoting<'a> {
    text: &'a str,
    position: usize,
    open_brackets: usize,
    is_in_string: bool,
}

impl<'a> Quoting<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            text,
            position: 0,
            open_brackets: 0,
            is_in_string: false,
        }
    }

    /// The range that a label replaces, and the quote that it needs on each side, which is mostly
    /// none. A JSON number goes with its sign and its `.0`. The range starts no earlier than `earliest`.
    pub(super) fn widen_and_quote(
        &mut self,
        range: Range<usize>,
        earliest: usize,
    ) -> (Range<usize>, &'a str) {
        let sign = usize::from(self.text[earliest..range.start].ends_with('-'));
        let fraction = if self.text[range.end..].starts_with(".0") {
            2
        } else {
            0
        };
        let widened = range.start - sign..range.end + fraction;
        match self.quote_for(&widened) {
            "" => (range, ""),
            quote => (widened, quote),
        }
    }

    fn quote_for(&mut self, range: &Range<usize>) -> &'a str {
        let is_number = self.text[range.clone()]
            .bytes()
            .all(|byte| byte.is_ascii_digit() || b"-.".contains(&byte));
        let after = self.text[range.end..].trim_start();
        if !is_number || !after.starts_with([',', '}', ']']) {
            return "";
        }
        let before = self.text[..range.start].trim_end();
        // A member's value takes its key's quote, with the backslashes of JSON within JSON.
        if let Some(key) = before.strip_suffix(':').map(str::trim_end)
            && let Some(unquoted) = key.strip_suffix('"')
        {
            return &key[unquoted.trim_end_matches('\\').len()..];
        }
        self.read_to(range.start);
        let is_item = self.open_brackets > 0 && !self.is_in_string && before.ends_with(['[', ',']);
        if is_item { "\"" } else { "" }
    }

    fn read_to(&mut self, end: usize) {
        while self.position < end {
            match self.text.as_bytes()[self.position] {
                b'\\' => self.position += 1,
                b'"' => self.is_in_string = !self.is_in_string,
                // No JSON string spans lines, so a stray quote in other text misleads only that far.
                b'\n' => self.is_in_string = false,
                b'[' if !self.is_in_string => self.open_brackets += 1,
                b']' if !self.is_in_string => {
                    self.open_brackets = self.open_brackets.saturating_sub(1)
                }
                _ => {}
            }
            self.position += 1;
        }
    }
}
