use insta::assert_snapshot;
use qwenwork_hooks::EventName;
use qwenwork_hooks_tests::bodies::{sample_with, skill};

use crate::{Run, command, pipe, run};

fn validate(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    pipe(command(&["validate"]).args(arguments.split(' ')), input)
}

#[test]
fn a_response_shows_each_problem_and_what_the_client_would_do() {
    assert_snapshot!(validate(
        "response --event SkillAdded",
        "{\n  \"decision\": \"block\",\n  \"reason\": \"未审\", \"rule\": 7, \"async\": true\n}"
    ));
}

#[test]
fn a_response_that_is_no_json_gets_its_events_reading() {
    let replies = [
        ("PreToolUse", "denied"),
        ("SessionStart", "Be brief."),
        ("Stop", ""),
        ("SkillAdded", ""),
    ];
    assert_snapshot!(
        replies
            .map(|(event, reply)| validate(&format!("response -e {event}"), reply).to_string())
            .join("\n\n")
    );
}

#[test]
fn configuration_is_linted_and_its_secrets_are_hidden() {
    let config = r#"[{"matcher": "bash", "hooks": [{"type": "http", "url": "http://me:hush@example.com/?key=hush",
        "headers": {"X-Key": "hush, hush"}, "timeout": 5000}]}]"#;
    assert_snapshot!(validate("config -e PreToolUse", config));
    for broken in [
        config.replace("5000", "5000,"),
        config.replace("\"X-Key\":", "“X-Key”："),
        config.replace("headers", "header"),
        config.replace("X-Key", "X-Key "),
        config.replace("\"X-Key\":", "\"X-Key\"="),
        config.replace("\"X-Key\":", "‘X-Key’："),
        config.replace("X-Key", "X-Key: hush"),
        config.replace("\"hush, hush\"", "[\"hush\"]"),
        config.replace("//", r"\/\/").replace("5000", "0"),
        r#"[{"hooks":["https://example.com/?key=hush"]}]"#.to_owned(),
    ] {
        let run = validate("config -e PreToolUse", broken);
        assert!(run.status == 1 && !run.stdout.contains("hush"), "{run}");
    }
}

#[test]
fn a_departure_from_the_guides_is_an_error_only_in_strict_mode() {
    let request = sample_with(EventName::PreCompact, &[("/model", "\"m\"")]);
    assert_eq!(
        [
            validate("request", &request).status,
            validate("request --strict", &request).status
        ],
        [0, 1]
    );
    assert_snapshot!(validate("request --json", &request));
}

#[test]
fn a_request_that_a_service_would_refuse_is_invalid() {
    let twice = EventName::Stop
        .info()
        .sample
        .replacen('{', r#"{"cwd":"/","#, 1);
    for (request, cause) in [
        ("{}", "missing"),
        ("[]", "an object"),
        (r#"{"hook_event_name":"Stpo"}"#, "did you mean Stop?"),
        (&twice, "twice"),
    ] {
        let run = validate("request", request);
        assert!(run.status == 1 && run.stdout.contains(cause), "{run}");
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = "{\n  \"decision\": \"阻止\"\n}\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}")
            .encode_utf16()
            .flat_map(order)
            .collect()
    };
    let expected = validate("response -e SkillAdded", clean).to_string();
    for saved in [
        clean.replace('\n', "\r\n").into(),
        format!("\u{feff}{clean}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(
            validate("response -e SkillAdded", Vec::<u8>::as_slice(&saved)).to_string(),
            expected
        );
    }
}

#[test]
fn a_typing_mistake_is_named() {
    let mistakes: [(&[u8], &str); 11] = [
        (b"[{\"hooks\":[],}]", "trailing comma"),
        (b"// mine\n[]", "comment"),
        ("[{“hooks”:[]}]".as_bytes(), "curly quote"),
        ("[{}，{}]".as_bytes(), "full-width comma"),
        (b"[{\"matcher\":\"\xC4\xE3\"}]", "not UTF-8"),
        (b"[\0]\0", "UTF-16"),
        (b"```json\n[]\n```", "Markdown"),
        (b"[-Infinity]", "NaN or Infinity"),
        (b"[None]", "Python"),
        (b"[]\n[]", "second document"),
        (b"[\"a\r\n\"]", "line break"),
    ];
    for (text, cause) in mistakes {
        let run = validate("config -e Stop", text);
        assert!(run.status == 1 && run.stdout.contains(cause), "{run}");
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let own_colours = regex::Regex::new("\x1b\\[[0-9;]*m").unwrap();
    for (arguments, reply) in [
        ("", "{\"\\u001b[2J\u{9b}\u{202e}\":1}"),
        ("", "{\x1b]0;x\x07"),
        (" --json", "{\"\u{9b}\x7f\":1}"),
    ] {
        let run = pipe(
            command(&["validate", "response", "-e", "Stop"])
                .args(arguments.split_whitespace())
                .env("CLICOLOR_FORCE", "1"),
            reply,
        );
        let rest = own_colours.replace_all(&run.stdout, "");
        assert!(
            run.status == 1
                && !rest
                    .contains(|letter: char| letter.is_control() && letter != '\n'
                        || letter == '\u{202e}'),
            "{rest:?}"
        );
    }
}

#[test]
fn a_problem_in_a_huge_line_is_shown_in_a_short_excerpt() {
    let run = validate(
        "request",
        skill(2, 20 << 20, "").replace("assets/1.bin", "../1.bin"),
    );
    assert!(
        run.status == 1 && run.stdout.contains("/skill/files/1/path") && run.stdout.len() < 1000,
        "{run}"
    );
}

#[test]
fn what_cannot_be_read_exits_with_2() {
    let oversized = validate("request", vec![b' '; (64 << 20) + 1]);
    assert!(
        oversized.status == 2 && oversized.stderr.contains("64 MiB"),
        "{oversized}"
    );
    assert_eq!(run(&["validate", "request", "no-such-file.json"]).status, 2);
    let typo = validate("response -e PreTolUse", "{}");
    assert!(
        typo.status == 2 && typo.stderr.contains("did you mean PreToolUse?"),
        "{typo}"
    );
}
