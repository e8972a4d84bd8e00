//! Reading requests, and the helpers for handlers.

use qwenwork_hooks::{Event, EventName, McpTool, NotText, PackagePath, Request, events::*};
use qwenwork_hooks_tests::bodies::{nested, sample_with};

fn call(tool: &str, input: &str) -> PreToolUse {
    PreToolUse::from_bytes(sample_with(
        EventName::PreToolUse,
        &[("/tool_name", &format!("{tool:?}")), ("/tool_input", input)],
    ))
    .unwrap()
}

#[test]
fn a_shell_command_is_found_under_every_name() {
    let names = "Bash PowerShell mcp__workspace__bash mcp__qw-builtin__mcp_workspace_bash \
                 mcp__qw-builtin__mcp__workspace__bash run_shell_command";
    for name in names.split(' ') {
        assert_eq!(
            call(name, r#"{"comm\u0061nd":"rm\u0020-rf"}"#)
                .shell_command()
                .unwrap()
                .unwrap(),
            "rm -rf"
        );
    }
    assert_eq!(
        call("Write", r#"{"command":"x"}"#).shell_command().unwrap(),
        None
    );
}

#[test]
fn an_unreadable_command_is_an_error_and_not_an_absence() {
    for input in [
        r#"{"command":["rm","-rf"]}"#,
        "{}",
        r#"{"command":null}"#,
        r#"{"command":"ls","command":"rm -rf"}"#,
    ] {
        let error = call("Bash", input).shell_command().unwrap_err();
        assert_eq!(error.pointer(), "/tool_input/command");
        assert!(!error.to_string().contains("rm"), "{error}");
    }
}

#[test]
fn half_an_emoji_reads_as_the_replacement_character() {
    for (written, read) in [
        (r"\ud83d", "\u{fffd}"),
        (r"\uDE00x", "\u{fffd}x"),
        (r"\ud83d\ude00", "😀"),
        (r"\\ud83d", r"\ud83d"),
        (r"\\\ud83d\ud83d\ude00\ude00", "\\\u{fffd}😀\u{fffd}"),
        (r"\\ud83d\ude00", "\\ud83d\u{fffd}"),
    ] {
        let call = call(
            "Bash",
            &format!(r#"{{"{written}":1,"command":"{written}"}}"#),
        );
        assert_eq!(
            call.tool_input.strings().collect::<Vec<_>>(),
            [read, "command", read]
        );
    }
}

#[test]
fn a_rewrite_keeps_the_other_arguments_exactly_and_approves_nothing() {
    let answer = call(
        "Bash",
        r#"{"z":1.10,"command":"make","timeout":12345678901234567890123}"#,
    )
    .rewrite_argument("command", "make -n");
    let expected = r#"{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"z":1.10,"command":"make -n","timeout":12345678901234567890123}}}"#;
    assert_eq!(answer.unwrap().json().source(), expected);
}

#[test]
fn deep_arguments_can_be_read_and_rewritten() {
    let call = call(
        "Bash",
        &format!(r#"{{"command":"ls","deep":{}}}"#, nested(250)),
    );
    assert!(call.arguments::<serde_json::Value>().unwrap()["deep"]["a"].is_object());
    let answer = call.rewrite_argument("command", "pwd").unwrap();
    assert!(
        qwenwork_hooks::Reading::of(PreToolUse::NAME, answer.json().as_bytes())
            .tool_input
            .is_some()
    );
    assert!(
        Request::from_bytes(sample_with(
            PreToolUse::NAME,
            &[("/tool_input", &nested(100_000))]
        ))
        .is_err()
    );
}

#[test]
fn an_mcp_call_gives_its_server_and_tool() {
    assert_eq!(
        call("mcp__crm__find__all", "{}").mcp_tool().unwrap(),
        Some(McpTool {
            server: "crm",
            tool: "find__all"
        })
    );
    assert_eq!(
        PostToolUse::sample().mcp_tool().unwrap(),
        Some(McpTool {
            server: "calendar",
            tool: "list"
        })
    );
    assert_eq!(call("Bash", "{}").mcp_tool().unwrap(), None);
    assert!(call("mcp__crm", "{}").mcp_tool().is_err());
}

#[test]
fn stop_is_blocked_once() {
    let mut stop = Stop::sample();
    assert_eq!(stop.block_once("More.").name(), "block");
    stop.stop_hook_active = true;
    assert_eq!(stop.block_once("More.").json().source(), "{}");
}

#[test]
fn snapshot_files_read_as_bytes_and_as_text() {
    let file = |bytes: &[u8]| SnapshotFile::new("a".parse::<PackagePath>().unwrap(), bytes);
    assert_eq!(file(b"\xEF\xBB\xBFhi").text().unwrap(), "hi");
    assert!(file(b"\xFF\xFEh\0i\0").contains("hi"));
    assert_eq!(file(b"\xC4\xE3 hi").text(), Err(NotText));
    assert!(file(b"\xC4\xE3 hi").contains("hi"));
    assert_eq!(file(b"h\0i\0").text(), Err(NotText));
}

#[test]
fn a_word_is_found_however_its_file_was_saved() {
    let file = |bytes: &[u8]| SnapshotFile::new("a".parse::<PackagePath>().unwrap(), bytes);
    let utf16 = |order: fn(u16) -> [u8; 2]| "你好 hi".encode_utf16().flat_map(order).collect();
    for bytes in [
        "你好 hi".into(),
        b"\xC4\xE3\xBA\xC3 hi".into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        let bytes: Vec<u8> = bytes;
        assert_eq!(
            ["你好", "hi", "", "再见", "ho"].map(|word| file(&bytes).contains(word)),
            [true, true, true, false, false]
        );
    }
    assert!(!file(b"grep -N").contains("中"));
}

#[test]
fn a_word_is_found_in_json_that_a_tool_returns_as_text() {
    let mut result = PostToolUse::sample();
    result.tool_response = r#"["{\"a\": \"\\u4f60\\u597d\", \"n\": 1.10}", "[\"\\u518d\"]"]"#
        .parse()
        .unwrap();
    assert!(
        result
            .tool_response
            .strings()
            .any(|text| text.contains("你好"))
    );
    let redacted = result
        .tool_response
        .map_text(|text| text.replace("你好", "**").into());
    assert_eq!(
        redacted.source(),
        r#"["{\"a\": \"**\", \"n\": 1.10}", "[\"\\u518d\"]"]"#
    );
}

#[test]
fn unknown_fields_and_values_stay_reachable() {
    let body = format!(
        "\u{feff}{}",
        sample_with(
            EventName::SessionStart,
            &[("/source", "\"fork\""), ("/new", "[1]")]
        )
    );
    let request = Request::from_bytes(body).unwrap();
    assert_eq!(
        request.body.pointer("/new/0").unwrap().unwrap().source(),
        "1"
    );
    assert_eq!(
        request
            .typed
            .downcast::<SessionStart>()
            .unwrap()
            .source
            .as_str(),
        "fork"
    );
}

#[test]
fn a_name_inside_the_arguments_does_not_choose_the_event() {
    let body = r#"{"tool_input":{"hook_event_name":"Stop"},"stop_hook_active":true,"session_id":"s","cwd":"/","tool_name":"Bash","hook_event_name":"PreToolUse"}"#;
    assert_eq!(
        Request::from_bytes(body).unwrap().event(),
        EventName::PreToolUse
    );
}

#[test]
fn a_word_in_gbk_is_found_though_its_file_passes_for_utf8() {
    let file = |bytes: &[u8]| SnapshotFile::new("a".parse::<PackagePath>().unwrap(), bytes);
    assert!(file(b"cd \xC4\xBF\xC2\xBC").contains("目录"));
    // These bytes hold the GBK of 腑, which starts in the middle of a character.
    assert!(!file("中文".as_bytes()).contains("腑"));
}

#[test]
fn a_path_tells_whether_windows_would_take_it_for_a_device() {
    let is_device = |path: &str| path.parse::<PackagePath>().unwrap().names_windows_device();
    assert!(
        ["CON", "a/NUL", "aux.js", "a\\com1 .txt/b"]
            .into_iter()
            .all(is_device)
    );
    assert!(
        !["console.md", "a.con", "com", "com10"]
            .into_iter()
            .any(is_device)
    );
}

#[test]
fn a_number_that_json_lacks_is_refused() {
    assert!(
        Request::from_bytes(sample_with(PreToolUse::NAME, &[("/tool_input/n", "NaN")])).is_err()
    );
}

#[test]
fn the_helpers_that_every_language_has_pass_their_cases() {
    use qwenwork_hooks_tests::{cases, helpers};

    for (event, case) in cases::load("helpers.json") {
        let mut body = qwenwork_hooks::Request::sample(event).body;
        for (pointer, value) in case["request"].as_object().unwrap() {
            body = body.with_pointer(pointer, value).unwrap();
        }
        let request = qwenwork_hooks::Request::from_bytes(body.as_bytes().clone()).unwrap();
        let result = helpers::call(
            &request.typed,
            case["helper"].as_str().unwrap(),
            &case["arguments"],
        );
        assert_eq!(result.ok().as_ref(), case.get("result"), "{}", case["id"]);
    }
}
