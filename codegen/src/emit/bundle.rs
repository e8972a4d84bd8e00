//! Every definition in one file: as JSON Schema, and as OpenAPI.

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::{
    Files, NOTICE,
    json_schema::with_references,
    schemas::{FOLDER, with_header},
    text::{markdown, pretty_json},
};
use crate::{
    model::{Event, Protocol, named},
    shape::Shape,
};

const STRICT: &str = "Strict";

pub fn emit(protocol: &Protocol, files: &mut Files) -> Result<()> {
    let exchanged = || {
        protocol
            .events
            .iter()
            .flat_map(|event| [&event.request, &event.response])
    };
    let mut all = definitions(exchanged().chain([&protocol.config]), "#/$defs/", "");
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
    let bundle = with_header(
        protocol,
        "bundle",
        json!({ "description": description, "$defs": all }),
    );
    files.insert(format!("{FOLDER}bundle.json"), pretty_json(&bundle)?);

    let openapi = json!({
        "openapi": "3.1.0",
        "info": {
            "title": "QwenWork enterprise Hooks (unofficial)",
            "version": protocol.version,
            "description": format!("The events that the desktop client POSTs to a hook service. {NOTICE}"),
        },
        "webhooks": protocol.events.iter().map(|event| (event.name.clone(), webhook(event))).collect::<Map<_, _>>(),
        "components": { "schemas": definitions(exchanged(), "#/components/schemas/", "") },
    });
    files.insert("bindings/openapi.json".to_owned(), pretty_json(&openapi)?);
    Ok(())
}

fn definitions<'a>(
    roots: impl IntoIterator<Item = &'a Shape>,
    prefix: &str,
    suffix: &str,
) -> Map<String, Value> {
    let define = |shape: &Shape| {
        let (name, mut schema) = (
            format!("{}{suffix}", shape.type_name()),
            with_references(shape, prefix, suffix),
        );
        schema["title"] = json!(name);
        (name, schema)
    };
    named(roots).map(define).collect()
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
    json!({ "post": {
        "operationId": event.snake_name(),
        "tags": [event.behaviour.family],
        "description": markdown(&event.description),
        "requestBody": { "required": true, "content": content(&event.request, json!({ "sample": { "value": event.example } })) },
        "responses": {
            "200": { "description": "The answer. A refusal has this status too.", "content": content(&event.response, answers.collect()) },
            "default": { "description": "After a status other than 2xx, the client lets the operation through." },
        },
    } })
}
