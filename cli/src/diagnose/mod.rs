//! Finds what is wrong with a document, and where.

mod render;
mod secrets;

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use anyhow::{Result, bail};
use qwenwork_hooks::{
    EventName, Json, Reading, Request, RequestError,
    config::Config,
    protocol::NAME_FIELD,
    validate::{Validator, Violation},
};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::{source::Source, terminal};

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
    shown: bytes::Bytes,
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
    span: Range<usize>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    #[default]
    Error,
    Warning,
}

/// A departure from the strict form gets the severity `strictness`.
pub fn request(
    source: &Source,
    expected: Option<EventName>,
    strictness: Severity,
) -> (Option<Request>, Report) {
    let (request, refusal) = match Request::from_bytes(source.text.clone()) {
        Ok(request) => (
            Some(request).filter(|request| expected.is_none_or(|event| event == request.event())),
            None,
        ),
        Err(error) => (None, Some(error)),
    };
    let named = || EventName::named_in(&Json::from_bytes(source.text.clone()).ok()?);
    let event = request
        .as_ref()
        .map(Request::event)
        .or(expected)
        .or_else(named);
    let mut problems = match request {
        Some(_) => Vec::new(),
        None => violations(
            source,
            event.map_or_else(Validator::json, Validator::request),
            Severity::Error,
        ),
    };
    if let Some(refusal) = refusal.filter(|_| problems.is_empty()) {
        let pointer = match &refusal {
            RequestError::Invalid(error) => error.pointer().to_owned(),
            RequestError::UnknownEvent(_) => format!("/{NAME_FIELD}"),
        };
        let message = refusal
            .to_string()
            .trim_start_matches(&format!("{pointer}: "))
            .to_owned();
        let indent = source.text.len() - source.text.trim_ascii_start().len();
        let span = Json::from_bytes(source.text.clone())
            .ok()
            .and_then(|json| json.span(&pointer));
        problems.push(Problem::new(
            Severity::Error,
            span.map(|it| indent + it.start..indent + it.end),
            pointer,
            message,
        ));
    }
    if let Some(event) = event {
        let known: HashSet<_> = problems
            .iter()
            .map(|problem| problem.pointer.clone())
            .collect();
        let departures = violations(
            source,
            Validator::strict_request(event).schema_only(),
            strictness,
        );
        problems.extend(
            departures
                .into_iter()
                .filter(|problem| !known.contains(&problem.pointer)),
        );
    }
    (request, Report::new(source, event, problems))
}

pub fn response(source: &Source, event: EventName) -> Report {
    let (reading, problems) = (
        Reading::of(event, &source.text),
        violations(source, Validator::response(event), Severity::Error),
    );
    // Some events take an empty body, or plain text as context.
    let is_relayable = qwenwork_hooks::AnyAnswer::from_reply(event, &source.text).is_ok();
    let caveat = match (is_relayable, &reading.invalid, &reading.context) {
        (false, None, _) if source.text.trim_ascii_start().starts_with(b"{") => {
            "the faulty fields are ignored, and "
        }
        (false, None, _) => "plain text counts as approval whatever it says, so ",
        (true, _, Some(_)) => "context is added, and ",
        _ => "",
    };
    let effect = Some(format!("{caveat}{}", reading.summary()));
    Report {
        effect,
        ..Report::new(
            source,
            Some(event),
            if is_relayable { Vec::new() } else { problems },
        )
    }
}

pub fn config(source: &Source, event: EventName) -> (Option<Config>, Report) {
    let config = Config::from_bytes(source.text.clone());
    let mut problems: Vec<_> = match &config {
        Ok(config) => {
            let places = places(source);
            let warnings = config.lint(event).into_iter();
            warnings
                .map(|it| {
                    Problem::new(
                        Severity::Warning,
                        places.get(&it.pointer).cloned(),
                        it.pointer,
                        it.message,
                    )
                })
                .collect()
        }
        Err(violations) => violations
            .iter()
            .map(|violation| Problem::of(violation, Severity::Error))
            .collect(),
    };
    problems
        .iter_mut()
        .for_each(|problem| secrets::cut_from_pointer(&mut problem.pointer));
    (
        config.ok(),
        Report {
            shown: secrets::starred(&source.text),
            ..Report::new(source, Some(event), problems)
        },
    )
}

/// Any JSON, which may hold secrets.
pub fn json(source: &Source) -> (Option<Json>, Report) {
    let report = Report::new(
        source,
        None,
        violations(source, Validator::json(), Severity::Error),
    );
    (
        Json::from_bytes(source.text.clone()).ok(),
        Report {
            shown: secrets::starred(&source.text),
            ..report
        },
    )
}

/// Where each value of a valid configuration stands, by its pointer.
fn places(source: &Source) -> HashMap<String, Range<usize>> {
    let (mut places, mut pending) = (HashMap::new(), Vec::new());
    pending.extend(
        serde_json::from_slice::<&RawValue>(&source.text).map(|root| (String::new(), root.get())),
    );
    while let Some((pointer, text)) = pending.pop() {
        let members = serde_json::from_str::<HashMap<String, &RawValue>>(text).unwrap_or_default();
        let items = serde_json::from_str::<Vec<&RawValue>>(text).unwrap_or_default();
        let children = items
            .into_iter()
            .enumerate()
            .map(|(index, item)| (index.to_string(), item))
            .chain(members);
        pending.extend(children.map(|(key, child)| (format!("{pointer}/{key}"), child.get())));
        let start = text.as_ptr().addr() - source.text.as_ptr().addr();
        places.insert(pointer, start..start + text.len());
    }
    places
}

/// For a command that needs the document: shows the problems, and fails if it cannot be used.
pub fn usable<T>((value, report): (Option<T>, Report)) -> Result<T> {
    let Some(value) = value else {
        terminal::print_aside(report.render_problems().trim_end());
        bail!("{} cannot be used", report.file);
    };
    Ok(value)
}

fn violations(source: &Source, validator: Validator, severity: Severity) -> Vec<Problem> {
    let violations = validator
        .check(source.text.clone())
        .err()
        .into_iter()
        .flatten();
    violations
        .map(|violation| Problem::of(&violation, severity))
        .collect()
}

impl Report {
    fn new(source: &Source, event: Option<EventName>, mut problems: Vec<Problem>) -> Self {
        problems.sort_by_key(|problem| problem.span.start);
        let (mut offset, mut line, mut column) = (0, 1, 1);
        for problem in &mut problems {
            for byte in &source.text[offset..problem.span.start] {
                (line, column) = match byte {
                    b'\n' => (line + 1, 1),
                    _ => (line, column + usize::from(render::starts_character(*byte))),
                };
            }
            (offset, problem.line, problem.column) = (problem.span.start, line, column);
        }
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
    fn of(violation: &Violation, severity: Severity) -> Self {
        let Violation {
            pointer,
            expected,
            found,
            suggestion,
            span,
            ..
        } = violation.clone();
        Self {
            severity,
            pointer,
            message: format!("expected {expected}, found {found}"),
            suggestion,
            span,
            ..Self::default()
        }
    }

    fn new(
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
