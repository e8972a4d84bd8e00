//! Any bytes get a valid answer, and the decoder takes nothing that the validator refuses.
#![no_main]

use std::{borrow::Cow, sync::LazyLock};

use qwenwork_hooks::{
    AnyAnswer, AnyRequest, EventName, Outcome, Request, Service,
    server::{AnyCall, FailureKind, HandlerError, Hooks},
    validate::Validator,
};
use tokio::runtime::{Builder, Runtime};

static RUNTIME: LazyLock<Runtime> =
    LazyLock::new(|| Builder::new_current_thread().enable_time().build().unwrap());
static HOOKS: LazyLock<Hooks> = LazyLock::new(|| {
    Service::new()
        .on_any(EventName::ALL.iter().copied(), use_the_helpers)
        .build()
        .unwrap()
});

async fn use_the_helpers(call: AnyCall) -> Result<AnyAnswer, HandlerError> {
    fn shout(text: &str) -> Cow<'_, str> {
        text.to_uppercase().into()
    }
    call.body().strings().for_each(drop);
    Ok(match &*call {
        AnyRequest::PreToolUse(tool) => tool
            .rewrite_argument("a", (tool.shell_command()?, tool.mcp_tool()?.is_some()))?
            .into(),
        AnyRequest::PostToolUse(result) => result.redact(shout).into(),
        AnyRequest::PreUserPromptSubmit(turn) => turn.redact(shout).into(),
        AnyRequest::SkillAdded(review) => review.block(&review.skill.name).into(),
        _ => AnyAnswer::neutral(call.event(), call.body()),
    })
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let path_event = EventName::ALL[bytes.len() % EventName::ALL.len()];
    let record = RUNTIME.block_on(HOOKS.simulate_bytes(Some(path_event), bytes.to_vec()));
    record.to_json();
    let Some(event) = record.event else {
        return assert_eq!(record.reply.source(), "{}");
    };
    Validator::response(event)
        .check(record.reply.as_bytes().clone())
        .unwrap();
    if let Some(failure) = &record.failure {
        assert_ne!(failure.kind, FailureKind::Panic);
        assert_eq!(
            record.outcome == Outcome::Block,
            event.info().fails_closed()
        );
    }
    let verdict = Validator::request(event).check(bytes.to_vec());
    let _ = Validator::strict_request(event).check(bytes.to_vec());
    if Request::from_bytes(bytes.to_vec()).is_ok() {
        verdict.unwrap();
    }
});
