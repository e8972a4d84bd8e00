//! `bindings/schemas/`, and the schemas of the spec's own files.

use anyhow::Result;
use serde_json::{Value, json};

use super::{
    Files, NOTICE, json_schema,
    text::{pretty_json, visible},
};
use crate::{
    model::Protocol,
    shape::Shape,
    source::{EventSource, ProtocolSource},
};

pub const FOLDER: &str = "bindings/schemas/";

pub fn emit(protocol: &Protocol, files: &mut Files) -> Result<()> {
    let mut embedded = Vec::new();
    let mut publish = |stem: &str, shape: &Shape, examples: Vec<Value>| -> Result<()> {
        let mut schema = json_schema::inline(shape);
        schema["description"] = json!(shape.description);
        schema["examples"] = json!(examples);
        let schema = with_header(protocol, stem, schema);
        files.insert(format!("{FOLDER}{stem}.json"), pretty_json(&schema)?);
        embedded.push(format!("{}:{}", json!(stem), visible(&schema.to_string())));
        Ok(())
    };
    for event in &protocol.events {
        let name = &event.name;
        publish(
            &format!("{name}.request"),
            &event.request,
            vec![event.example.clone()],
        )?;
        publish(
            &format!("{name}.request.strict"),
            &event.strict_request,
            vec![event.example.clone()],
        )?;
        let answers = event
            .answers
            .iter()
            .map(|answer| event.example_of(answer))
            .collect();
        publish(&format!("{name}.response"), &event.response, answers)?;
    }
    publish(
        "config",
        &protocol.config,
        vec![protocol.config_example.clone()],
    )?;
    // A packaged crate can read no file outside its own folder.
    files.insert(
        "cli/src/generated/schemas.json".to_owned(),
        format!("{{\n{}\n}}\n", embedded.join(",\n")),
    );

    files.insert(
        "spec/schema/protocol.json".to_owned(),
        pretty_json(&schemars::schema_for!(ProtocolSource))?,
    );
    files.insert(
        "spec/schema/event.json".to_owned(),
        pretty_json(&schemars::schema_for!(EventSource))?,
    );
    Ok(())
}

/// The `$id` is a URN, because the project owns no domain.
pub fn with_header(protocol: &Protocol, stem: &str, schema: Value) -> Value {
    let mut document = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$id": format!("urn:qwenwork-hooks:{}:{stem}", protocol.version),
        "$comment": NOTICE,
    });
    for (keyword, value) in schema.as_object().into_iter().flatten() {
        document[keyword] = value.clone();
    }
    document
}
