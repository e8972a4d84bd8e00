//! Python's names, literals and docstrings.

use heck::ToSnakeCase;
use serde::Serialize;
use serde_json::{Value, json};

use crate::emit::text::{unless_taken, visible, wrap};

/// Keywords, and the types that the package defines for itself.
pub const TAKEN_TYPE_NAMES: &str = "Answer AnyRequest EventInfo EventName False InvalidRequest InvalidToolCall McpTool None \
    Problem True UnknownEvent";

/// The keywords that no module can be named after. `pass` is left to answers, as `pass_`.
pub const TAKEN_MODULE_NAMES: &str = "and assert class def del elif except finally from global \
    import is lambda nonlocal not or raise with";

/// Keywords, and the names that a pydantic model or its annotations already use.
const TAKEN_MEMBER_NAMES: &str = "and as assert async await base block_once bool break by_rule \
    class construct contains \
    continue copy def del dict elif else except finally float for from global if import in int is \
    json lambda list mcp_tool model_config nonlocal not or pass raise real_tool_name return \
    rewrite_argument \
    schema shell_command str tool_arguments try typing \
    validate while with yield";

/// The name of a field, a method or a parameter.
pub fn member_name(name: &str) -> String {
    unless_taken(name.to_snake_case(), TAKEN_MEMBER_NAMES)
}

pub fn literal(value: impl Serialize) -> String {
    match json!(value) {
        Value::Null => "None".to_owned(),
        Value::Bool(true) => "True".to_owned(),
        Value::Bool(false) => "False".to_owned(),
        // JSON's numbers and escapes mean the same in Python.
        scalar @ (Value::Number(_) | Value::String(_)) => visible(&scalar.to_string()),
        Value::Array(items) => {
            let items: Vec<String> = items.into_iter().map(literal).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Object(members) => {
            let member =
                |(key, value): (String, Value)| format!("{}: {}", literal(key), literal(value));
            let members: Vec<String> = members.into_iter().map(member).collect();
            format!("{{{}}}", members.join(", "))
        }
    }
}

/// A whole docstring, with its quotes and without indentation.
pub fn docstring(text: &str) -> String {
    let lines = wrap(&text.replace('\\', "\\\\").replace('"', "\\\""));
    let last_break = if lines.len() > 1 { "\n" } else { "" };
    format!("\"\"\"{}{last_break}\"\"\"", lines.join("\n"))
}
