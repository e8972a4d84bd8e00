//! What was found in a document, and where.

use std::ops::Range;

use qwenwork_hooks::{EventName, validate::Violation};
use serde::Serialize;

use crate::source::Source;

/// What was found in one document.
#[derive(Debug, Serialize)]
pub struct Report {
    pub file: String,
    pub valid: bool,
    pub event: Option<EventName>,
    pub problems: Vec<Problem>,
    /// For a response: what the desktop client does with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effect: Option<String>,
    #[serde(skip)]
    /// The text that excerpts are taken from, without its secrets.
    pub(super) shown: bytes::Bytes,
}

#[derive(Debug, Default, Serialize)]
pub struct Problem {
    pub severity: Severity,
    pub pointer: String,
    pub line: usize,
    pub column: usize,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestion: Option<String>,
    #[serde(skip)]
    pub(super) span: Range<usize>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    #[default]
    Error,
    Warning,
}

impl Report {
    pub(super) fn new(
        source: &Source,
        event: Option<EventName>,
        mut problems: Vec<Problem>,
    ) -> Self {
        problems.sort_by_key(|problem| problem.span.start);
        locate(&mut problems, &source.text);
        let valid = problems
            .iter()
            .all(|problem| problem.severity == Severity::Warning);
        Self {
            file: source.name.clone(),
            valid,
            event,
            problems,
            effect: None,
            shown: source.text.clone(),
        }
    }
}

impl Problem {
    pub(super) fn of(violation: &Violation, severity: Severity) -> Self {
        let Violation {
            pointer,
            expected,
            found,
            suggestion,
            span,
            ..
        } = violation.clone();
        let message = format!("expected {expected}, found {found}");
        Self {
            suggestion,
            ..Self::new(severity, Some(span), pointer, message)
        }
    }

    /// Without a span, the problem is shown at the start of the document.
    pub(super) fn new(
        severity: Severity,
        span: Option<Range<usize>>,
        pointer: String,
        message: String,
    ) -> Self {
        Self {
            severity,
            pointer,
            message,
            span: span.unwrap_or(0..1),
            ..Self::default()
        }
    }
}

/// Gives each problem its line and column. They are in order, so one pass over the text will do.
fn locate(problems: &mut [Problem], text: &[u8]) {
    let mut offset = 0;
    let mut line = 1;
    let mut column = 1;
    for problem in problems {
        for &byte in &text[offset..problem.span.start] {
            if byte == b'\n' {
                line += 1;
                column = 1;
            } else if starts_character(byte) {
                column += 1;
            }
        }
        offset = problem.span.start;
        problem.line = line;
        problem.column = column;
    }
}

/// In UTF-8, the later bytes of a character all begin with the bits 10.
pub(super) fn starts_character(byte: u8) -> bool {
    byte & 0xC0 != 0x80
}
