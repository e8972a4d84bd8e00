//! The example `guard`, as a process on its default settings.

use std::process::Command;

use bytes::Bytes;
use futures_util::future::join_all;
use qwenwork_hooks::EventName::{self, *};
use qwenwork_hooks_tests::{
    bodies::{nested, sample_with, shell_call, skill},
    process::Process,
    wire::{post, post_sample},
};
use serde_json::json;

use super::{assert_failure_answer, neutral};

fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_guard-under-test"));
    command
        .arg("127.0.0.1:0")
        .env_remove("QWENWORK_HOOKS_TOKEN");
    command
}

#[tokio::test]
async fn the_policy_objects_to_what_it_should_and_to_nothing_else() {
    let mut guard = Process::start(&mut command());
    let deep = format!(r#"{{"command":"ls","deep":{}}}"#, nested(200));
    let marked = "\"SU5URVJOQUwgT05MWQ==\"";
    let permission = "/hookSpecificOutput/permissionDecision";
    for (event, change, at, expected) in [
        (
            PreToolUse,
            ("/tool_input/command", r#""rm -rf x \ud83d""#),
            permission,
            json!("deny"),
        ),
        (
            PreToolUse,
            ("/tool_input/command", r#"["rm","-rf"]"#),
            permission,
            json!("deny"),
        ),
        (
            PreToolUse,
            ("/tool_input/command", r#""echo \ud83d""#),
            "",
            json!({}),
        ),
        (PreToolUse, ("/tool_input", &deep), "", json!({})),
        (
            PostToolUse,
            ("/tool_response", r#"[{"type":"text"}]"#),
            "",
            json!({}),
        ),
        (
            PreUserPromptSubmit,
            ("/prompt", "\"电话13912345678。\""),
            "/updated_prompt",
            json!("电话[phone]。"),
        ),
        (
            UserPromptSubmit,
            ("/prompt", "\"INTERNAL ONLY\""),
            "/decision",
            json!("block"),
        ),
        (
            SkillAdded,
            ("/skill/files/0/content", marked),
            "/decision",
            json!("block"),
        ),
        (
            ExpertSuiteAdded,
            ("/expert_suite/files/0/content", marked),
            "/decision",
            json!("block"),
        ),
        (
            ConnectorAdded,
            ("/connector/config/url", "\"http://a\""),
            "/decision",
            json!("block"),
        ),
        (
            Stop,
            ("/last_assistant_message", "\"TODO\""),
            "/decision",
            json!("block"),
        ),
        (
            SessionStart,
            ("/source", "\"fork\""),
            "/hookSpecificOutput/hookEventName",
            json!("SessionStart"),
        ),
    ] {
        let reply = post(guard.address, "", &[], sample_with(event, &[change])).await;
        assert_eq!(reply.pointer(at), Some(&expected), "{change:?}: {reply}");
    }
    for &event in EventName::ALL
        .iter()
        .filter(|&&event| event != SessionStart)
    {
        assert_eq!(post_sample(guard.address, event, &[]).await, neutral(event));
    }
    guard.wait_for("refused");
    guard.wait_for("call failed");
}

#[tokio::test]
async fn the_token_comes_from_the_environment() {
    let guard = Process::start(command().env("QWENWORK_HOOKS_TOKEN", "right"));
    assert_eq!(
        post_sample(
            guard.address,
            PreToolUse,
            &[("authorization", "Bearer right")]
        )
        .await,
        json!({})
    );
    assert_failure_answer(
        SkillAdded,
        &post(guard.address, "", &[], skill(1, 8 << 20, "")).await,
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn full_snapshots_are_reviewed_in_bounded_memory_while_small_calls_go_on() {
    let (guard, patient) = (Process::start(&mut command()), [("x-hook-timeout", "120")]);
    let address = guard.address;
    let verdict = "is marked INTERNAL ONLY.";
    assert!(
        post(address, "", &patient, skill(5000, 1 << 20, "INTERNAL ONLY"))
            .await
            .to_string()
            .contains(verdict)
    );
    let snapshot = Bytes::from(skill(4, 20 << 20, "INTERNAL ONLY"));
    let uploads =
        tokio::spawn(join_all((0..64).map(|_| snapshot.clone()).map(
            move |body| async move { post(address, "", &patient, body).await },
        )));
    while !uploads.is_finished() {
        assert_eq!(post(address, "", &[], shell_call("ls")).await, json!({}));
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    for reply in uploads.await.unwrap() {
        assert!(reply.to_string().contains(verdict), "{reply}");
    }
    if cfg!(target_os = "linux") {
        assert!(
            guard.megabytes("VmHWM") < 600,
            "{} MB",
            guard.megabytes("VmHWM")
        );
    }
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_lets_a_call_in_flight_finish() {
    let mut guard = Process::start(&mut command());
    let body = shell_call("ls");
    let mut raw = qwenwork_hooks_tests::wire::Raw::begin(
        guard.address,
        "",
        "X-Hook-Timeout: 60\r\n",
        body.len(),
    )
    .await;
    guard.terminate();
    guard.wait_for("draining");
    raw.write(body).await;
    assert_eq!(raw.reply().await, json!({}));
    assert!(guard.wait().success());
}
