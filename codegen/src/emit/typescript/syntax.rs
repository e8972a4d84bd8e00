//! TypeScript's names, literals and doc comments.

use heck::ToLowerCamelCase;
use serde::Serialize;
use serde_json::json;

use crate::emit::text::{visible, wrap};

/// The global types that generated code uses, and those that the package defines for itself.
pub const TAKEN_TYPE_NAMES: &str = "AnswerOf AnyAnswer AnyRequest Array Boolean Error EventInfo \
    EventName FailedCall Handlers InvalidRequest InvalidToolCall McpTool \
    ServiceOptions Number Object Problem Record RequestOf String UnknownEvent";

/// Reserved words, and the names of generated functions' own parameters.
pub const TAKEN_FUNCTION_NAMES: &str = "answer arguments case catch class debugger default delete \
    eval export extends finally function implements import instanceof interface new null package \
    private protected public request switch this throw var void with";

/// The name of a method, a parameter or an imported module.
pub fn function_name(name: &str) -> String {
    name.to_lower_camel_case()
}

/// A field's name, as an interface declares it.
pub fn key(name: &str) -> String {
    if name.contains('-') {
        literal(name)
    } else {
        name.to_owned()
    }
}

/// The expression for a field of `object`.
pub fn member(object: &str, name: &str) -> String {
    if name.contains('-') {
        format!("{object}[{}]", literal(name))
    } else {
        format!("{object}.{name}")
    }
}

pub fn literal(value: impl Serialize) -> String {
    visible(&json!(value).to_string())
}

/// A whole JSDoc comment, without indentation.
pub fn doc_comment(text: &str) -> String {
    let lines = wrap(&text.replace("*/", "*\\/").replace('@', "\\@"));
    match lines.as_slice() {
        [line] => format!("/** {line} */"),
        _ => format!("/**\n * {}\n */", lines.join("\n * ")),
    }
}
