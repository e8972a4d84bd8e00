use qwenwork_hooks::{
    AnyAnswer,
    EventName::{PreCompact, PreToolUse, SkillAdded, Stop},
    Json, Service,
};
use qwenwork_hooks_tests::{
    bodies::{nested, sample_with, shell_call, skill},
    mock::Mock,
    plain,
    process::Process,
    wire::{http, post, post_sample, serve, serve_app},
};
use serde_json::{Value, json};

use crate::{command, run};

pub fn gate(upstream: &str, options: &[&str], variables: &[(&str, &str)]) -> Process {
    Process::start(
        command(&["gate", "--upstream", upstream, "--listen", "127.0.0.1:0"])
            .args(options)
            .envs(variables.iter().copied()),
    )
}

#[tokio::test(flavor = "multi_thread")]
async fn behind_it_the_plain_axum_service_lets_nothing_through() {
    let gate = gate(
        &format!("http://{}/", serve_app(plain::app(false)).await),
        &[],
        &[],
    );
    let check = run(&["check", &format!("http://{}/", gate.address)]);
    assert_eq!(check.status, 0, "{check}");
    let deep = format!(r#"{{"command":"rm -rf x","deep":{}}}"#, nested(200));
    for input in [r#"{"command":"rm -rf \ud83d"}"#, &deep] {
        let reply = post(
            gate.address,
            "",
            &[],
            sample_with(PreToolUse, &[("/tool_input", input)]),
        )
        .await;
        assert_eq!(reply["hookSpecificOutput"]["permissionDecision"], "deny");
    }
    assert_eq!(
        post(gate.address, "", &[], skill(1, 3 << 20, "INTERNAL ONLY")).await["decision"],
        "block"
    );
    assert_eq!(
        post(gate.address, "", &[], shell_call("ls")).await,
        json!({})
    );
}

#[tokio::test]
async fn the_body_and_the_headers_go_upstream_but_the_gates_token_does_not() {
    let answer = json!({ "hookSpecificOutput": { "hookEventName": "PreToolUse", "permissionDecision": "ask" } });
    let mock = Mock::start(json!({ "json": answer })).await;
    let gate = gate(
        &mock.url,
        &["-H", "X-From: gate"],
        &[
            ("QWENWORK_HOOKS_TOKEN", "new"),
            ("QWENWORK_HOOKS_PREVIOUS_TOKEN", "old"),
        ],
    );
    let body = sample_with(
        PreToolUse,
        &[(
            "/new",
            r#"{ "z":1.10, "a":123456789012345678901234567890 }"#,
        )],
    );
    assert_eq!(
        post(
            gate.address,
            "",
            &[("authorization", "Bearer old"), ("x-team", "blue")],
            body.clone()
        )
        .await,
        answer
    );
    assert_eq!(
        post_sample(gate.address, SkillAdded, &[]).await["decision"],
        "block"
    );
    let [received] = &mock.received()[..] else {
        panic!("an unauthenticated call went upstream")
    };
    assert_eq!(received.body, body);
    assert!(
        received.headers["x-team"] == "blue"
            && received.headers["x-from"] == "gate"
            && !received.headers.contains_key("authorization")
    );
}

#[tokio::test]
async fn each_upstream_failure_is_a_refusal() {
    let scripts = [
        json!({ "refuse": true }),
        json!({ "status": 500, "json": {} }),
        json!({ "delay_ms": 60_000 }),
        json!({ "text": "ok" }),
        json!({ "json": { "permissionDecision": "deny" } }),
    ];
    for script in scripts {
        let mock = Mock::start(script).await;
        let mut gate = gate(&mock.url, &["--json", "--default-deadline", "0.5"], &[]);
        assert_eq!(
            post_sample(gate.address, PreToolUse, &[]).await["hookSpecificOutput"]["permissionDecision"],
            "deny"
        );
        let line: Value = serde_json::from_str(&gate.wait_for("call failed")).unwrap();
        assert_eq!(
            (&line["event"], &line["outcome"]),
            (&json!("PreToolUse"), &json!("block"))
        );
    }
}

#[tokio::test]
async fn modes_and_limits_come_from_flags_or_the_environment() {
    let mock = Mock::start(json!({ "json": { "decision": "block", "reason": "No." } })).await;
    let decision = async |upstream: &str, options: &[&str], variables: &[(&str, &str)]| {
        let gate = gate(upstream, options, variables);
        post_sample(gate.address, SkillAdded, &[]).await.to_string()
    };
    assert!(
        decision(&mock.url, &[], &[("QWENWORK_HOOKS_EVALUATE_ONLY", "0")])
            .await
            .contains("No.")
    );
    assert!(
        decision(&mock.url, &[], &[("QWENWORK_HOOKS_EVALUATE_ONLY", "1")])
            .await
            .contains("allow")
    );
    assert!(
        decision(&mock.url, &["--event", "Stop,PreToolUse"], &[])
            .await
            .contains("allow")
    );
    assert!(
        decision("http://127.0.0.1:1/", &["--fail-open", "SkillAdded"], &[])
            .await
            .contains("allow")
    );
    assert!(
        decision(&mock.url, &[], &[("QWENWORK_HOOKS_MAX_BODY_BYTES", "100")])
            .await
            .contains("(ref ")
    );
    let exposed = run(&["gate", "--upstream", &mock.url, "--listen", "0.0.0.0:0"]);
    assert!(
        exposed.status == 2 && exposed.stderr.contains("QWENWORK_HOOKS_TOKEN"),
        "{exposed}"
    );
}

#[tokio::test]
async fn metrics_are_served_for_prometheus() {
    let address = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .to_string();
    let gate = gate("http://127.0.0.1:1/", &["--metrics", &address], &[]);
    post_sample(gate.address, Stop, &[]).await;
    let wanted = r#"qwenwork_hooks_failures_total{event="Stop",kind="error"} 1"#;
    let mut text = String::new();
    // A call is measured after its reply.
    for _ in 0..500 {
        let response = http()
            .get(format!("http://{address}/metrics"))
            .send()
            .await
            .unwrap();
        text = response.text().await.unwrap();
        if text.contains(wanted) {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    panic!("{text}");
}

#[test]
fn it_prints_configuration_that_reflects_its_options() {
    let options = [
        "gate",
        "--upstream",
        "http://127.0.0.1:1/",
        "--event",
        "Stop",
        "--token",
        "hush",
    ];
    let console = run(&[&options[..], &["--print-console", "https://example.com"]].concat()).json();
    assert_eq!(
        console[0]["hooks"][0]["headers"]["Authorization"],
        "Bearer hush"
    );
    let nginx = run(&[
        &options[..],
        &["--print-nginx", "127.0.0.1:80", "127.0.0.1:81"],
    ]
    .concat());
    assert!(
        nginx.stdout.contains("server 127.0.0.1:81") && !nginx.stdout.contains("(ref "),
        "{nginx}"
    );
}

#[tokio::test]
async fn a_flawed_block_that_the_client_would_obey_is_not_lost() {
    let deny = json!({ "hookEventName": "PreToolUse", "permissionDecision": "deny" });
    for (event, valid, flaw) in [
        (
            Stop,
            json!({ "decision": "block", "reason": "More." }),
            ("/systemMessage", "\"x\""),
        ),
        (
            PreCompact,
            json!({ "decision": "deny" }),
            ("/reason", "null"),
        ),
        (
            PreToolUse,
            json!({ "hookSpecificOutput": deny }),
            ("/hookSpecificOutput/updatedInput", "null"),
        ),
    ] {
        let flawed = Json::from_serialize(&valid)
            .unwrap()
            .with_pointer(flaw.0, flaw.1.parse::<Json>().unwrap())
            .unwrap();
        let mock = Mock::start(json!({ "json": flawed })).await;
        let gate = gate(&mock.url, &["--fail-open", "PreToolUse"], &[]);
        assert_eq!(post_sample(gate.address, event, &[]).await, valid);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn no_failure_behind_it_meets_an_expected_block() {
    let down = Mock::start(json!({ "refuse": true })).await;
    let failing = serve(Service::new().on_pre_tool_use(async |_| Err("no".into()))).await;
    let stock_answer = AnyAnswer::failure(PreToolUse, &Json::from("?"), "1");
    let without_headers = Mock::start(json!({ "json": stock_answer })).await;
    for upstream in [
        &down.url,
        &format!("http://{failing}/"),
        &without_headers.url,
    ] {
        let gate = gate(
            upstream,
            &["--language", "zh-CN"],
            &[("QWENWORK_HOOKS_HELPDESK", "请联系 IT。")],
        );
        for url in [upstream, &format!("http://{}/", gate.address)] {
            for (expected, status) in [("block", 1), ("proceed", 1), ("failure", 0)] {
                let result = run(&["send", "PreToolUse", "--url", url, "--expect", expected]);
                assert_eq!(result.status, status, "{result}");
            }
        }
        let reply = post_sample(gate.address, PreToolUse, &[]).await.to_string();
        assert!(reply.contains("）。请联系 IT。"), "{reply}");
        let lenient = self::gate(upstream, &["--fail-open", "PreToolUse"], &[]);
        assert_eq!(
            post_sample(lenient.address, PreToolUse, &[]).await,
            json!({})
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_upstreams_own_wording_stands_and_the_text_of_its_error_is_not_logged() {
    let answer = async || {
        (
            [("x-hook-failure", "bad: SECRET")],
            axum::Json(json!({ "decision": "block", "reason": "出错了。" })),
        )
    };
    let upstream = serve_app(axum::Router::new().fallback(answer)).await;
    let mut gate = gate(&format!("http://{upstream}/"), &[], &[]);
    assert_eq!(
        post_sample(gate.address, SkillAdded, &[]).await["reason"],
        "出错了。"
    );
    assert!(!gate.wait_for("call failed").contains("SECRET"));
    // On Stop the gate's own failure would be no block, so the upstream's has to stand.
    let worded = self::gate(&format!("http://{upstream}/"), &["--language", "zh"], &[]);
    assert_eq!(
        post_sample(worded.address, Stop, &[]).await["decision"],
        "block"
    );

    let keyed = Mock::start(json!({ "json": { "SECRET.txt": 1 } })).await;
    let mut gate = self::gate(&keyed.url, &[], &[]);
    post_sample(gate.address, PreToolUse, &[]).await;
    assert!(!gate.wait_for("call failed").contains("SECRET"));
}

#[tokio::test(flavor = "multi_thread")]
async fn any_upstream_can_name_its_rule_in_a_header() {
    let answer = async || {
        (
            [("x-hook-rule", "%E8%AE%B8%E5%8F%AF")],
            axum::Json(json!({ "decision": "block", "reason": "No." })),
        )
    };
    let upstream = serve_app(axum::Router::new().fallback(answer)).await;
    let gate = gate(&format!("http://{upstream}/"), &[], &[]);
    let url = format!("http://{}/", gate.address);
    let result = run(&[
        "send",
        "SkillAdded",
        "--url",
        &url,
        "--expect",
        "block",
        "--json",
    ]);
    let report = result.json();
    assert_eq!(
        (result.status, &report["hooks"][0]["rule"]),
        (0, &json!("许可"))
    );
    assert_eq!(
        report["reason"],
        format!("No. (ref {})", report["hooks"][0]["ref"].as_str().unwrap())
    );
}
