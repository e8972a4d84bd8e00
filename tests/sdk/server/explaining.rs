//! Rules' names, refs, and the wording of the answers to a failure.

use metrics_exporter_prometheus::PrometheusBuilder;
use qwenwork_hooks::{
    AnyAnswer, Event, EventName, Explanation, Language, Outcome, Reading, Rewrite, Service,
    client::{Client, Reply},
    config::Hook,
    events::{PreToolUse, PreUserPromptSubmit, SkillAdded},
    validate::Validator,
};
use qwenwork_hooks_tests::{bodies::shell_call, wire::serve};

/// Refuses each command under a rule that is named after that command.
fn naming() -> Service {
    Service::new().on_pre_tool_use(async |call| {
        let command = call.shell_command()?.unwrap_or_default();
        Ok(match command.as_str() {
            "ask" => call.ask("Sure?").by_rule("question"),
            "stop" => call.stop("Enough.").by_rule("halt"),
            "rewrite" => call.rewrite_argument("command", "ls")?,
            "fail" => return Err("no".into()),
            rule => call.deny("No.").by_rule(rule),
        })
    })
}

async fn reply_to(service: Service, command: &str) -> Reply {
    let hook = Hook::new(format!("http://{}/", serve(service).await));
    let client = Client::new();
    client
        .post(&hook, PreToolUse::NAME, shell_call(command).into())
        .await
        .unwrap()
}

#[tokio::test]
async fn a_rule_travels_in_a_header_as_text_and_its_refusal_shows_the_ref() {
    let long = "长".repeat(100);
    for (rule, expected) in [
        ("deletes", "deletes"),
        ("禁止删除 100%41", "禁止删除 100%41"),
        ("a\r\nx-hook-failure: b", "a\r\nx-hook-failure: b"),
        (&long, &long[..126]),
    ] {
        let reply = reply_to(naming(), rule).await;
        let explanation = reply.explanation;
        assert_eq!(
            (explanation.rule.as_deref(), explanation.failure),
            (Some(expected), None)
        );
        let body: serde_json::Value = serde_json::from_slice(&reply.body).unwrap();
        let reason = format!("No. (ref {})", explanation.reference.unwrap());
        let output = serde_json::json!({ "hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": reason });
        assert_eq!(body, serde_json::json!({ "hookSpecificOutput": output }));
    }
}

#[tokio::test]
async fn only_a_refusal_with_a_rule_gets_the_ref() {
    for (command, has_ref) in [("stop", true), ("ask", false), (" ", false)] {
        let reply = reply_to(naming(), command).await;
        assert_eq!(
            String::from_utf8_lossy(&reply.body).contains("(ref "),
            has_ref,
            "{command}"
        );
    }
}

#[tokio::test]
async fn headers_tell_a_failure_and_a_withheld_verdict() {
    let failed = reply_to(naming(), "fail").await.explanation;
    assert_eq!(
        (failed.failure.as_deref(), failed.rule),
        (Some("error"), None)
    );
    let evaluated = reply_to(naming().evaluate_only(), "deletes").await;
    assert_eq!(evaluated.body, "{}");
    assert_eq!(
        (
            evaluated.explanation.would_be.as_deref(),
            evaluated.explanation.rule.as_deref()
        ),
        (Some("block"), Some("deletes"))
    );
    let rewriting = reply_to(naming().evaluate_only(), "rewrite").await;
    assert_eq!(rewriting.explanation.would_be.unwrap(), "rewrite");
}

#[tokio::test]
async fn evaluating_shows_all_that_would_change() {
    let recorder = PrometheusBuilder::new().build_recorder();
    let _installed = metrics::set_default_local_recorder(&recorder);
    let service = naming()
        .on_pre_user_prompt_submit(async |turn| Ok(turn.replace("hidden").by_rule("redaction")));
    let hooks = service.evaluate_only().build().unwrap();

    let redaction = hooks.simulate(&PreUserPromptSubmit::sample()).await;
    assert_eq!(
        (redaction.outcome, redaction.rewrite),
        (Outcome::Proceed, Some(Rewrite::Prompt))
    );
    let denial =
        serde_json::to_value(hooks.simulate_bytes(None, shell_call("deletes")).await).unwrap();
    let reason = &denial["withheld_reply"]["hookSpecificOutput"]["permissionDecisionReason"];
    assert!(reason.as_str().unwrap().starts_with("No."), "{denial}");
    assert_eq!(
        (&denial["withheld"], &denial["rule"]),
        (&"block".into(), &"deletes".into())
    );

    let metrics = recorder.handle().render();
    for series in [
        r#"calls_total{event="PreToolUse",outcome="block",disposition="evaluated"} 1"#,
        r#"calls_total{event="PreUserPromptSubmit",outcome="rewrite",disposition="evaluated"} 1"#,
        r#"rule_hits_total{rule="redaction",event="PreUserPromptSubmit",outcome="rewrite",disposition="evaluated"} 1"#,
    ] {
        assert!(metrics.contains(series), "{series} is not in {metrics}");
    }
}

#[tokio::test]
async fn made_up_rule_names_share_one_series() {
    let recorder = PrometheusBuilder::new().build_recorder();
    let _installed = metrics::set_default_local_recorder(&recorder);
    let hooks = naming().build().unwrap();
    for number in 0..300 {
        hooks
            .simulate_bytes(None, shell_call(&format!("rule-{number}")))
            .await;
    }
    let metrics = recorder.handle().render();
    assert_eq!(metrics.matches("rule_hits_total{").count(), 257);
    assert!(metrics.contains(
        r#"{rule="(other)",event="PreToolUse",outcome="block",disposition="answered"} 44"#
    ));
}

#[tokio::test]
async fn every_failure_is_worded_in_the_chosen_language() {
    let failing = Service::new().on_any(EventName::ALL.iter().copied(), async |_| Err("no".into()));
    let hooks = failing
        .language(Language::Chinese)
        .helpdesk(r#"请拨 "8888" {id}。"#)
        .build()
        .unwrap();
    for &event in EventName::ALL
        .iter()
        .filter(|event| event.info().fails_closed())
    {
        let record = hooks.simulate_bytes(None, event.info().sample).await;
        Validator::response(event)
            .check(record.reply.to_string())
            .unwrap();
        let reading = record.reading().unwrap();
        let reason = reading.reason.clone().unwrap();
        assert!(
            reason.ends_with(&format!(r#"（编号 {}）。请拨 "8888" {{id}}。"#, record.id)),
            "{reason}"
        );
    }
    let unidentified = hooks.simulate_bytes(None, "?").await;
    assert!(unidentified.reply.source().contains("无法读取此请求"));

    let english = Service::new()
        .on_skill_added(async |_| Err("no".into()))
        .helpdesk("Ring 8888.");
    let record = english
        .build()
        .unwrap()
        .simulate(&SkillAdded::sample())
        .await;
    assert!(
        record
            .reading()
            .unwrap()
            .reason
            .unwrap()
            .ends_with("). Ring 8888.")
    );
    assert!(Service::new().helpdesk("two\nlines").build().is_err());
}

#[test]
fn only_the_whole_stock_answer_is_taken_for_a_failure_without_its_header() {
    let is_failure = |body: &[u8]| {
        let reading = Reading::of(SkillAdded::NAME, body);
        Explanation::default()
            .with_reading(&reading)
            .failure
            .is_some()
    };
    let stock = AnyAnswer::failure(SkillAdded::NAME, &"?".into(), "1a");
    assert!(is_failure(stock.json().as_bytes()));
    // A user may name a file so that a policy's reason begins in the same way.
    let path = Reading::of(SkillAdded::NAME, stock.json().as_bytes())
        .reason
        .unwrap();
    let own = SkillAdded::sample().block(format!("{path} is marked (internal)."));
    assert!(!is_failure(own.json().as_bytes()));
}
