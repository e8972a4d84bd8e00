//! Maps shapes to TypeScript's types.

use super::syntax::literal;
use crate::{
    model::{Kind, Shape},
    source::{Format, ParameterKind},
};

pub fn type_of(shape: &Shape) -> String {
    match &shape.kind {
        _ if shape.format == Some(Format::Base64) => "Uint8Array".to_owned(),
        Kind::Any => "unknown".to_owned(),
        Kind::Boolean { only: None } => "boolean".to_owned(),
        Kind::Boolean { only: Some(value) } => literal(value),
        Kind::Number { .. } => "number".to_owned(),
        Kind::String { .. } => "string".to_owned(),
        Kind::Const { value } => literal(value),
        Kind::Array { items, .. } => format!("{}[]", type_of(items)),
        Kind::Map { values } => format!("Record<string, {}>", type_of(values)),
        Kind::Enum { .. } | Kind::Object { .. } | Kind::Union { .. } => {
            shape.type_name().to_owned()
        }
    }
}

pub fn parameter_type(kind: ParameterKind) -> &'static str {
    match kind {
        ParameterKind::Boolean => "boolean",
        ParameterKind::Object => "Record<string, unknown>",
        ParameterKind::String => "string",
    }
}

/// What a named type stands for, unless it is an interface.
pub fn alias_target(shape: &Shape) -> Option<String> {
    let alternatives: Vec<String> = match &shape.kind {
        Kind::Enum { open, .. } => {
            let listed = shape.listed_values().into_iter().map(literal);
            listed
                .chain(open.then(|| "base.Unlisted".to_owned()))
                .collect()
        }
        Kind::Union { variants, .. } => variants.iter().map(type_of).collect(),
        // An empty interface would take any object.
        _ if shape.fields().is_empty() => vec!["Record<string, never>".to_owned()],
        _ => return None,
    };
    Some(alternatives.join(" | "))
}
