use qwenwork_hooks::EventName::SkillAdded;
use qwenwork_hooks_tests::{bodies::sample_with, process::Process, wire::post};
use serde_json::{Value, json};

use crate::{command, run, text};

#[tokio::test(flavor = "multi_thread")]
async fn it_answers_neutrally_and_saves_a_private_file_that_other_commands_take() {
    let folder = tempfile::tempdir().unwrap();
    let mut listen = Process::start(&mut command(&[
        "listen",
        "--port",
        "0",
        "--json",
        "--save",
        text(&folder.path().join("new")),
    ]));
    let body = sample_with(SkillAdded, &[("/later", "\"\\ud83d\u{9b}\"")]);
    assert_eq!(
        post(listen.address, "", &[], body.clone()).await,
        json!({ "decision": "allow" })
    );

    let line = listen.wait_for("SkillAdded");
    let report: Value = serde_json::from_str(&line).unwrap();
    assert!(
        report["problems"][0]["pointer"] == "/later" && !line.contains('\u{9b}'),
        "{line}"
    );
    let saved = report["saved"].as_str().unwrap();
    assert_eq!(std::fs::read_to_string(saved).unwrap(), body);
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&std::fs::metadata(saved).unwrap()) & 0o777,
        0o600
    );
    assert_eq!(run(&["validate", "request", saved]).status, 0);
    let url = format!("http://{}/", listen.address);
    assert_eq!(
        run(&[
            "send",
            "SkillAdded",
            "--url",
            &url,
            "--body",
            saved,
            "--json"
        ])
        .json()["hooks"][0]["status"],
        "answered"
    );
}

#[tokio::test]
async fn it_points_out_departures_from_the_spec() {
    let mut listen = Process::start(&mut command(&["listen", "--port", "0"]));
    post(
        listen.address,
        "",
        &[],
        r#"{"hook_event_name":"Stop","session_id":7}"#,
    )
    .await;
    assert!(
        listen
            .wait_for("/session_id")
            .contains("expected a string, found 7")
    );
}
