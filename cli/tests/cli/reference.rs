use qwenwork_hooks::EventName;
use qwenwork_hooks_tests::cases::root;
use serde_json::Value;

use crate::{command, pipe, run};

#[test]
fn what_it_prints_for_each_event_is_valid() {
    let listed = run(&["events", "--json"]).json();
    assert_eq!(listed.as_array().unwrap().len(), EventName::ALL.len());
    for event in listed.as_array().unwrap() {
        let name = event["name"].as_str().unwrap();
        let is_clean = |printing: &[&str], validating: &[&str]| {
            pipe(
                command(&["validate"]).args(validating).arg("--json"),
                run(printing).stdout,
            )
            .json()[0]["problems"]
                == Value::Array(vec![])
        };
        assert!(is_clean(&["example", name], &["request", "--strict"]));
        assert!(is_clean(
            &["example", name, event["answers"][0].as_str().unwrap()],
            &["response", "-e", name]
        ));
        assert!(is_clean(
            &["config", "https://example.com/", "-e", name],
            &["config", "-e", name]
        ));
    }
}

#[test]
fn its_schemas_are_the_published_ones() {
    for (arguments, stem) in [
        (&["schema", "Stop", "strict"][..], "Stop.request.strict"),
        (&["schema", "config"], "config"),
    ] {
        let published =
            std::fs::read(root().join(format!("bindings/schemas/{stem}.json"))).unwrap();
        assert_eq!(
            run(arguments).json(),
            serde_json::from_slice::<Value>(&published).unwrap()
        );
    }
}

#[test]
fn the_console_configuration_is_ready_to_paste() {
    insta::assert_snapshot!(run(&[
        "config",
        "https://example.com/hooks",
        "-e",
        "SkillAdded",
        "-H",
        "X-Team: blue"
    ]));
}

#[test]
fn a_connectors_matcher_takes_in_the_wrapper_on_tool_events_only() {
    let printed = run(&[
        "config",
        "https://example.com/",
        "--connector",
        "crm",
        "--json",
    ])
    .stdout;
    let configs: serde_json::Value = serde_json::from_str(&printed).unwrap();
    let matcher = configs["PreToolUse"][0]["matcher"].as_str().unwrap();
    assert!(matcher.contains("mcp__crm__.*") && matcher.contains("qwenwork_mcp_tool_call"));
    assert_eq!(configs["SessionStart"][0].get("matcher"), None);
}

#[test]
fn every_command_has_examples_and_is_completed() {
    let completions = run(&["completions", "bash"]).stdout;
    for name in [
        "validate",
        "send",
        "check",
        "gate",
        "listen",
        "events",
        "schema",
        "example",
        "config",
        "completions",
    ] {
        assert!(
            run(&[name, "--help"])
                .stdout
                .contains(&format!("qwenwork-hooks {name} "))
                && completions.contains(name)
        );
        assert!(run(&[name, "--help"]).stdout.contains("Example"), "{name}");
    }
}

#[test]
fn colour_is_left_out_for_a_pipe_and_for_no_color() {
    let has_colour = |variables: &[&str]| {
        pipe(
            command(&["validate", "request"]).envs(variables.iter().map(|name| (name, "1"))),
            "{",
        )
        .stdout
        .contains('\u{1b}')
    };
    assert_eq!(
        [
            has_colour(&[]),
            has_colour(&["CLICOLOR_FORCE"]),
            has_colour(&["CLICOLOR_FORCE", "NO_COLOR"])
        ],
        [false, true, false]
    );
}

#[test]
fn the_local_form_has_the_engine_events_under_one_key() {
    let settings = run(&["config", "http://127.0.0.1:8080", "--local"]).json();
    let hook = &settings["hooks"]["PreToolUse"][0]["hooks"][0];
    assert_eq!(hook["url"], "http://127.0.0.1:8080/pre-tool-use");
    assert_eq!(settings["hooks"].as_object().unwrap().len(), 8);
    assert_eq!(
        run(&[
            "config",
            "http://127.0.0.1:8080",
            "--local",
            "--event",
            "SkillAdded"
        ])
        .status,
        2
    );
}
