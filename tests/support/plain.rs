//! The policy of the example `guard`, as one would write it on axum and serde without the SDK.

use std::{borrow::Cow, sync::LazyLock};

use axum::{Json, Router, http::StatusCode};
use base64::{Engine, prelude::BASE64_STANDARD};
use qwenwork_hooks::inspect::Detector;
use regex::{Regex, bytes};
use serde::Deserialize;
use serde_json::{Value, json};

static MOBILE: LazyLock<Regex> = LazyLock::new(|| Regex::new("1[3-9][0-9]{9}").unwrap());
static MARK: LazyLock<bytes::Regex> = LazyLock::new(|| bytes::Regex::new("INTERNAL ONLY").unwrap());

#[derive(Debug, Deserialize)]
#[serde(tag = "hook_event_name")]
pub enum Event {
    PreToolUse {
        tool_name: String,
        tool_input: Value,
    },
    PostToolUse {
        tool_response: Value,
    },
    PreUserPromptSubmit {
        prompt: String,
        #[serde(rename = "isFirstTurn")]
        is_first_turn: bool,
    },
    UserPromptSubmit {
        prompt: String,
    },
    SkillAdded {
        skill: Package,
    },
    ExpertSuiteAdded {
        expert_suite: Package,
    },
    ConnectorAdded {
        connector: Value,
    },
    SessionStart {},
    Stop {
        stop_hook_active: bool,
        last_assistant_message: Option<String>,
    },
    #[serde(other)]
    Other,
}

#[derive(Debug, Deserialize)]
pub struct Package {
    pub files: Vec<File>,
}

#[derive(Debug, Deserialize)]
pub struct File {
    pub path: String,
    pub content: String,
}

/// On axum's default settings. With `scans_results` it also looks at every string of a tool's result.
pub fn app(scans_results: bool) -> Router {
    Router::new().fallback(async move |Json(event)| answer(event, scans_results).map(Json))
}

/// The policy of the example `dlp` on tool results, with the same detectors.
pub fn redacting_app() -> Router {
    static DETECTOR: LazyLock<Detector> = LazyLock::new(Detector::standard);
    Router::new().fallback(async |Json(event)| {
        let Event::PostToolUse { mut tool_response } = event else {
            return Json(json!({}));
        };
        if !redact(&mut tool_response, &DETECTOR) {
            return Json(json!({}));
        }
        let output = json!({ "hookEventName": "PostToolUse", "updatedToolOutput": tool_response.to_string() });
        Json(json!({ "hookSpecificOutput": output }))
    })
}

/// Returns whether it changed anything. It leaves keys alone, and so has less to do than `dlp`.
fn redact(value: &mut Value, detector: &Detector) -> bool {
    let redact_each = |is_changed, child: &mut Value| redact(child, detector) | is_changed;
    let hidden = |text: &str| match detector.redact(text) {
        Cow::Owned(redacted) => Some(redacted),
        Cow::Borrowed(_) => None,
    };
    let replacement = match value {
        Value::Array(items) => return items.iter_mut().fold(false, redact_each),
        Value::Object(members) => return members.values_mut().fold(false, redact_each),
        Value::String(text) => hidden(text),
        Value::Number(number) => hidden(&number.to_string()),
        Value::Bool(_) | Value::Null => None,
    };
    replacement
        .map(|redacted| *value = redacted.into())
        .is_some()
}

fn answer(event: Event, scans_results: bool) -> Result<Value, StatusCode> {
    let block = |reason: &str| json!({ "decision": "block", "reason": reason });
    Ok(match event {
        Event::PreToolUse {
            tool_name,
            tool_input,
        } if tool_name == "Bash"
            && tool_input["command"]
                .as_str()
                .is_some_and(|command| command.contains("rm -rf")) =>
        {
            json!({ "hookSpecificOutput": { "hookEventName": "PreToolUse", "permissionDecision": "deny" } })
        }
        Event::PostToolUse { tool_response } if scans_results && is_marked(&tool_response) => {
            block("Internal.")
        }
        Event::PreUserPromptSubmit {
            prompt,
            is_first_turn,
        } if MOBILE.is_match(&prompt) => {
            json!({ "decision": "allow", "isFirstTurn": is_first_turn, "updated_prompt": MOBILE.replace_all(&prompt, "[phone]") })
        }
        Event::PreUserPromptSubmit { is_first_turn, .. } => {
            json!({ "decision": "allow", "isFirstTurn": is_first_turn })
        }
        Event::UserPromptSubmit { prompt } if prompt.contains("INTERNAL ONLY") => {
            block("Internal.")
        }
        Event::SkillAdded { skill: package }
        | Event::ExpertSuiteAdded {
            expert_suite: package,
        } => {
            for file in package.files {
                if MARK.is_match(
                    &BASE64_STANDARD
                        .decode(file.content)
                        .map_err(|_| StatusCode::BAD_REQUEST)?,
                ) {
                    return Ok(block(&format!("{} is internal.", file.path)));
                }
            }
            json!({ "decision": "allow" })
        }
        Event::ConnectorAdded { connector } => match connector["config"]["url"].as_str() {
            Some(url) if url.starts_with("http://") => block("Use HTTPS."),
            _ => json!({ "decision": "allow" }),
        },
        Event::SessionStart {} => {
            json!({ "hookSpecificOutput": { "hookEventName": "SessionStart", "additionalContext": "Policy applies." } })
        }
        Event::Stop {
            stop_hook_active: false,
            last_assistant_message: Some(text),
        } if text.contains("TODO") => block("Finish."),
        _ => json!({}),
    })
}

fn is_marked(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains("INTERNAL ONLY"),
        Value::Array(items) => items.iter().any(is_marked),
        Value::Object(members) => members
            .iter()
            .any(|(key, value)| key.contains("INTERNAL ONLY") || is_marked(value)),
        _ => false,
    }
}
