//! The results of `check`, for a terminal and as JUnit XML.

use std::path::Path;

use anyhow::Result;

use super::Trial;
use crate::{
    junit,
    terminal::{self, BAD, BOLD, GOOD, printable},
};

pub fn print(trials: &[Trial]) {
    print_findings(trials);
    print_table(trials);
    warn_of_refusals(trials);
    warn_of_failures(trials);
    let total = trials.len();
    match trials
        .iter()
        .filter(|trial| trial.finding.is_some())
        .count()
    {
        0 => terminal::print(format_args!("\n{GOOD}Passed{GOOD:#} all {total} probes.")),
        failed => terminal::print(format_args!(
            "\n{BAD}Failed{BAD:#} {failed} of {total} probes."
        )),
    }
}

/// Findings with the same cure stand together, above that cure.
fn print_findings(trials: &[Trial]) {
    let mut findings: Vec<_> = trials
        .iter()
        .filter_map(|trial| Some((trial, trial.finding.as_ref()?)))
        .collect();
    findings.sort_by_key(|(_, finding)| finding.kind);
    for group in findings.chunk_by(|(_, one), (_, other)| one.cure == other.cure) {
        for (trial, finding) in group {
            terminal::print(format_args!(
                "{BAD}FAIL{BAD:#} {}, {}: {}",
                trial.event,
                trial.probe,
                printable(&finding.cause)
            ));
        }
        terminal::print(format_args!("{BOLD}Cure{BOLD:#} {}\n", group[0].1.cure));
    }
}

fn print_table(trials: &[Trial]) {
    let rows = by_hook(trials).map(|trials| {
        let passed = trials
            .iter()
            .filter(|trial| trial.finding.is_none())
            .count();
        let slowest = trials
            .iter()
            .map(|trial| trial.millis)
            .max()
            .unwrap_or_default();
        let result = if passed == trials.len() {
            "pass"
        } else {
            "FAIL"
        };
        [
            trials[0].event.to_string(),
            result.to_owned(),
            format!("{passed}/{}", trials.len()),
            format!("{slowest} ms"),
            trials[0].url.clone(),
        ]
    });
    terminal::print(terminal::table(
        ["Event", "Result", "Passed", "Slowest", "Hook"],
        rows,
    ));
}

fn warn_of_refusals(trials: &[Trial]) {
    let refusing: Vec<_> = by_hook(trials)
        .filter(|trials| trials[0].accepted.refused)
        .map(|trials| match &trials[0].accepted.failure {
            Some(kind) => format!("{} (by a failure: {kind})", trials[0].event),
            None => trials[0].event.to_string(),
        })
        .collect();
    if !refusing.is_empty() {
        let hint = format_args!(
            "an ordinary request was refused on {}. If your policy does not do that, check the token, and what the service depends on",
            refusing.join(", ")
        );
        terminal::print(format_args!("\n{}", terminal::warning(hint)));
    }
}

/// No block is lost there, but users who send such a request do not get their policy's verdict.
fn warn_of_failures(trials: &[Trial]) {
    // Where even the ordinary request is refused, that has had its own warning.
    let hard_trials = by_hook(trials)
        .filter(|trials| !trials[0].accepted.refused)
        .flatten();
    for trial in hard_trials {
        if let Some(kind) = &trial.accepted.failure {
            let effect = if trial.accepted.refused {
                "refused"
            } else {
                "let through"
            };
            terminal::print(terminal::warning(format_args!(
                "{}, {}: a real request is {effect} by a failure ({kind}), and never reaches the policy",
                trial.event, trial.probe
            )));
        }
    }
}

pub fn write_junit(path: &Path, trials: &[Trial]) -> Result<()> {
    let case = |trial: &Trial| {
        let failure = trial
            .finding
            .as_ref()
            .map(|finding| (finding.cause.as_str(), finding.cure));
        junit::case(trial.event.as_str(), trial.probe, trial.millis, failure)
    };
    let suites = by_hook(trials).map(|trials| {
        let name = format!("{} at {}", trials[0].event, trials[0].url);
        junit::suite(&name, trials.iter().map(case))
    });
    junit::write(path, "qwenwork-hooks check", suites)
}

fn by_hook(trials: &[Trial]) -> impl Iterator<Item = &[Trial]> {
    trials.chunk_by(|one, other| one.event == other.event && one.url == other.url)
}
