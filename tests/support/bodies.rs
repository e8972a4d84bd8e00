//! Requests of realistic shapes and chosen sizes. The same seed gives the same bytes.

use base64::{Engine, prelude::BASE64_STANDARD};
use qwenwork_hooks::{EventName, Json};
use serde_json::{Value, json};

type Make = fn() -> String;

/// The benchmarks' bodies. The policy objects to each `bad-` one.
pub const NAMED: &[(&str, Make)] = &[
    ("shell", || {
        shell_call("cargo test --workspace -- --nocapture")
    }),
    ("bad-shell", || shell_call("rm -rf ./reports")),
    ("write", || write_call(68_000)),
    ("escapes", || {
        write_call_of(&"\"a\"\t\\b\n\u{1b}[0m".repeat(3500))
    }),
    ("result", || tool_result(1_000_000)),
    ("large-result", || tool_result(10_000_000)),
    ("bad-result", || {
        let mut result = tool_result(1_000_000);
        result.insert_str(result.rfind("\"}").unwrap(), "INTERNAL ONLY");
        result
    }),
    ("leaky-result", || {
        tool_result(1_000_000).replacen("杭州", "13800138000", 1000)
    }),
    ("name-last", || {
        let name = r#""hook_event_name":"PostToolUse""#;
        let rest = tool_result(1_000_000).replacen(&format!("{name},"), "", 1);
        format!("{},{name}}}", &rest[..rest.len() - 1])
    }),
    ("skill", || skill(20, 20 << 20, "")),
    ("small-skill", || skill(20, 2 << 20, "")),
    ("bad-skill", || skill(20, 20 << 20, "INTERNAL ONLY")),
    ("many-files", || skill(5000, 1 << 20, "")),
];

/// An event's sample, with JSON text put at some pointers.
pub fn sample_with(event: EventName, changes: &[(&str, &str)]) -> String {
    let sample: Json = event.info().sample.parse().unwrap();
    // Splicing text in afterwards keeps what `Json` would repair or refuse.
    let marker = |index| Json::from(&*format!("<{index}>"));
    let marked = changes
        .iter()
        .enumerate()
        .fold(sample, |json, (index, (at, _))| {
            json.with_pointer(at, marker(index)).unwrap()
        });
    changes
        .iter()
        .enumerate()
        .fold(marked.to_string(), |text, (index, (_, value))| {
            text.replace(marker(index).source(), value)
        })
}

pub fn shell_call(command: &str) -> String {
    let input = json!({ "command": command, "description": "Runs the project's checks", "timeout": 120_000 });
    sample_with(
        EventName::PreToolUse,
        &[("/tool_input", &input.to_string())],
    )
}

/// A Write call with about `bytes` of source code, whose quotes and line breaks need escapes.
pub fn write_call(bytes: usize) -> String {
    let (mut random, mut content) = (fastrand::Rng::with_seed(1), String::new());
    while content.len() < bytes {
        let (indent, name, argument) = (
            "    ".repeat(random.usize(..4)),
            words(&mut random, 1),
            words(&mut random, 3),
        );
        content += &match random.u8(..4) {
            0 => format!("{indent}log.info(\"{argument}\", {name});\n"),
            1 => format!("{indent}// {argument} {name}\n"),
            _ => format!(
                "{indent}let {name} = compute({}).unwrap_or_default();\n",
                argument.replace(' ', ", ")
            ),
        };
    }
    write_call_of(&content)
}

pub fn write_call_of(content: &str) -> String {
    let input = json!({ "file_path": "/home/sample/project/src/report.rs", "content": content });
    sample_with(
        EventName::PreToolUse,
        &[
            ("/tool_name", "\"Write\""),
            ("/tool_input", &input.to_string()),
        ],
    )
}

/// A tool result of about `bytes`, as many small records.
pub fn tool_result(bytes: usize) -> String {
    let mut random = fastrand::Rng::with_seed(2);
    let row = |id| {
        json!({
            "id": id, "name": words(&mut random, 2), "active": random.bool(), "score": f64::from(random.u16(..)) / 100.0,
            "tags": [words(&mut random, 1), words(&mut random, 1)], "owner": { "city": "杭州", "note": words(&mut random, 4) },
        })
    };
    let rows: Vec<Value> = (0..bytes / 160).map(row).collect();
    sample_with(
        EventName::PostToolUse,
        &[("/tool_response", &json!({ "rows": rows }).to_string())],
    )
}

/// A skill of `count` random files with `total` bytes together. The last one ends in `tail`.
pub fn skill(count: usize, total: usize, tail: &str) -> String {
    let mut random = fastrand::Rng::with_seed(3);
    let file = |index| {
        let tail = if index + 1 == count { tail } else { "" };
        let mut content = vec![0; total / count - tail.len()];
        random.fill(&mut content);
        content.extend_from_slice(tail.as_bytes());
        format!(
            r#"{{"path":"assets/{index}.bin","encoding":"base64","content":"{}"}}"#,
            BASE64_STANDARD.encode(content)
        )
    };
    sample_with(
        EventName::SkillAdded,
        &[(
            "/skill/files",
            &format!("[{}]", (0..count).map(file).collect::<Vec<_>>().join(",")),
        )],
    )
}

pub fn nested(depth: usize) -> String {
    format!("{}1{}", r#"{"a":"#.repeat(depth), "}".repeat(depth))
}

fn words(random: &mut fastrand::Rng, count: usize) -> String {
    let word = |_| {
        (0..random.usize(3..10))
            .map(|_| random.lowercase())
            .collect::<String>()
    };
    (0..count).map(word).collect::<Vec<_>>().join(" ")
}
