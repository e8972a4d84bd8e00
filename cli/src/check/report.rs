//! The results of `check`, for a terminal and as JUnit XML.

use std::time::Duration;

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::Trial;
use crate::terminal::{self, BAD, BOLD, GOOD, printable};

pub fn print(trials: &[Trial]) {
    print_findings(trials);
    print_table(trials);
    warn_of_refusals(trials);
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
        .filter(|trials| trials[0].refused)
        .map(|trials| trials[0].event.as_str())
        .collect();
    if !refusing.is_empty() {
        let hint = format_args!(
            "an ordinary request was refused on {}. If your policy does not do that, check the token, and what the service depends on",
            refusing.join(", ")
        );
        terminal::print(format_args!("\n{}", terminal::warning(hint)));
    }
}

pub fn junit(trials: &[Trial]) -> Result<String> {
    // XML 1.0 has no way to write these two.
    let text = |text: &str| printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    let mut report = Report::new("qwenwork-hooks check");
    for trials in by_hook(trials) {
        let mut suite = TestSuite::new(text(&format!("{} at {}", trials[0].event, trials[0].url)));
        for trial in trials {
            let mut status = TestCaseStatus::success();
            if let Some(finding) = &trial.finding {
                status = TestCaseStatus::non_success(NonSuccessKind::Failure);
                status
                    .set_message(text(&finding.cause))
                    .set_description(finding.cure);
            }
            let mut case = TestCase::new(trial.probe, status);
            case.set_classname(trial.event.as_str())
                .set_time(Duration::from_millis(trial.millis as u64));
            suite.add_test_case(case);
        }
        report.add_test_suite(suite);
    }
    Ok(report.to_string()?)
}

fn by_hook(trials: &[Trial]) -> impl Iterator<Item = &[Trial]> {
    trials.chunk_by(|one, other| one.event == other.event && one.url == other.url)
}
