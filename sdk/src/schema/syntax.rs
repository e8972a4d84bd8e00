//! Names the likely cause of a syntax error in JSON that a person typed.

use super::violation::{Fault, Violation};
use crate::json::JsonError;

const CURLY_QUOTES: [char; 5] = ['“', '”', '‘', '’', '＂'];
const QUOTE_ADVICE: &str = "Replace full-width or curly quotes with the ASCII quote (\").";

pub(super) fn violation(error: &JsonError, text: &[u8]) -> Violation {
    let offset = error.offset().unwrap_or(0).min(text.len());
    let before = String::from_utf8_lossy(&text[offset.saturating_sub(200)..offset]);
    let after = String::from_utf8_lossy(&text[offset..text.len().min(offset + 8)]);
    let (found, suggestion) = match cause(error.problem(), &before, &after) {
        Some((found, advice)) => (found.to_owned(), Some(advice.to_owned())),
        None => (format!("a syntax error: {}", error.problem()), None),
    };
    let expected = "JSON".to_owned();
    Violation {
        pointer: String::new(),
        fault: Fault::Syntax,
        expected,
        found,
        suggestion,
        span: offset..offset,
    }
}

fn cause(problem: &str, before: &str, after: &str) -> Option<(&'static str, &'static str)> {
    let line = before.rsplit('\n').next().unwrap_or_default();
    Some(match after.chars().next() {
        None if before
            .trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}')
            .is_empty() =>
        {
            ("an empty document", "Write a JSON value.")
        }
        Some(']' | '}') if before.trim_end().ends_with(',') => {
            ("a trailing comma", "Remove the comma before this bracket.")
        }
        Some('\0') => (
            "a NUL, as in UTF-16 without a BOM",
            "Save the file as UTF-8.",
        ),
        Some('/' | '#') => ("a comment", "Remove it: JSON has no comments."),
        Some('`') => ("a Markdown code fence", "Keep only the JSON inside it."),
        _ if ["NaN", "Infinity"]
            .iter()
            .any(|word| after.starts_with(word)) =>
        {
            (
                "NaN or Infinity",
                "JSON has no such number. Write a finite one, or leave the field out.",
            )
        }
        _ if ["True", "False", "None"]
            .iter()
            .any(|word| after.starts_with(word)) =>
        {
            ("a Python literal", "Write true, false or null.")
        }
        Some('{' | '[') if problem.contains("trailing characters") => {
            ("a second document", "Give each document a file of its own.")
        }
        Some('\'') => ("a single quote", "JSON strings take double quotes."),
        Some(quote) if CURLY_QUOTES.contains(&quote) => {
            ("a full-width or curly quote", QUOTE_ADVICE)
        }
        Some('，' | '、') => ("a full-width comma", "Replace it with the ASCII comma (,)."),
        Some('：') => ("a full-width colon", "Replace it with the ASCII colon (:)."),
        Some('｛' | '｝' | '［' | '］' | '【' | '】') => {
            ("a full-width bracket", "Replace it with the ASCII bracket.")
        }
        Some('\u{a0}' | '\u{3000}' | '\u{200b}' | '\u{feff}') => (
            "a full-width, no-break or invisible space",
            "Replace it with an ordinary space.",
        ),
        _ if problem.contains("UTF-8") => ("text that is not UTF-8", "Save the file as UTF-8."),
        _ if problem.contains("invalid escape") => (
            "an invalid escape",
            "Write each backslash twice, as in D:\\\\work.",
        ),
        // A curly closing quote leaves its string open, so the error comes later in the line.
        _ if line.contains(CURLY_QUOTES) => (
            "a syntax error after a full-width or curly quote",
            QUOTE_ADVICE,
        ),
        Some('\n' | '\r') if problem.contains("control character") => (
            "a line break inside a string",
            "Close the string, or write the break as \\n.",
        ),
        _ => return None,
    })
}
