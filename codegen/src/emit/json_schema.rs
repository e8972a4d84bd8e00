//! Writes a [`Shape`] as JSON Schema 2020-12.

use serde_json::{Map, Value, json};

use crate::{
    shape::{Field, Kind, Shape},
    source::Format,
};

/// A schema with no references.
pub fn inline(shape: &Shape) -> Value {
    definition(shape, &inline_part)
}

/// A schema whose named parts are references, to `prefix` + name + `suffix`.
pub fn with_references(shape: &Shape, prefix: &str, suffix: &str) -> Value {
    definition(shape, &|part| match &part.name {
        None => or_null(with_references(part, prefix, suffix), part),
        Some(name) => {
            let reference = json!({ "$ref": format!("{prefix}{name}{suffix}") });
            if part.nullable {
                json!({ "anyOf": [reference, { "type": "null" }] })
            } else {
                reference
            }
        }
    })
}

fn inline_part(part: &Shape) -> Value {
    or_null(inline(part), part)
}

fn or_null(mut schema: Value, shape: &Shape) -> Value {
    if let Some(json_type) = schema.get_mut("type").filter(|_| shape.nullable) {
        *json_type = json!([json_type, "null"]);
    }
    schema
}

fn definition(shape: &Shape, part: &dyn Fn(&Shape) -> Value) -> Value {
    let mut schema = Map::new();
    let mut set = |keyword: &str, value: Value| {
        if !value.is_null() {
            schema.insert(keyword.to_owned(), value);
        }
    };
    set("title", json!(shape.name));
    set(
        "description",
        json!(
            shape
                .name
                .as_ref()
                .map(|_| &shape.description)
                .filter(|text| !text.is_empty())
        ),
    );
    if shape.kind != Kind::Any {
        set("type", json!(shape.summary().split(' ').next()));
    }
    match &shape.kind {
        Kind::Any | Kind::Boolean => {}
        Kind::Number { above, .. } => set("exclusiveMinimum", json!(above)),
        Kind::String {
            min_length,
            max_length,
            pattern,
        } => {
            set("minLength", json!(min_length));
            set("maxLength", json!(max_length));
            set("pattern", json!(pattern));
            set(
                "contentEncoding",
                json!((shape.format == Some(Format::Base64)).then_some("base64")),
            );
        }
        Kind::Const { value } => set("const", json!(value)),
        Kind::Enum { open, .. } => set(
            if *open { "examples" } else { "enum" },
            json!(shape.listed_values()),
        ),
        Kind::Array { items, min_items } => {
            set("items", part(items));
            set("minItems", json!((*min_items > 0).then_some(min_items)));
        }
        Kind::Map { values } => set(
            "additionalProperties",
            json!((values.kind != Kind::Any).then(|| part(values))),
        ),
        Kind::Object { fields, open } => {
            let required: Vec<_> = fields
                .iter()
                .filter(|field| field.required)
                .map(|field| &field.name)
                .collect();
            let dependents = fields.iter().filter(|field| !field.needs.is_empty());
            let dependents: Map<_, _> = dependents
                .map(|field| (field.name.clone(), json!(field.needs)))
                .collect();
            set(
                "required",
                json!((!required.is_empty()).then_some(required)),
            );
            set(
                "properties",
                fields
                    .iter()
                    .map(|field| (field.name.clone(), property(field, part)))
                    .collect(),
            );
            set(
                "dependentRequired",
                json!((!dependents.is_empty()).then_some(dependents)),
            );
            set("additionalProperties", json!(open));
        }
        Kind::Union { variants, .. } => set("oneOf", variants.iter().map(part).collect()),
    }
    set("writeOnly", json!(shape.secret.then_some(true)));
    Value::Object(schema)
}

fn property(field: &Field, part: &dyn Fn(&Shape) -> Value) -> Value {
    let mut schema = part(&field.shape);
    schema["description"] = json!(field.description);
    schema
}
