//! Calls the helpers that every language has, as `spec/cases/helpers.json` names them.

use qwenwork_hooks::{AnyRequest, JsonError};
use serde_json::{Value, json};

pub fn call(request: &AnyRequest, helper: &str, arguments: &Value) -> Result<Value, JsonError> {
    let text = arguments[0].as_str().unwrap_or_default();
    Ok(match (helper, request) {
        ("shell_command", AnyRequest::PreToolUse(call)) => json!(call.shell_command()?),
        ("shell_command", AnyRequest::PostToolUse(result)) => json!(result.shell_command()?),
        ("mcp_tool", AnyRequest::PreToolUse(call)) => {
            json!(call.mcp_tool()?.map(|it| [it.server, it.tool]))
        }
        ("rewrite_argument", AnyRequest::PreToolUse(call)) => {
            json!(call.rewrite_argument(text, &arguments[1])?)
        }
        ("tool", AnyRequest::PreToolUse(call)) => json!(format!("{:?}", call.tool()?)),
        ("block_once", AnyRequest::Stop(stop)) => json!(stop.block_once(text)),
        ("contains", AnyRequest::SkillAdded(review)) => json!(review.skill.files[0].contains(text)),
        _ => panic!("{} has no helper {helper}", request.event()),
    })
}
