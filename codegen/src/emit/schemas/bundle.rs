//! Every definition in one file: as JSON Schema, and as OpenAPI.

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::{FOLDER, with_header};
use crate::{
    emit::{
        Files, NOTICE,
        text::{markdown, pretty_json},
    },
    model::{Event, Protocol, Shape, json_schema::with_references, named_types},
};

const STRICT: &str = "Strict";

pub fn emit(protocol: &Protocol, files: &mut Files) -> Result<()> {
    files.insert(
        format!("{FOLDER}bundle.json"),
        pretty_json(&bundle(protocol))?,
    );
    files.insert(
        "bindings/openapi.json".to_owned(),
        pretty_json(&openapi(protocol))?,
    );
    Ok(())
}

fn bundle(protocol: &Protocol) -> Value {
    let mut all = definitions(
        protocol.messages().chain([&protocol.config]),
        "#/$defs/",
        "",
    );
    all.extend(definitions(
        protocol.events.iter().map(|event| &event.strict_request),
        "#/$defs/",
        STRICT,
    ));
    all.insert(
        "Config".to_owned(),
        with_references(&protocol.config, "#/$defs/", ""),
    );
    let description = format!(
        "Every definition. A request is named after its event, and its strict form ends in {STRICT}. \
         index.json names each event's response."
    );
    with_header(
        protocol,
        "bundle",
        json!({ "description": description, "$defs": all }),
    )
}

fn openapi(protocol: &Protocol) -> Value {
    let webhooks = protocol
        .events
        .iter()
        .map(|event| (event.name.clone(), webhook(event)));
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "QwenWork enterprise Hooks (unofficial)",
            "version": protocol.version,
            "description": format!("The events that the desktop client POSTs to a hook service. {NOTICE}"),
        },
        "webhooks": webhooks.collect::<Map<_, _>>(),
        "components": { "schemas": definitions(protocol.messages(), "#/components/schemas/", "") },
    })
}

fn definitions<'a>(
    roots: impl IntoIterator<Item = &'a Shape>,
    prefix: &str,
    suffix: &str,
) -> Map<String, Value> {
    let define = |shape: &Shape| {
        let name = format!("{}{suffix}", shape.type_name());
        let mut schema = with_references(shape, prefix, suffix);
        schema["title"] = json!(name);
        (name, schema)
    };
    named_types(roots).map(define).collect()
}

fn webhook(event: &Event) -> Value {
    let content = |shape: &Shape, examples: Value| {
        let schema = json!({ "$ref": format!("#/components/schemas/{}", shape.type_name()) });
        json!({ "application/json": { "schema": schema, "examples": examples } })
    };
    let answers = event.answers.iter().map(|answer| {
        (
            answer.name.clone(),
            json!({ "summary": answer.description, "value": event.example_of(answer) }),
        )
    });
    let request_examples = json!({ "sample": { "value": event.example } });
    json!({ "post": {
        "operationId": event.snake_name(),
        "tags": [event.behaviour.family],
        "description": markdown(&event.description),
        "requestBody": { "required": true, "content": content(&event.request, request_examples) },
        "responses": {
            "200": {
                "description": "The answer. A refusal has this status too.",
                "content": content(&event.response, answers.collect()),
            },
            "default": {
                "description":
                    "After a status other than 2xx, the client lets the operation through.",
            },
        },
    } })
}
