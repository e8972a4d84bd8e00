//! Writes results as JUnit XML.

use std::{fs, path::Path, time::Duration};

use anyhow::{Context, Result, ensure};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::terminal::printable;

pub fn suite(name: &str, cases: impl IntoIterator<Item = TestCase>) -> TestSuite {
    let mut suite = TestSuite::new(text(name));
    suite.add_test_cases(cases);
    suite
}

/// `failure` is a message and its description.
pub fn case(class: &str, name: &str, millis: u128, failure: Option<(&str, &str)>) -> TestCase {
    let mut status = TestCaseStatus::success();
    if let Some((message, description)) = failure {
        status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        status
            .set_message(text(message))
            .set_description(text(description));
    }
    let mut case = TestCase::new(text(name), status);
    case.set_classname(text(class))
        .set_time(Duration::from_millis(millis as u64));
    case
}

pub fn write(path: &Path, name: &str, suites: impl IntoIterator<Item = TestSuite>) -> Result<()> {
    // `--junit cases/*.yaml` gives the first file of cases as the report's name.
    let is_input = path.extension().is_some_and(|extension| {
        ["yaml", "yml", "json"]
            .iter()
            .any(|known| extension == *known)
    });
    ensure!(
        !(is_input && path.exists()),
        "--junit would overwrite {}; name a file for the report",
        path.display()
    );
    let mut report = Report::new(name);
    report.add_test_suites(suites);
    fs::write(path, report.to_string()?).with_context(|| format!("cannot write {}", path.display()))
}

/// XML 1.0 has no way to write control characters, or these two.
fn text(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
