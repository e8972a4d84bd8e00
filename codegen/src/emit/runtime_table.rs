//! The protocol as plain data, for the runtimes that read it instead of having it compiled in.

use serde_json::{Value, json};

use crate::{
    model::{CannedAnswer, Check, Event, Kind, Protocol, Shape, Tool},
    source::Role,
};

/// Every event with its shapes, and every tool.
pub fn whole(protocol: &Protocol) -> Value {
    json!({
        "$comment": super::NOTICE,
        "nonBlankPattern": protocol.non_blank_pattern.source,
        "unidentifiedFailure": canned_answer(&protocol.unidentified_failure_answer()),
        "tools": protocol.tools.iter().map(tool).collect::<Value>(),
        "events": protocol.events.iter().map(event).collect::<Value>(),
    })
}

/// What the helpers need to know of a tool. An argument is the list of its spellings, which is
/// empty if the tool has no argument in that role.
pub fn tool(tool: &Tool) -> Value {
    let with_role = |role| {
        tool.arguments
            .iter()
            .find(|argument| argument.role == Some(role))
    };
    let spellings = |role| with_role(role).map_or(&[][..], |argument| &argument.names);
    json!({
        "names": tool.names,
        "arguments": tool.arguments.iter().map(|argument| &argument.names).collect::<Vec<_>>(),
        "command": spellings(Role::Command),
        "needsCommand": with_role(Role::Command).is_some_and(|argument| argument.required),
        "wrappedName": spellings(Role::ToolName),
        "wrappedArguments": spellings(Role::ToolArguments),
    })
}

fn event(event: &Event) -> Value {
    let behaviour = &event.behaviour;
    json!({
        "info": {
            "name": event.name,
            "slug": event.slug(),
            "family": behaviour.family,
            "runsInOrder": event.runs_in_order(),
            "failsClosed": event.fails_closed(),
            "defaultTimeoutSeconds": behaviour.default_timeout,
            "suggestedTimeoutSeconds": behaviour.suggested_timeout,
            "matcher": behaviour.matcher,
            "sample": event.example.to_string(),
        },
        "neutral": canned_answer(&event.neutral_answer()),
        "onFailure": canned_answer(&event.failure_answer()),
        "request": shape(&event.request),
        "response": shape(&event.response),
    })
}

fn canned_answer(answer: &CannedAnswer) -> Value {
    json!({ "literals": answer.literals, "echoes": answer.echoes, "notices": answer.notices })
}

/// A member that has nothing to say is left out.
fn shape(described: &Shape) -> Value {
    let mut table = match &described.kind {
        Kind::Any => json!({ "kind": "any" }),
        Kind::Boolean { .. } => json!({ "kind": "boolean" }),
        Kind::Number { integer: true, .. } => json!({ "kind": "integer" }),
        Kind::Number { .. } => json!({ "kind": "number" }),
        Kind::String { .. } | Kind::Enum { open: true, .. } => json!({ "kind": "string" }),
        Kind::Const { .. } | Kind::Enum { .. } => {
            json!({ "kind": "string", "listed": described.listed_values() })
        }
        Kind::Array { items, .. } => json!({ "kind": "array", "items": shape(items) }),
        Kind::Map { values } if values.kind == Kind::Any => json!({ "kind": "freeObject" }),
        Kind::Map { values } => json!({ "kind": "map", "items": shape(values) }),
        Kind::Object { fields, open } => {
            let fields = fields.iter().map(|field| {
                json!({ "name": field.name, "required": field.required, "needs": field.needs, "shape": shape(&field.shape) })
            });
            json!({ "kind": "object", "open": open, "fields": fields.collect::<Value>() })
        }
        Kind::Union { tag, variants } => {
            let variants = variants
                .iter()
                .map(|variant| (variant.tag_value(tag), shape(variant)));
            json!({ "kind": "union", "tag": tag, "variants": variants.collect::<Value>() })
        }
    };
    if described.nullable {
        table["nullable"] = json!(true);
    }
    if let Some(format) = described.format {
        table["format"] = json!(format);
    }
    let checks: Vec<Value> = described.checks().into_iter().filter_map(check).collect();
    if !checks.is_empty() {
        table["checks"] = checks.into();
    }
    table
}

fn check(check: Check<'_>) -> Option<Value> {
    let mut table = match check {
        // The kind says this already.
        Check::Integer => return None,
        Check::Is(value) => json!({ "is": value }),
        Check::Above(bound) => json!({ "above": bound }),
        Check::MinLength(least) | Check::MinItems(least) => json!({ "least": least }),
        Check::MaxLength(most) => json!({ "most": most }),
        Check::Matches(pattern) => json!({ "pattern": pattern.source }),
    };
    table["expected"] = json!(check.expectation());
    Some(table)
}
