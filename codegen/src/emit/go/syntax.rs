//! Go's names, literals and comments.

use heck::{ToSnakeCase, ToUpperCamelCase};
use serde_json::{Value, json};

use crate::emit::text::{unless_taken, visible, wrap};

/// The exported names of the hand-written part.
const TAKEN_TYPE_NAMES: &str = "Chinese English Events FailureAnswer InvalidRequestError Language \
    MCPTool NeutralAnswer NewObject NewService Options RawJSON ReadRequest Request Subject Tool ValidateResponse";

/// The methods that a request, an answer or a file has whatever the spec says.
const TAKEN_MEMBER_NAMES: &str = "BlockOnce ByRule Contains EventName MCPTool MarshalJSON \
    RewriteArgument Rule ShellCommand Tool ToolArguments";

/// Keywords, and the names that the body of a generated method uses.
const TAKEN_PARAMETER_NAMES: &str = "a answer case chan const default defer else fallthrough false \
    for func go goto if import interface map package r range return select struct switch true type var";

/// Go writes these in capitals.
const INITIALISMS: &[&str] = &["api", "http", "id", "json", "mcp", "tcp", "url"];

pub fn type_name(name: &str) -> String {
    unless_taken(exported(name), TAKEN_TYPE_NAMES)
}

/// The name of a field or a method.
pub fn member_name(name: &str) -> String {
    unless_taken(exported(name), TAKEN_MEMBER_NAMES)
}

pub fn parameter_name(name: &str) -> String {
    let (first, rest) = name.split_once('_').unwrap_or((name, ""));
    unless_taken(format!("{first}{}", exported(rest)), TAKEN_PARAMETER_NAMES)
}

pub fn exported(name: &str) -> String {
    let capitalize = |word: &str| {
        if INITIALISMS.contains(&word) {
            word.to_uppercase()
        } else {
            word.to_upper_camel_case()
        }
    };
    name.to_snake_case().split('_').map(capitalize).collect()
}

/// JSON's escapes mean the same in Go.
pub fn string(text: &str) -> String {
    visible(&json!(text).to_string())
}

pub fn literal(value: &Value) -> String {
    match value {
        Value::String(text) => string(text),
        Value::Bool(value) => value.to_string(),
        other => format!("RawJSON({})", string(&other.to_string())),
    }
}

/// A whole doc comment, without indentation. Go's convention is that it begins with the name.
pub fn doc_comment(name: &str, text: &str) -> String {
    comment(&format!("{name}: {text}"))
}

pub fn comment(text: &str) -> String {
    format!("// {}", wrap(&text.replace('\u{feff}', "")).join("\n// "))
}
