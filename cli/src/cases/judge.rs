//! Compares a service's response with what a case expects.

use super::file::Expected;
use crate::{
    expectation::Expectation,
    terminal::excerpt,
    verdict::{EVALUATES_ONLY, Response, Verdict},
};

/// The first way in which `response` departs from `expected`.
pub fn problem(expected: &Expected, response: &Response) -> Option<String> {
    let wanted = expected.result.as_str();
    match response {
        Response::Verdict(verdict) => problem_with_verdict(expected, verdict),
        Response::Failure(_) if expected.result == Expectation::Failure => None,
        Response::Failure(cause) => Some(format!("expected {wanted}, got a failure ({cause})")),
        Response::NoReply(cause) => Some(format!("the service does not answer: {cause}")),
        Response::EvaluatedOnly => Some(EVALUATES_ONLY.to_owned()),
    }
}

fn problem_with_verdict(expected: &Expected, verdict: &Verdict) -> Option<String> {
    let wanted = expected.result.as_str();
    if verdict.word() != wanted {
        let rule = verdict.rule.as_ref().map(|rule| format!(" by {rule}"));
        let text = verdict.reason.as_ref().or(verdict.rewritten.as_ref());
        let text = text.map(|text| format!(": {}", quoted(Some(text))));
        return Some(format!(
            "expected {wanted}, got {}{}{}",
            verdict.word(),
            rule.unwrap_or_default(),
            text.unwrap_or_default()
        ));
    }
    let holds = |found: &Option<String>, part: &str| {
        found.as_ref().is_some_and(|found| found.contains(part))
    };
    let mismatch = |what: &str, wanted: &str, found: &Option<String>| {
        Some(format!(
            "expected {what} {}, got {}",
            quoted(Some(wanted)),
            quoted(found.as_deref())
        ))
    };
    if let Some(rule) = &expected.rule
        && verdict.rule.as_ref() != Some(rule)
    {
        return mismatch("the rule", rule, &verdict.rule);
    }
    if let Some(part) = &expected.reason
        && !holds(&verdict.reason, part)
    {
        return mismatch("a reason with", part, &verdict.reason);
    }
    if let Some(part) = &expected.context
        && !holds(&verdict.context, part)
    {
        return mismatch("context with", part, &verdict.context);
    }
    if let Some(text) = &expected.rewritten
        && !verdict.rewrites_to(Some(text))
    {
        return mismatch("a rewrite to", text, &verdict.rewritten);
    }
    None
}

/// Line breaks and spaces at the ends stay visible, since they may be the whole difference.
fn quoted(text: Option<&str>) -> String {
    text.map_or_else(
        || "none".to_owned(),
        |text| excerpt(&serde_json::json!(text).to_string(), 500),
    )
}
