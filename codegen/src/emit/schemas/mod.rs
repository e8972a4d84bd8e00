//! `bindings/schemas/`, OpenAPI, and the schemas of the spec's own files.

mod bundle;
mod index;
mod journal;

use anyhow::Result;
use serde_json::{Value, json};

use super::{
    BackEnd, Files, NOTICE,
    text::{one_member_a_line, pretty_json},
};
use crate::{
    model::Protocol,
    source::{EventSource, ProtocolSource, ToolSource},
};

const FOLDER: &str = "bindings/schemas/";

#[derive(Debug)]
pub struct Schemas;

impl BackEnd for Schemas {
    fn owned_folders(&self) -> &'static [&'static str] {
        &["bindings/schemas", "cli/src/generated", "spec/schema"]
    }

    fn emit(&self, protocol: &Protocol, files: &mut Files) -> Result<()> {
        let mut by_stem = Vec::new();
        for document in protocol.documents() {
            let schema = with_header(protocol, &document.stem, document.schema());
            files.insert(
                format!("{FOLDER}{}.json", document.stem),
                pretty_json(&schema)?,
            );
            by_stem.push((document.stem, schema));
        }
        let journal = with_header(protocol, "journal", journal::schema(protocol));
        files.insert(format!("{FOLDER}journal.json"), pretty_json(&journal)?);
        by_stem.push(("journal".to_owned(), journal));
        for tool in &protocol.tools {
            let stem = format!("tools/{}", tool.name());
            let schema = with_header(protocol, &stem, tool.schema());
            files.insert(format!("{FOLDER}{stem}.json"), pretty_json(&schema)?);
        }
        // A packaged crate can read no file outside its own folder, so the command gets a copy.
        files.insert(
            "cli/src/generated/schemas.json".to_owned(),
            one_member_a_line(by_stem),
        );

        let spec_formats = [
            ("protocol", schemars::schema_for!(ProtocolSource)),
            ("event", schemars::schema_for!(EventSource)),
            ("tool", schemars::schema_for!(ToolSource)),
        ];
        for (name, schema) in spec_formats {
            files.insert(format!("spec/schema/{name}.json"), pretty_json(&schema)?);
        }
        bundle::emit(protocol, files)?;
        index::emit(protocol, files)
    }
}

/// The `$id` is a URN, because the project owns no domain.
fn with_header(protocol: &Protocol, stem: &str, schema: Value) -> Value {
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
