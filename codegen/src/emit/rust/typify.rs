//! Has typify make the fields of structs, from schemas cut down to what it handles well.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};
use syn::visit_mut::{self, VisitMut};
use typify::{TypeSpace, TypeSpaceSettings};

use crate::{
    shape::{Kind, Shape},
    source::Format,
};

/// The fields that typify gives `shape`, with their Rust names, types and serde attributes, by
/// their names on the wire.
pub fn fields(shape: &Shape, keep_constants: bool) -> Result<BTreeMap<String, syn::Field>> {
    let mut outside = Vec::new();
    let kept = shape
        .fields()
        .iter()
        .filter(|field| keep_constants || field.shape.constant().is_none());
    let kept: Vec<_> = kept.collect();
    if kept.is_empty() {
        return Ok(BTreeMap::new());
    }
    let properties: Map<_, _> = kept
        .iter()
        .map(|field| (field.name.clone(), schema(&field.shape, &mut outside)))
        .collect();
    let required: Vec<_> = kept
        .iter()
        .filter(|field| field.required)
        .map(|field| &field.name)
        .collect();

    let mut settings = TypeSpaceSettings::default();
    settings.with_map_type("::std::collections::BTreeMap");
    let mut definitions = Map::new();
    for (index, name) in outside.iter().enumerate() {
        settings.with_replacement(format!("Outside{index}"), name, std::iter::empty());
        definitions.insert(format!("Outside{index}"), json!({}));
    }
    let subject = json!({ "type": "object", "properties": properties, "required": required });
    definitions.insert("Subject".to_owned(), subject);
    let definitions: BTreeMap<String, schemars::schema::Schema> =
        serde_json::from_value(Value::Object(definitions))?;
    let mut space = TypeSpace::new(&settings);
    space
        .add_ref_types(definitions)
        .with_context(|| format!("typify refused `{}`", shape.type_name()))?;

    let mut file: syn::File = syn::parse2(space.to_stream())?;
    ShortPaths.visit_file_mut(&mut file);
    let subject = file.items.into_iter().find_map(|item| match item {
        syn::Item::Struct(item) if item.ident == "Subject" => Some(item),
        _ => None,
    });
    let subject =
        subject.with_context(|| format!("typify made no struct for `{}`", shape.type_name()))?;
    subject.fields.into_iter().map(with_wire_name).collect()
}

/// Constraints are the validator's job, and named types are emitted on their own.
fn schema(shape: &Shape, outside: &mut Vec<String>) -> Value {
    let name = match (shape.format, &shape.kind) {
        (Some(Format::Base64), _) => "FileContent",
        (Some(Format::PackagePath), _) => "PackagePath",
        (Some(Format::Url), _) => "HookUrl",
        (Some(Format::Headers), _) => "Headers",
        (_, Kind::Any) => "Json",
        (_, Kind::Map { values }) if values.kind == Kind::Any => "JsonObject",
        (_, Kind::Map { values }) => {
            return json!({ "type": "object", "additionalProperties": schema(values, outside) });
        }
        (_, Kind::Array { items, .. }) => {
            return json!({ "type": "array", "items": schema(items, outside) });
        }
        (_, Kind::Object { .. } | Kind::Enum { .. } | Kind::Union { .. }) => shape.type_name(),
        _ => return json!({ "type": shape.summary() }),
    };
    outside.push(name.to_owned());
    json!({ "$ref": format!("#/definitions/Outside{}", outside.len() - 1) })
}

fn with_wire_name(field: syn::Field) -> Result<(String, syn::Field)> {
    let mut name = field
        .ident
        .as_ref()
        .map(ToString::to_string)
        .unwrap_or_default();
    for attribute in field
        .attrs
        .iter()
        .filter(|attribute| attribute.path().is_ident("serde"))
    {
        attribute.parse_nested_meta(|meta| {
            let value = meta.value().and_then(|value| value.parse::<syn::LitStr>());
            if meta.path.is_ident("rename") {
                name = value?.value();
            }
            Ok(())
        })?;
    }
    Ok((name, field))
}

/// Writes `String` for `::std::string::String`, and so on for the rest of the prelude.
struct ShortPaths;

impl VisitMut for ShortPaths {
    fn visit_path_mut(&mut self, path: &mut syn::Path) {
        visit_mut::visit_path_mut(self, path);
        let in_prelude = |last: &&syn::PathSegment| {
            ["Option", "String", "Vec"]
                .iter()
                .any(|name| last.ident == name)
        };
        if let Some(last) = path.segments.last().filter(in_prelude) {
            *path = last.clone().into();
        }
    }

    fn visit_meta_list_mut(&mut self, list: &mut syn::MetaList) {
        let shorten = |token: proc_macro2::TokenTree| match token.to_string().as_str() {
            "\"::std::option::Option::is_none\"" => {
                proc_macro2::Literal::string("Option::is_none").into()
            }
            _ => token,
        };
        list.tokens = list.tokens.clone().into_iter().map(shorten).collect();
    }
}
