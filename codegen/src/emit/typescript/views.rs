//! What the templates lay out. Every string in a view is already TypeScript.

use serde_json::{Value, json};

use super::{
    checks,
    syntax::{doc_comment, function_name, key, literal, member},
    types,
};
use crate::model::{
    CannedAnswer, Event, Field, Filler, NAME_FIELD, OWN_HEADERS, Protocol, Shape, Template,
};
use crate::{emit::runtime_table, source::Access};

/// For the files that are written once.
pub fn package(protocol: &Protocol) -> Value {
    let events = protocol.events.iter().map(|event| {
        let names = event.own_types().map(Shape::type_name);
        json!({
            "name": event.name,
            "module": function_name(&event.name),
            "file": event.slug(),
            "other_types": names.filter(|name| *name != event.name).collect::<Value>(),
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
            "flag": member("request", &parts.flag.name),
            "block": function_name(&parts.block.name),
            "neutral": function_name(&event.neutral.name),
        })
    });
    let answer_type = format!("{}Answer", event.name);
    let answers = event.answers.iter().map(|answer| {
        // The linter wants an unused parameter marked.
        let request = if answer.reads_request() {
            "request"
        } else {
            "_request"
        };
        method(answer, &format!("{request}: {}", event.name), "{}")
    });
    let receiver = format!("answer: {answer_type}");
    let additions = event
        .additions
        .iter()
        .map(|addition| method(addition, &receiver, "answer"));
    json!({
        "name": event.name,
        "wire_name": literal(&event.name),
        "answer_type": answer_type,
        "response_type": event.response.type_name(),
        "imports": event.imported_types().map(Shape::type_name).collect::<Value>(),
        "types": event.own_types().map(definition).collect::<Value>(),
        "methods": answers.chain(additions).collect::<Value>(),
        "has_tool_call": event.has_tool_call(),
        "rewrite": event.rewrite_answer().map(|answer| function_name(&answer.name)),
        "block_once": block_once,
        "info": info(event),
        "neutral": canned_answer(&event.neutral_answer()),
        "on_failure": canned_answer(&event.failure_answer()),
    })
}

/// The members of `EventInfo`, apart from its two answers.
fn info(event: &Event) -> Value {
    let behaviour = &event.behaviour;
    json!({
        "name": literal(&event.name),
        "slug": literal(event.slug()),
        "family": literal(&behaviour.family),
        "runsInOrder": literal(event.runs_in_order()),
        "failsClosed": literal(event.fails_closed()),
        "defaultTimeout": behaviour.default_timeout,
        "suggestedTimeout": behaviour.suggested_timeout,
        "matcher": literal(&behaviour.matcher),
        "sample": literal(event.example.to_string()),
        "checkRequest": format!("check{}", event.name),
        "checkResponse": format!("check{}", event.response.type_name()),
    })
}

fn definition(shape: &Shape) -> Value {
    json!({
        "name": shape.type_name(),
        "doc": doc_comment(&shape.full_description()),
        "alias_target": types::alias_target(shape),
        "fields": shape.fields().iter().map(field).collect::<Value>(),
        "validator": checks::validator(shape),
    })
}

fn field(field: &Field) -> Value {
    json!({
        "key": key(&field.name),
        "required": field.required,
        "type": types::type_of(&field.shape),
        "doc": doc_comment(&field.description),
    })
}

/// `receiver` declares the first parameter, and `start` is the body that the slots are put into.
fn method(template: &Template, receiver: &str, start: &str) -> Value {
    let parameters = template.parameters.iter().map(|parameter| {
        json!({
            "name": function_name(&parameter.name),
            "type": types::parameter_type(parameter.kind),
            "if_blank": parameter.if_blank.as_ref().map(literal),
        })
    });
    let slots = template.slots.iter().map(|slot| {
        let value = match &slot.filler {
            Filler::Literal(value) => literal(value),
            Filler::Parameter(name) => function_name(name),
            Filler::Echo(field) => member("request", field),
        };
        json!({ "pointer": literal(&slot.pointer), "value": value })
    });
    json!({
        "name": function_name(&template.name),
        "doc": doc_comment(&template.description),
        "receiver": receiver,
        "start": start,
        "parameters": parameters.collect::<Value>(),
        "slots": slots.collect::<Value>(),
    })
}

fn canned_answer(answer: &CannedAnswer) -> Value {
    json!({
        "literals": literal(&answer.literals),
        "echoes": literal(&answer.echoes),
        "notices": literal(&answer.notices),
    })
}
