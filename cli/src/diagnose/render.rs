//! Shows problems in their source.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::report::{Problem, Report, Severity, starts_character};
use crate::terminal::{BAD, GOOD, can_steer_terminal, printable};

/// How much of a long line is shown on each side of a problem's start, in bytes.
const REACH: usize = 60;

impl Report {
    pub fn render(&self) -> String {
        let count = |severity| {
            self.problems
                .iter()
                .filter(|problem| problem.severity == severity)
                .count()
        };
        let (style, verdict) = if self.valid {
            (GOOD, "valid")
        } else {
            (BAD, "invalid")
        };
        let mut text = format!(
            "{}{}: {style}{verdict}{style:#}",
            self.render_problems(),
            printable(&self.file)
        );
        if let Some(event) = self.event {
            text += &format!(" for {event}");
        }
        for (severity, noun) in [(Severity::Error, "error"), (Severity::Warning, "warning")] {
            match count(severity) {
                0 => {}
                1 => text += &format!(", 1 {noun}"),
                count => text += &format!(", {count} {noun}s"),
            }
        }
        if let Some(effect) = &self.effect {
            text += &format!("\nOn the desktop client: {effect}.");
        }
        text
    }

    pub fn render_problems(&self) -> String {
        self.problems
            .iter()
            .map(|problem| self.snippet(problem) + "\n\n")
            .collect()
    }

    fn snippet(&self, problem: &Problem) -> String {
        let start = problem.span.start;
        let first = excerpt_start(&self.shown, start);
        let last = excerpt_end(&self.shown, start);
        let end = problem.span.end.clamp(start, last);
        let before = displayed(&self.shown[first..start]);
        let marked = displayed(&self.shown[start..end]);
        let after = displayed(&self.shown[end..last]);
        let span = before.len()..before.len() + marked.len();

        let level = if problem.severity == Severity::Error {
            Level::ERROR
        } else {
            Level::WARNING
        };
        let Problem {
            line,
            column,
            pointer,
            message,
            ..
        } = problem;
        let pointer = if pointer.is_empty() {
            String::new()
        } else {
            format!("{pointer}: ")
        };
        // The renderer would count columns within the excerpt, so the title gives the place.
        let group = level
            .primary_title(printable(format_args!(
                "{}:{line}:{column}: {pointer}{message}",
                self.file
            )))
            .element(
                Snippet::source(before + &marked + &after)
                    .line_start(problem.line)
                    .annotation(AnnotationKind::Primary.span(span)),
            )
            .elements(
                problem
                    .suggestion
                    .iter()
                    .map(|suggestion| Level::HELP.message(printable(suggestion))),
            );
        Renderer::styled().render(&[group])
    }
}

/// The start of the line that holds `offset`, or of a character about `REACH` bytes before it.
fn excerpt_start(text: &[u8], offset: usize) -> usize {
    let earliest = offset.saturating_sub(2 * REACH);
    let may_start = |&index: &usize| {
        is_line_break(text[index - 1]) || (offset - index >= REACH && starts_character(text[index]))
    };
    (earliest + 1..=offset)
        .rev()
        .find(may_start)
        .unwrap_or(earliest)
}

/// The end of the line that holds `offset`, or of a character about `REACH` bytes after it.
fn excerpt_end(text: &[u8], offset: usize) -> usize {
    let latest = text.len().min(offset + 2 * REACH);
    let may_end = |&index: &usize| {
        is_line_break(text[index]) || (index - offset >= REACH && starts_character(text[index]))
    };
    (offset..latest).find(may_end).unwrap_or(latest)
}

fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn displayed(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes)
        .replace('\t', "    ")
        .replace(can_steer_terminal, "\u{fffd}")
}
