//! Writes a [`Shape`] as JSON Schema 2020-12.

use serde_json::{Map, Value, json};

use super::shape::{Field, Kind, Shape};
use crate::source::Format;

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

/// `part` writes each shape that lies directly within this one.
fn definition(shape: &Shape, part: &dyn Fn(&Shape) -> Value) -> Value {
    let is_described = shape.name.is_some() && !shape.description.is_empty();
    let mut keywords = vec![
        ("title", json!(shape.name)),
        (
            "description",
            json!(is_described.then_some(&shape.description)),
        ),
        ("type", json!(json_type(shape))),
    ];
    keywords.extend(keywords_of_kind(shape, part));
    keywords.push(("writeOnly", json!(shape.secret.then_some(true))));

    // A keyword that does not apply to this shape is null here, and is left out.
    keywords.retain(|(_, value)| !value.is_null());
    Value::from_iter(keywords)
}

/// The value of the keyword `type`, unless the shape takes any JSON.
pub fn json_type(shape: &Shape) -> Option<&'static str> {
    Some(match shape.kind {
        Kind::Any => return None,
        Kind::Boolean { .. } => "boolean",
        Kind::Number { integer: true, .. } => "integer",
        Kind::Number { .. } => "number",
        Kind::String { .. } | Kind::Const { .. } | Kind::Enum { .. } => "string",
        Kind::Array { .. } => "array",
        Kind::Map { .. } | Kind::Object { .. } | Kind::Union { .. } => "object",
    })
}

fn keywords_of_kind(shape: &Shape, part: &dyn Fn(&Shape) -> Value) -> Vec<(&'static str, Value)> {
    match &shape.kind {
        Kind::Any => Vec::new(),
        Kind::Boolean { only } => vec![("const", json!(only))],
        Kind::Number { above, .. } => vec![("exclusiveMinimum", json!(above))],
        Kind::String {
            min_length,
            max_length,
            pattern,
        } => {
            let is_base64 = shape.format == Some(Format::Base64);
            vec![
                ("minLength", json!(min_length)),
                ("maxLength", json!(max_length)),
                (
                    "pattern",
                    json!(pattern.as_ref().map(|pattern| &pattern.source)),
                ),
                ("contentEncoding", json!(is_base64.then_some("base64"))),
            ]
        }
        Kind::Const { value } => vec![("const", json!(value))],
        Kind::Enum { open: true, .. } => vec![("examples", json!(shape.listed_values()))],
        Kind::Enum { .. } => vec![("enum", json!(shape.listed_values()))],
        Kind::Array { items, min_items } => {
            vec![
                ("items", part(items)),
                ("minItems", json!((*min_items > 0).then_some(min_items))),
            ]
        }
        Kind::Map { values } if values.kind == Kind::Any => Vec::new(),
        Kind::Map { values } => vec![("additionalProperties", part(values))],
        Kind::Object { fields, open } => keywords_of_object(fields, *open, part),
        Kind::Union { variants, .. } => vec![("oneOf", variants.iter().map(part).collect())],
    }
}

fn keywords_of_object(
    fields: &[Field],
    is_open: bool,
    part: &dyn Fn(&Shape) -> Value,
) -> Vec<(&'static str, Value)> {
    let mut required = Vec::new();
    let mut properties = Map::new();
    let mut dependents = Map::new();
    for field in fields {
        properties.insert(field.name.clone(), property(field, part));
        if field.required {
            required.push(&field.name);
        }
        if !field.needs.is_empty() {
            dependents.insert(field.name.clone(), json!(field.needs));
        }
    }
    vec![
        (
            "required",
            json!((!required.is_empty()).then_some(required)),
        ),
        ("properties", Value::Object(properties)),
        (
            "dependentRequired",
            json!((!dependents.is_empty()).then_some(dependents)),
        ),
        ("additionalProperties", json!(is_open)),
    ]
}

fn property(field: &Field, part: &dyn Fn(&Shape) -> Value) -> Value {
    let mut schema = part(&field.shape);
    schema["description"] = json!(field.description);
    schema
}
