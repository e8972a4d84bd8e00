use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};

use crate::{add_gadget_event, codegen, edit, spec};

/// Each change as its subject, its words, the sides that break and whether source does.
fn changes(change: impl FnOnce(&Path)) -> Vec<Value> {
    let copy = spec();
    for arguments in [
        "init -q",
        "add .",
        "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm before",
    ] {
        assert!(
            Command::new("git")
                .current_dir(&copy)
                .args(arguments.split(' '))
                .status()
                .unwrap()
                .success()
        );
    }
    change(copy.path());
    let (status, output) = codegen(copy.path(), &["diff", "HEAD", "--json"]);
    let report: Value = serde_json::from_str(&output).expect(&output);
    assert_eq!(status, i32::from(report["breaking"] == true));
    let changes = report["changes"].as_array().unwrap().iter();
    let rows: Vec<_> = changes
        .map(|it| {
            json!([
                it["subject"],
                it["change"],
                it["breaks_wire"],
                it["breaks_source"]
            ])
        })
        .collect();
    assert_eq!(
        status == 1,
        rows.iter().any(|row| row[2] != json!([]) || row[3] == true)
    );
    rows
}

#[test]
fn events_added_and_removed() {
    assert!(changes(|_| {}).is_empty());
    assert_eq!(
        changes(add_gadget_event),
        [json!(["GadgetAdded", "event added", [], false])]
    );
    let removed = changes(|root| fs::remove_file(root.join("spec/events/stop.yaml")).unwrap());
    assert_eq!(
        removed,
        [json!([
            "Stop",
            "event removed",
            ["clients", "services"],
            true
        ])]
    );
}

#[test]
fn each_kind_of_change_is_classed() {
    let (version, name) = (
        r#"        version: { type: string, description: "Its"#,
        "SkillAdded.request.skill",
    );
    let owner = format!("        owner: {{ type: string, description: Whose. }}\n{version}");
    type Edits<'a> = &'a [(&'a str, &'a str)];
    let cases: [(&str, Edits<'_>, Value); 14] = [
        (
            "skill-added",
            &[(version, &owner)],
            json!([format!("{name}.owner"), "optional field added", [], false]),
        ),
        (
            "skill-added",
            &[
                (version, &owner),
                ("[name, files]", "[name, owner, files]"),
                ("    name: sample", "    owner: me\n    name: sample"),
            ],
            json!([
                format!("{name}.owner"),
                "required field added",
                ["clients"],
                true
            ]),
        ),
        (
            "skill-added",
            &[(version, "#"), ("    version: \"1.0\"\n", "")],
            json!([format!("{name}.version"), "field removed", [], true]),
        ),
        (
            "skill-added",
            &[
                ("        name: {", "#"),
                ("[name, files]", "[files]"),
                ("    name: sample-agenda\n", ""),
            ],
            json!([format!("{name}.name"), "field removed", ["services"], true]),
        ),
        (
            "skill-added",
            &[("[name, files]", "[name, version, files]")],
            json!([
                format!("{name}.version"),
                "field made required",
                ["clients"],
                true
            ]),
        ),
        (
            "skill-added",
            &[("[name, files]", "[files]")],
            json!([
                format!("{name}.name"),
                "field made optional",
                ["services"],
                true
            ]),
        ),
        (
            "skill-added",
            &[
                ("version: { type: string", "version: { type: number"),
                ("\"1.0\"", "1.0"),
            ],
            json!([
                format!("{name}.version"),
                "type changed from string to number",
                ["clients", "services"],
                true
            ]),
        ),
        (
            "skill-added",
            &[("title: Skill", "title: Talent")],
            json!([name, "type renamed from Skill to Talent", [], true]),
        ),
        (
            "skill-added",
            &[("The skill's name.", "Its name.")],
            json!([
                "SkillAdded",
                "wording, an example or the strict form changed",
                [],
                false
            ]),
        ),
        (
            "session-start",
            &[("[startup,", "[fork, startup,")],
            json!([
                "SessionStart.request.source",
                "value \"fork\" added",
                [],
                false
            ]),
        ),
        (
            "session-start",
            &[(" clear,", ""), ("        clear:", "#")],
            json!([
                "SessionStart.request.source",
                "value \"clear\" removed",
                [],
                true
            ]),
        ),
        (
            "pre-tool-use",
            &[
                ("[allow, deny, ask]", "[allow, deny]"),
                ("            ask:", "#"),
                ("permissionDecision: ask", "permissionDecision: deny"),
            ],
            json!([
                "PreToolUse.response.hookSpecificOutput.permissionDecision",
                "value \"ask\" removed",
                ["services"],
                true
            ]),
        ),
        (
            "pre-tool-use",
            &[("matcher: tool_name", "matcher: cwd")],
            json!([
                "PreToolUse.matcher",
                "behaviour changed from \"tool_name\" to \"cwd\"",
                ["services"],
                false
            ]),
        ),
        (
            "pre-compact",
            &[("{ answer: pass }", "{ answer: deny, notice: No. }")],
            json!([
                "PreCompact.on_failure",
                "behaviour changed from `pass` to `deny`",
                ["services"],
                false
            ]),
        ),
    ];
    for (file, edits, expected) in cases {
        let found = changes(|root| {
            edits
                .iter()
                .for_each(|(from, to)| edit(root, &format!("events/{file}"), from, to))
        });
        assert_eq!(found[0], expected);
    }
}

#[test]
fn an_unknown_revision_is_an_error() {
    let (status, output) = codegen(spec().path(), &["diff", "no-such-revision"]);
    assert!(
        status == 2 && output.contains("no-such-revision"),
        "{output}"
    );
}
