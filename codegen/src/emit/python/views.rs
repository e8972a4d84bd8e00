//! What the templates lay out. Every string in a view is already Python.

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::{
    syntax::{docstring, literal, member_name},
    types,
};
use crate::model::{
    CannedAnswer, Event, Field, Filler, Kind, NAME_FIELD, OWN_HEADERS, Protocol, Shape, Template,
};
use crate::{emit::runtime_table, source::Access};

/// For the files that are written once.
pub fn package(protocol: &Protocol) -> Value {
    let events = protocol.events.iter().map(|event| {
        let mut exports: Vec<String> = event
            .own_types()
            .map(|shape| shape.type_name().to_owned())
            .collect();
        exports.push(answer_type(event));
        exports.sort();
        json!({
            "name": event.name,
            "wire_name": literal(&event.name),
            "module": event.snake_name(),
            "exports": exports,
        })
    });
    json!({
        "version": literal(&protocol.version),
        "limits": protocol.limits,
        "shell_tools": literal(protocol.tool_names(Access::Runs)),
        "tools": protocol.tools.iter().map(|tool| literal(runtime_table::tool(tool))).collect::<Value>(),
    "headers": OWN_HEADERS.iter().map(|header| json!({ "name": header.constant, "value": literal(header.name) })).collect::<Value>(),
    "name_field": literal(NAME_FIELD),
        "non_blank_pattern": literal(&protocol.non_blank_pattern.source),
        "unidentified_failure": canned_answer(&protocol.unidentified_failure_answer()),
        "shared_types": protocol.shared_types().map(definition).collect::<Value>(),
        "events": events.collect::<Value>(),
    })
}

pub fn event(event: &Event) -> Value {
    let block_once = event.block_once().map(|parts| {
        json!({
            "flag": member_name(&parts.flag.name),
            "block": member_name(&parts.block.name),
            "neutral": member_name(&event.neutral.name),
        })
    });
    let mut imports: Vec<&str> = event.imported_types().map(Shape::type_name).collect();
    imports.sort_unstable();
    json!({
        "name": event.name,
        "answer_type": answer_type(event),
        "imports": imports,
        "types": event.own_types().map(definition).collect::<Value>(),
        "answers": event.answers.iter().map(method).collect::<Value>(),
        "additions": event.additions.iter().map(method).collect::<Value>(),
        "has_tool_call": event.has_tool_call(),
        "rewrite": event.rewrite_answer().map(|answer| member_name(&answer.name)),
        "block_once": block_once,
        "info": info(event),
        "neutral": canned_answer(&event.neutral_answer()),
        "on_failure": canned_answer(&event.failure_answer()),
    })
}

fn answer_type(event: &Event) -> String {
    format!("{}Answer", event.name)
}

/// The arguments of `EventInfo`, apart from its two answers.
fn info(event: &Event) -> Value {
    let behaviour = &event.behaviour;
    let response_tag = match &event.response.kind {
        Kind::Union { tag, .. } => Some(tag),
        _ => None,
    };
    json!({
        "name": literal(&event.name),
        "slug": literal(event.slug()),
        "family": literal(&behaviour.family),
        "runs_in_order": literal(event.runs_in_order()),
        "default_timeout": behaviour.default_timeout,
        "suggested_timeout": behaviour.suggested_timeout,
        "matcher": literal(&behaviour.matcher),
        "sample": literal(event.example.to_string()),
        "request": event.name,
        "response": event.response.type_name(),
        "response_tag": literal(response_tag),
    })
}

fn definition(shape: &Shape) -> Value {
    let is_open = matches!(shape.kind, Kind::Object { open: true, .. });
    let dependent_fields = shape
        .fields()
        .iter()
        .filter(|field| !field.needs.is_empty());
    let needs: IndexMap<_, _> = dependent_fields
        .map(|field| (&field.name, &field.needs))
        .collect();
    json!({
        "name": shape.type_name(),
        "doc": docstring(&shape.full_description()),
        "alias_target": types::alias_target(shape),
        "base": if is_open { "Open" } else { "Closed" },
        "fields": shape.fields().iter().map(field).collect::<Value>(),
        "content": shape.content_field().map(|field| member_name(&field.name)),
        "needs": (!needs.is_empty()).then(|| literal(needs)),
    })
}

fn field(field: &Field) -> Value {
    json!({
        "name": member_name(&field.name),
        "declaration": types::field_declaration(field),
        "doc": docstring(&field.description),
    })
}

fn method(template: &Template) -> Value {
    let parameters = template.parameters.iter().map(|parameter| {
        json!({
            "name": member_name(&parameter.name),
            "type": types::parameter_annotation(parameter.kind),
            "if_blank": parameter.if_blank.as_ref().map(literal),
        })
    });
    let slots = template.slots.iter().map(|slot| {
        let value = match &slot.filler {
            Filler::Literal(value) => literal(value),
            Filler::Parameter(name) => member_name(name),
            Filler::Echo(field) => format!("self.{}", member_name(field)),
        };
        json!({ "pointer": literal(&slot.pointer), "value": value })
    });
    json!({
        "name": member_name(&template.name),
        "doc": docstring(&template.description),
        "parameters": parameters.collect::<Value>(),
        "slots": slots.collect::<Value>(),
    })
}

fn canned_answer(answer: &CannedAnswer) -> Value {
    let echoes = answer
        .echoes
        .iter()
        .map(|(pointer, field)| (pointer, member_name(field)));
    json!({
        "literals": literal(&answer.literals),
        "echoes": literal(echoes.collect::<IndexMap<_, _>>()),
        "notices": literal(&answer.notices),
    })
}
