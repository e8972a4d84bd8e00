//! Observers, logs and metrics.

use std::sync::{Arc, Mutex, mpsc};

use metrics_exporter_prometheus::PrometheusBuilder;
use qwenwork_hooks::{
    Event, EventName, Outcome, Service,
    events::{PreToolUse, SkillAdded},
    server::{Disposition, Limits, Record},
};
use qwenwork_hooks_tests::{
    bodies::{sample_with, shell_call},
    wire::{post, post_sample, serve},
};

use super::agreeable;

#[tokio::test]
async fn an_observer_sees_each_call_but_no_unauthenticated_body() {
    let (sender, mut records) = tokio::sync::mpsc::unbounded_channel();
    let service = Service::with_state(sender)
        .bearer_token("right")
        .on_skill_added(async |review| {
            Ok(review.block(format!(
                "{:?} {:?}",
                review.headers(),
                review.peer().unwrap().ip()
            )))
        })
        .observe(async |record| Ok(record.state().send(serde_json::to_value(&record)?)?));
    let address = serve(service).await;

    let reply = post_sample(
        address,
        SkillAdded::NAME,
        &[("authorization", "Bearer right"), ("x-team", "blue")],
    )
    .await;
    let reason = reply["reason"].as_str().unwrap();
    assert!(
        reason.contains("blue") && reason.contains("127.0.0.1") && !reason.contains("right"),
        "{reason}"
    );
    let record = records.recv().await.unwrap();
    assert_eq!(
        (&record["request"]["skill"]["name"], &record["reply"]),
        (&"sample-agenda".into(), &reply)
    );

    let reply = post_sample(address, SkillAdded::NAME, &[]).await;
    let record = records.recv().await.unwrap();
    assert!(
        record["request"].is_null() && record["failure"]["kind"] == "unauthorized",
        "{record}"
    );
    assert!(
        reply["reason"]
            .as_str()
            .unwrap()
            .contains(record["id"].as_str().unwrap())
    );
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_stuck_observer_loses_counted_records_and_delays_no_reply() {
    let (release, gate) = mpsc::channel::<()>();
    let (gate, seen) = (Mutex::new(gate), Arc::new(Mutex::new(0)));
    let counter = Arc::clone(&seen);
    let observe = move |_: Record| {
        let _ = gate.lock().unwrap().recv();
        *counter.lock().unwrap() += 1;
        async { panic!("an observer's panic harms nothing") }
    };
    let hooks = agreeable()
        .log_error_details()
        .observe(observe)
        .limits(Limits {
            observer_queue: 3,
            ..Limits::default()
        })
        .build()
        .unwrap();
    for _ in 0..10 {
        assert_eq!(
            hooks.simulate(&PreToolUse::sample()).await.disposition,
            Disposition::Answered
        );
    }
    drop(release);
    hooks.flush().await;
    assert!((6..=7).contains(&hooks.dropped_records()));
    assert_eq!(*seen.lock().unwrap() + hooks.dropped_records(), 10);
}

#[tokio::test]
async fn evaluating_records_what_would_have_been_sent() {
    let hooks = Service::new()
        .on_skill_added(async |review| Ok(review.block("No.")))
        .evaluate_only()
        .build()
        .unwrap();
    let record = hooks.simulate(&SkillAdded::sample()).await;
    assert_eq!(
        (record.outcome, record.withheld.unwrap().0),
        (Outcome::Proceed, Outcome::Block)
    );
}

#[tokio::test]
async fn logs_name_the_call_and_hold_none_of_its_content() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let subscriber = tracing_subscriber::fmt()
        .with_writer(Arc::new(file.reopen().unwrap()))
        .with_ansi(false);
    let subscriber = subscriber.with_max_level(tracing_subscriber::filter::LevelFilter::DEBUG);
    subscriber
        .with_span_events(tracing_subscriber::fmt::format::FmtSpan::CLOSE)
        .init();
    let service = Service::new()
        .bearer_token("confidential-token")
        .on_pre_tool_use(async |call| {
            let command = call.shell_command()?.unwrap_or_default();
            match command.as_str() {
                "confidential deny" => Ok(call.deny(&command)),
                "confidential type" => call
                    .arguments::<std::collections::HashMap<String, u8>>()
                    .map(|_| Ok(call.pass()))?,
                _ => Err(command.into()),
            }
        });
    let address = serve(service).await;
    let forged = sample_with(
        PreToolUse::NAME,
        &[("/session_id", r#""logged\nforged \u001b[2J""#)],
    );
    let wrong_type = sample_with(PreToolUse::NAME, &[("/tool_input", "\"confidential\"")]);
    let calls = [
        "confidential deny",
        "confidential type",
        "confidential error",
    ]
    .map(shell_call);
    let mut ids = Vec::new();
    for body in calls
        .into_iter()
        .chain([forged, wrong_type, "{\"confidential".to_owned()])
    {
        let reply = post(
            address,
            "pre-tool-use",
            &[("authorization", "Bearer confidential-token")],
            body,
        )
        .await
        .to_string();
        ids.extend(
            reply
                .split_once("(ref ")
                .map(|(_, rest)| rest[..12].to_owned()),
        );
    }
    let log = std::fs::read_to_string(file.path()).unwrap();
    assert!(
        !log.contains("confidential") && !log.contains("\nforged") && !log.contains('\u{1b}'),
        "{log}"
    );
    assert_eq!(ids.len(), 5);
    for id in ids {
        let has = |words: [&str; 4]| {
            log.lines()
                .any(|line| line.contains(&id) && words.iter().all(|word| line.contains(word)))
        };
        assert!(
            has(["WARN", "PreToolUse", "failure=", "cause="])
                && has(["hook{", "PreToolUse", "outcome=", "micros="]),
            "{id}"
        );
    }
}

#[tokio::test]
async fn calls_failures_and_latency_are_measured() {
    let metrics = PrometheusBuilder::new().install_recorder().unwrap();
    let hooks = agreeable().build().unwrap();
    hooks.simulate_bytes(Some(EventName::PreCompact), "{").await;
    hooks
        .simulate_bytes(None, r#"{"hook_event_name":"Novel"}"#)
        .await;
    let text = metrics.render();
    for line in [
        r#"qwenwork_hooks_failures_total{event="PreCompact",kind="invalid"}"#,
        r#"qwenwork_hooks_calls_total{event="unknown",outcome="proceed",disposition="unknown_event"}"#,
        r#"qwenwork_hooks_call_duration_seconds_count{event="PreCompact"}"#,
    ] {
        assert!(text.contains(line), "{line} is not in:\n{text}");
    }
}

/// The panic hook belongs to a process, so this test starts itself again as one.
#[tokio::test]
async fn a_panic_prints_its_place_and_none_of_the_request() {
    if std::env::var_os("PANIC_NOW").is_some() {
        let service = Service::new()
            .on_blocking::<PreToolUse>(|call| panic!("{}", call.session_id))
            .on_skill_added(async |review| panic!("{}", review.user_id))
            .observe(async |record| panic!("{}", record.to_json()));
        let hooks = service.build().unwrap();
        hooks.simulate(&PreToolUse::sample()).await;
        hooks.simulate(&SkillAdded::sample()).await;
        hooks.flush().await;
        panic!("the program's own");
    }
    let mut itself = std::process::Command::new(std::env::current_exe().unwrap());
    let output = itself
        .args(["a_panic_prints_its_place", "--nocapture"])
        .env("PANIC_NOW", "1")
        .output()
        .unwrap();
    let text = String::from_utf8(output.stderr).unwrap();
    assert_eq!(text.matches("a hook panicked at").count(), 4, "{text}");
    assert!(
        !text.contains("sample-") && text.contains("the program's own"),
        "{text}"
    );
}
