//! `send --expect`.

use qwenwork_hooks::{
    Json, Outcome,
    client::{Dispatch, HookReport},
};

use crate::expectation::Expectation;

/// What happened instead, unless `expected` is met. `request` is what was sent.
pub fn unmet(expected: Expectation, result: &Dispatch, request: Option<&Json>) -> Option<String> {
    let failure = deciding_failure(result);
    let is_met = match (expected, failure) {
        (Expectation::Failure, _) => result.hooks.iter().any(HookReport::has_failed),
        (_, Some(_)) => false,
        (Expectation::Rewrite, None) => {
            result.outcome == Outcome::Proceed && is_rewritten(result, request)
        }
        (_, None) => expected.outcome() == Some(result.outcome),
    };
    (!is_met).then(|| match failure {
        Some(hook) => format!("a failure of {}", hook.url),
        None => result.outcome.to_string(),
    })
}

/// A hook that failed, unless another one's verdict would have had the same outcome in any case.
fn deciding_failure(result: &Dispatch) -> Option<&HookReport> {
    let gave_outcome =
        |hook: &HookReport| !hook.has_failed() && hook.outcome == Some(result.outcome);
    let is_settled = result.outcome == Outcome::Abort
        || (result.outcome >= Outcome::Block && result.hooks.iter().any(gave_outcome));
    result
        .hooks
        .iter()
        .find(|hook| hook.has_failed() && !is_settled)
}

fn is_rewritten(result: &Dispatch, request: Option<&Json>) -> bool {
    let changes = result.changes();
    // A dispatch always has the prompt that is sent, replaced or not.
    let original_prompt = request.and_then(|body| body.pointer("/prompt").ok()?);
    let original_prompt = original_prompt
        .as_ref()
        .and_then(|prompt| prompt.text().ok());
    let has_other_prompt =
        changes.prompt.is_some() && changes.prompt.as_deref() != original_prompt.as_deref();
    has_other_prompt || changes.tool_input.is_some() || changes.tool_output.is_some()
}
