use std::fs;

use insta::assert_snapshot;
use qwenwork_hooks_tests::{guard, mock::Mock, wire::serve};
use serde_json::{Value, json};

use crate::{command, pipe, run, text};

#[tokio::test(flavor = "multi_thread")]
async fn the_verdict_comes_first_and_expect_sets_the_exit_status() {
    let url = format!("http://{}/", serve(guard::policy()).await);
    let send = |event, setting, expected| {
        run(&[
            "send", event, "--url", &url, "--set", setting, "--expect", expected,
        ])
        .to_string()
    };
    let runs = [
        send("PreToolUse", "/tool_input/command=rm -rf x", "block"),
        send("pre-user-prompt-submit", "prompt=Ring 13800138000", "block"),
    ];
    assert_snapshot!(runs.join("\n\n"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_configuration_gets_a_line_for_each_hook() {
    let flawed =
        Mock::start(json!({ "json": { "decision": "block", "reason": "No.", "rule": 7 } })).await;
    let hostile =
        Mock::start(json!({ "json": { "decision": "block", "reason": "No.\u{1b}[2J" } })).await;
    let hooks =
        [&flawed.url, &hostile.url, &flawed.url].map(|url| json!({ "type": "http", "url": url }));
    assert_snapshot!(pipe(
        &mut command(&["send", "SkillAdded", "--config", "-"]),
        json!([{ "hooks": hooks }]).to_string()
    ));
}

#[tokio::test(flavor = "multi_thread")]
async fn headers_and_overrides_arrive_and_loopback_bypasses_the_proxy() {
    let (mock, proxy) = (
        Mock::start(json!({ "json": {} })).await,
        Mock::start(json!({ "json": {} })).await,
    );
    let mut send = command(&[
        "send",
        "PreToolUse",
        "--url",
        &mock.url,
        "--json",
        "-H",
        "X-Team: blue",
        "--bearer-env",
        "SECRET",
    ]);
    send.args([
        "--header-env",
        "X-Key=SECRET",
        "--set",
        "/tool_input/timeout=5",
        "--set",
        "/tool_input/command=7",
        "--set",
        "/new/list:=[1]",
    ]);
    let result = pipe(
        send.env("SECRET", "hush")
            .env("HTTP_PROXY", &proxy.url)
            .env("http_proxy", &proxy.url)
            .env_remove("NO_PROXY")
            .env_remove("no_proxy"),
        "",
    );
    assert!(
        result.json()["outcome"] == "proceed"
            && !result.stdout.contains("hush")
            && proxy.received().is_empty()
    );
    let received = &mock.received()[0];
    assert_eq!(
        ["x-team", "authorization", "x-key"].map(|name| received.headers[name].to_str().unwrap()),
        ["blue", "Bearer hush", "hush"]
    );
    let body: Value = serde_json::from_slice(&received.body).unwrap();
    assert_eq!(
        (&body["tool_input"], &body["new"]),
        (
            &json!({ "command": "7", "timeout": 5 }),
            &json!({ "list": [1] })
        )
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_package_is_reviewed_and_a_bad_one_aborts() {
    let (url, folder) = (
        format!("http://{}/", serve(guard::policy()).await),
        tempfile::tempdir().unwrap(),
    );
    let send = |event| {
        run(&[
            "send",
            event,
            "--url",
            &url,
            "--package",
            text(folder.path()),
            "--json",
        ])
    };
    fs::write(
        folder.path().join("SKILL.md"),
        "---\nname: a\n---\nINTERNAL ONLY",
    )
    .unwrap();
    assert_eq!(
        send("SkillAdded").json()["reason"],
        "SKILL.md is marked INTERNAL ONLY."
    );
    let without_manifest = send("ExpertSuiteAdded");
    assert_eq!(
        (without_manifest.status, &without_manifest.json()["outcome"]),
        (0, &json!("abort"))
    );
    assert_eq!(send("Stop").status, 2);
    for file in [
        r#"{"url":"http://a/"}"#,
        r#"{"mcpServers":{"a":{"url":"http://a/"}}}"#,
    ] {
        let connector = pipe(
            &mut command(&[
                "send",
                "ConnectorAdded",
                "--url",
                &url,
                "--connector",
                "-",
                "--json",
            ]),
            file,
        );
        assert_eq!(connector.json()["outcome"], "block");
    }
}

#[test]
fn a_mistyped_field_gets_a_warning() {
    let run = run(&[
        "send",
        "UserPromptSubmit",
        "--url",
        "http://127.0.0.1:1/",
        "--set",
        "promt=a",
    ]);
    assert!(
        run.stdout
            .contains(r#"has no such field. Did you mean "prompt"?"#),
        "{run}"
    );
}

#[test]
fn an_unusable_body_configuration_or_header_exits_with_2() {
    let url = "http://127.0.0.1:1/";
    for (arguments, input, cause) in [
        (
            &["--url", url, "--body", "-"][..],
            r#"{"hook_event_name":"Stop",}"#,
            "trailing comma",
        ),
        (
            &["--url", url, "--body", "-"],
            qwenwork_hooks::EventName::PreCompact.info().sample,
            "expected \"Stop\"",
        ),
        (
            &["--url", url, "--set", "stop_hook_active=yes"],
            "",
            "takes JSON",
        ),
        (&["--config", "-"], r#"{"hooks":{}}"#, "bare array"),
        (&["--url", "localhost:8080"], "", "http://"),
        (&["--url", url, "-H", "Bearer hush"], "", "NAME: VALUE"),
    ] {
        let run = pipe(command(&["send", "Stop"]).args(arguments), input);
        assert!(
            run.status == 2 && run.stderr.contains(cause) && !run.stderr.contains("hush"),
            "{run}"
        );
    }
}
