//! The examples in rustdoc. They come from the spec's samples, and run as doctests.

use proc_macro2::TokenStream;
use serde_json::Value;

use super::{
    syntax::{doc_lines, raw_string},
    wire::{Member, WireTypes},
};
use crate::{
    emit::text::visible,
    model::{Event, Field, Kind, Parameter, Template},
    source::ParameterKind,
};

const SUCCESS: &str = "# Ok::<(), qwenwork_hooks::JsonError>(())";

/// Reads the event's sample from its JSON.
pub fn request(event: &Event, types: &WireTypes) -> TokenStream {
    let mut statements = vec![
        format!("let body = {};", pretty_literal(&event.example)),
        format!("let request = {}::from_bytes(body)?;", event.name),
    ];
    // An event's own fields come last, and say the most about it.
    let is_plain_text = |member: &Member<'_>| {
        let Field {
            required, shape, ..
        } = member.field;
        *required && matches!(shape.kind, Kind::String { .. }) && shape.format.is_none()
    };
    if let Some(Member { field, name, .. }) = types
        .members(&event.request)
        .into_iter()
        .rfind(is_plain_text)
    {
        let text = event.example[&field.name].as_str().unwrap_or_default();
        statements.push(format!("assert_eq!(request.{name}, {text:?});"));
    }
    doctest(event, &statements)
}

/// Makes one answer, and shows what it sends.
pub fn answer(event: &Event, answer: &Template) -> TokenStream {
    chain(event, &[answer])
}

/// Puts one addition on the neutral answer, and shows what they send.
pub fn addition(event: &Event, addition: &Template) -> TokenStream {
    chain(event, &[&event.neutral, addition])
}

fn chain(event: &Event, templates: &[&Template]) -> TokenStream {
    let mut expression = format!("{}::sample()", event.name);
    // The SDK starts from an answer's literals, which decides the order of the keys.
    let mut sent = templates[0].literal_body();
    for template in templates {
        let arguments: Vec<String> = template.parameters.iter().map(argument).collect();
        expression += &format!(".{}({})", template.name, arguments.join(", "));
        template.apply(&mut sent, &event.example, &Parameter::example);
    }
    doctest(
        event,
        &[
            format!("let answer = {expression};"),
            format!("let sent = {};", string_literal(&sent.to_string())),
            "assert_eq!(answer.json().to_string(), sent);".to_owned(),
        ],
    )
}

fn argument(parameter: &Parameter) -> String {
    let example = parameter.example().to_string();
    match parameter.kind {
        ParameterKind::Object => format!("{}.parse()?", raw_string(&example)),
        ParameterKind::Boolean | ParameterKind::String => example,
    }
}

fn pretty_literal(value: &Value) -> String {
    raw_string(&visible(&format!("{value:#}")))
}

/// A literal with exactly this text. Only an ordinary one can escape an invisible character.
fn string_literal(text: &str) -> String {
    if visible(text) == text {
        raw_string(text)
    } else {
        format!("{text:?}")
    }
}

fn doctest(event: &Event, statements: &[String]) -> TokenStream {
    let import = format!("# use qwenwork_hooks::{{Event, events::{}}};", event.name);
    let mut lines = vec!["", "```", &import];
    lines.extend(statements.iter().flat_map(|statement| statement.lines()));
    lines.extend([SUCCESS, "```"]);
    doc_lines(lines)
}
