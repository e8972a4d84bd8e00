//! Shows problems in their source.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{Problem, Report, Severity};
use crate::terminal::{BAD, GOOD, inert, is_active};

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
            inert(&self.file)
        );
        text.extend(self.event.map(|event| format!(" for {event}")));
        for (count, noun) in [
            (count(Severity::Error), "error"),
            (count(Severity::Warning), "warning"),
        ] {
            text.extend(
                (count > 0)
                    .then(|| format!(", {count} {noun}{}", if count == 1 { "" } else { "s" })),
            );
        }
        text.extend(
            self.effect
                .iter()
                .map(|effect| format!("\nOn the desktop client: {effect}.")),
        );
        text
    }

    pub fn render_problems(&self) -> String {
        self.problems
            .iter()
            .map(|problem| self.snippet(problem) + "\n\n")
            .collect()
    }

    fn snippet(&self, problem: &Problem) -> String {
        let (text, start) = (&self.shown[..], problem.span.start);
        let is_break = |index: &usize| matches!(text[*index], b'\n' | b'\r');
        let is_edge =
            |index: &usize| index.abs_diff(start) >= REACH && starts_character(text[*index]);
        let first = (0..start)
            .rev()
            .take(2 * REACH)
            .find(|index| is_break(index) || is_edge(&(index + 1).min(start - 1)));
        let first = first.map_or(start.saturating_sub(2 * REACH), |index| index + 1);
        let last = (start..text.len())
            .take(2 * REACH)
            .find(|index| is_break(index) || is_edge(index));
        let last = last.unwrap_or(text.len().min(start + 2 * REACH));
        let end = problem.span.end.clamp(start, last);
        let [before, marked, after] = [first..start, start..end, end..last].map(|part| {
            String::from_utf8_lossy(&text[part])
                .replace('\t', "    ")
                .replace(is_active, "\u{fffd}")
        });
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
            .primary_title(inert(format_args!(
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
                    .map(|suggestion| Level::HELP.message(inert(suggestion))),
            );
        Renderer::styled().render(&[group])
    }
}

pub(super) fn starts_character(byte: u8) -> bool {
    byte & 0xC0 != 0x80
}
