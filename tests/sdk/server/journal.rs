//! The journal's file: what it holds, who can read it, and its rotation.

use std::{fs, path::Path};

use qwenwork_hooks::{
    EventName, Service,
    server::{Hooks, Journal},
};
use qwenwork_hooks_tests::{
    bodies::{sample_with, shell_call},
    cases::root,
};
use serde_json::Value;

/// It repeats the request's content wherever an answer or an error can.
fn talkative(journal: Journal) -> Service {
    Service::new()
        .on_pre_tool_use(async |call| Ok(call.deny(call.tool_input.source()).by_rule("shell")))
        .on_pre_user_prompt_submit(async |turn| Ok(turn.replace(format!("{}!", turn.prompt))))
        .on_user_prompt_submit(async |turn| Err(turn.prompt.clone().into()))
        .journal(journal)
}

async fn talk(hooks: Hooks) {
    let prompt = [("/prompt", r#""CANARY""#)];
    for body in [
        shell_call("CANARY"),
        sample_with(EventName::PreUserPromptSubmit, &prompt),
        sample_with(EventName::UserPromptSubmit, &prompt),
        sample_with(EventName::Stop, &[("/stop_hook_active", r#""CANARY""#)]),
        "CANARY\n".to_owned(),
    ] {
        hooks.simulate_bytes(None, body).await;
    }
    hooks.flush().await;
}

fn lines(path: &Path) -> Vec<Value> {
    let text = fs::read_to_string(path).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[tokio::test]
async fn it_holds_content_only_on_request_and_follows_its_schema() {
    let schema = fs::read(root().join("bindings/schemas/journal.json")).unwrap();
    let mut schema: Value = serde_json::from_slice(&schema).unwrap();
    // Each member that is written has to be described.
    schema["additionalProperties"] = false.into();
    let validator = jsonschema::validator_for(&schema).unwrap();
    let folder = tempfile::tempdir().unwrap();
    for (has_bodies, evaluates) in [(false, false), (false, true), (true, false), (true, true)] {
        let path = folder.path().join(format!("{has_bodies}-{evaluates}"));
        let journal = if has_bodies {
            Journal::new(&path).with_bodies()
        } else {
            Journal::new(&path)
        };
        let service = talkative(journal).log_error_details();
        talk(
            if evaluates {
                service.evaluate_only()
            } else {
                service
            }
            .build()
            .unwrap(),
        )
        .await;

        let lines = lines(&path);
        assert_eq!(lines.len(), 5);
        for line in &lines {
            validator.validate(line).unwrap();
            assert_eq!(line.to_string().contains("CANARY"), has_bodies, "{line}");
        }
        assert_eq!(
            (&lines[0]["rule"], &lines[0]["tool"]),
            (&"shell".into(), &"Bash".into())
        );
        assert_eq!(
            (&lines[1]["rewrite"], &lines[1]["user"]),
            (&"prompt".into(), &"sample-user".into())
        );
    }
    for line in lines(&root().join("cli/tests/version-1/audit.jsonl")) {
        validator.validate(&line).unwrap();
    }
}

#[tokio::test]
async fn it_rotates_without_losing_a_line_and_deletes_only_when_told_to() {
    for kept in [None, Some(2)] {
        let folder = tempfile::tempdir().unwrap();
        let bystander = folder.path().join("calls.jsonl.1");
        fs::write(&bystander, "").unwrap();
        let journal = Journal::new(folder.path().join("calls.jsonl")).rotate_at(2000);
        let journal = if let Some(count) = kept {
            journal.keep_files(count)
        } else {
            journal
        };
        let hooks = talkative(journal).build().unwrap();
        for _ in 0..200 {
            hooks.simulate_bytes(None, shell_call("ls")).await;
        }
        hooks.flush().await;

        let files: Vec<_> = fs::read_dir(folder.path())
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .collect();
        assert!(bystander.exists());
        for file in &files {
            assert!(file.metadata().unwrap().len() < 4500);
        }
        match kept {
            None => assert_eq!(
                files.iter().map(|file| lines(file).len()).sum::<usize>(),
                200
            ),
            Some(count) => assert_eq!(files.len(), count + 2),
        }
    }
}

#[tokio::test]
async fn it_goes_on_below_a_torn_line_and_after_its_file_is_moved_away() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("calls.jsonl");
    fs::write(&path, r#"{"unix_millis":17"#).unwrap();
    let hooks = talkative(Journal::new(&path)).build().unwrap();
    talk(hooks.clone()).await;
    assert_eq!(fs::read_to_string(&path).unwrap().lines().count(), 6);
    let moved = folder.path().join("moved");
    fs::rename(&path, &moved).unwrap();
    talk(hooks).await;
    assert_eq!(lines(&path).len(), 5);

    #[cfg(unix)]
    for file in [path, moved] {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn a_file_that_cannot_be_opened_stops_the_start() {
    let error = talkative(Journal::new("no/such/folder/calls.jsonl"))
        .build()
        .unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("cannot open the journal no/such/folder"),
        "{error}"
    );
}
