//! The result of `send`, for a terminal.

use qwenwork_hooks::{
    Outcome,
    client::{Dispatch, HookReport, HookStatus},
};

use crate::terminal::{self, BAD, BOLD, GOOD, NOTE, excerpt, printable};

pub fn print(result: &Dispatch) {
    print_verdict(result);
    print_details(result);
    for hook in &result.hooks {
        print_hook(hook);
    }
    for warning in &result.warnings {
        terminal::print(terminal::warning(warning));
    }
}

fn print_verdict(result: &Dispatch) {
    let outcome = result.outcome;
    let all_answered = result
        .hooks
        .iter()
        .all(|hook| hook.status == HookStatus::Answered && !hook.has_failed());
    let style = match outcome {
        Outcome::Proceed | Outcome::Allow if all_answered => GOOD,
        Outcome::Proceed | Outcome::Allow | Outcome::Ask => NOTE,
        Outcome::Block | Outcome::Stop | Outcome::Abort => BAD,
    };
    let consequence = outcome.describe(result.event);
    terminal::print(format_args!("{style}{outcome}{style:#}: {consequence}"));
}

fn print_details(result: &Dispatch) {
    let changes = result.changes();
    let mut details = vec![
        ("reason", result.reason.as_deref()),
        ("prompt", changes.prompt.as_deref()),
        (
            "arguments",
            changes.tool_input.as_ref().map(|input| input.source()),
        ),
        ("output", changes.tool_output.as_deref()),
    ];
    details.extend(
        changes
            .context
            .iter()
            .map(|text| ("context", Some(text.as_str()))),
    );
    for (name, text) in details {
        if let Some(text) = text {
            terminal::print(format_args!(
                "  {BOLD}{name}{BOLD:#}: {}",
                excerpt(text, 2000)
            ));
        }
    }
}

fn print_hook(hook: &HookReport) {
    let url = printable(&hook.url);
    let status = hook.status.as_str();
    let millis = hook.elapsed.as_millis();
    let detail = printable(&hook.detail);
    terminal::print(format_args!(
        "{url}  {BOLD}{status}{BOLD:#}  {millis} ms  {detail}"
    ));
    let explanation = &hook.explanation;
    let remarks = [
        ("rule", explanation.rule.as_deref()),
        ("failure", explanation.failure.as_deref()),
        ("would be", explanation.would_be.as_deref()),
        ("ref", explanation.reference.as_deref()),
    ];
    for (name, text) in remarks {
        if let Some(text) = text {
            terminal::print(format_args!("  {name}: {}", printable(text)));
        }
    }
    if let Some(reply) = &hook.reply
        && hook.status != HookStatus::Answered
        && !reply.is_empty()
    {
        terminal::print(format_args!("  it sent: {}", excerpt(reply, 300)));
    }
}
