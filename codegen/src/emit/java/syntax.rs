//! Java's names, literals and Javadoc.

use heck::{ToLowerCamelCase, ToShoutySnakeCase};
use serde_json::{Value, json};

use crate::emit::text::{unless_taken, visible, wrap};

/// The classes of the hand-written part, and those of the JDK that generated code names.
const TAKEN_TYPE_NAMES: &str = "Answer Boolean CannedAnswer Convert Dispatcher Double \
    EventInfo EventName Exception Failure FileContent Handler HandlerTable Handlers HookServlet \
    Hooks Integer InvalidRequestException Json JsonException JsonObject JsonText Language List Long \
    Map McpTool Nullable Object Optional Other Override Problem Protocol Record Request Requests \
    Settings Shape Slots String System Table Tool ToolCall Tools UnknownEventException Unwrapped Walk Wording";

/// Keywords, and the methods that a record has whatever the spec says.
const TAKEN_MEMBER_NAMES: &str = "abstract assert blockOnce boolean break byRule byte case catch char \
    class clone const contains continue default do double else enum eventName extends false final \
    finalize finally float for getClass goto hashCode if implements import instanceof int interface \
    long mcpTool native new notify notifyAll null package private protected public return \
    rewriteArgument rule sample shellCommand short static strictfp super switch synchronized this \
    throw throws toJson toString tool toolArguments \
    transient true try void volatile wait while";

pub fn type_name(name: &str) -> String {
    unless_taken(name.to_owned(), TAKEN_TYPE_NAMES)
}

/// The name of a record's component, a method or a parameter.
pub fn member_name(name: &str) -> String {
    unless_taken(name.to_lower_camel_case(), TAKEN_MEMBER_NAMES)
}

pub fn constant_name(name: &str) -> String {
    name.to_shouty_snake_case()
}

/// JSON's escapes mean the same in Java.
pub fn string(text: &str) -> String {
    visible(&json!(text).to_string())
}

pub fn literal(value: &Value) -> String {
    match value {
        Value::String(text) => string(text),
        Value::Bool(value) => value.to_string(),
        other => format!("Json.parse({})", string(&other.to_string())),
    }
}

/// A whole Javadoc comment, without indentation. Each parameter is a name and its description.
pub fn javadoc(text: &str, parameters: &[(String, &str)]) -> String {
    let mut lines = wrap(&html(text));
    if !parameters.is_empty() {
        lines.push(String::new());
    }
    for (name, description) in parameters {
        let mut wrapped = wrap(&format!("@param {name} {}", html(description))).into_iter();
        lines.extend(wrapped.next());
        lines.extend(wrapped.map(|line| format!("    {line}")));
    }
    match lines.as_slice() {
        [line] => format!("/** {line} */"),
        _ => format!("/**\n * {}\n */", lines.join("\n * ")).replace(" \n", "\n"),
    }
}

/// The compiler reads a backslash even inside a comment, where `\u` could end that comment.
fn html(text: &str) -> String {
    let has_spans = text.matches('`').count().is_multiple_of(2) && !text.contains("``");
    let mut is_in_span = false;
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '`' if has_spans => {
                is_in_span = !is_in_span;
                escaped += if is_in_span { "<code>" } else { "</code>" };
            }
            '&' | '<' | '>' | '@' | '\\' | '*' => escaped += &format!("&#{};", u32::from(letter)),
            _ => escaped.push(letter),
        }
    }
    escaped
}
