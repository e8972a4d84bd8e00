//! Maps the shapes of requests to Java's types, and to the expressions that convert what the walker read.

use super::syntax::{string, type_name};
use crate::{
    model::{Field, Kind, Shape},
    source::{ArgumentKind, Format, ParameterKind},
};

pub fn field_type(field: &Field) -> String {
    declared(type_of(&field.shape), field.required)
}

/// The expression for a field, in a method that has the map `members`.
pub fn field_value(field: &Field) -> String {
    let member = format!("members.get({})", string(&field.name));
    match &field.shape.kind {
        _ if field.required || is_cast(&field.shape) => conversion(&field.shape, &member, 0),
        _ => format!(
            "Convert.optional({member}, present -> {})",
            conversion(&field.shape, "present", 0)
        ),
    }
}

pub fn parameter_type(kind: ParameterKind) -> &'static str {
    match kind {
        ParameterKind::Boolean => "boolean",
        ParameterKind::Object => "JsonObject",
        ParameterKind::String => "String",
    }
}

pub fn argument_class(kind: ArgumentKind) -> &'static str {
    match kind {
        ArgumentKind::Boolean => "Boolean",
        ArgumentKind::Integer => "Long",
        ArgumentKind::Number => "Double",
        ArgumentKind::Object => "JsonObject",
        ArgumentKind::String => "String",
    }
}

/// A value that is always there has a primitive type, if its class has one.
pub fn declared(class: String, is_required: bool) -> String {
    match class.as_str() {
        _ if !is_required => format!("@Nullable {class}"),
        "Boolean" | "Double" | "Long" => class.to_lowercase(),
        _ => class,
    }
}

fn type_of(shape: &Shape) -> String {
    match &shape.kind {
        _ if shape.format == Some(Format::Base64) => "FileContent".to_owned(),
        Kind::Any | Kind::Union { .. } => "Json".to_owned(),
        Kind::Boolean { .. } => "Boolean".to_owned(),
        Kind::Number { integer: true, .. } => "Long".to_owned(),
        Kind::Number { .. } => "Double".to_owned(),
        Kind::String { .. } | Kind::Const { .. } => "String".to_owned(),
        Kind::Array { items, .. } => format!("List<{}>", type_of(items)),
        Kind::Map { values } if values.kind == Kind::Any => "JsonObject".to_owned(),
        Kind::Map { values } => format!("Map<String, {}>", type_of(values)),
        Kind::Enum { .. } | Kind::Object { .. } => type_name(shape.type_name()),
    }
}

/// Whether the walker already gives the value its final type.
fn is_cast(shape: &Shape) -> bool {
    match &shape.kind {
        Kind::Array { .. } | Kind::Enum { .. } | Kind::Object { .. } => false,
        Kind::Map { values } => values.kind == Kind::Any,
        _ => true,
    }
}

/// `depth` numbers the variables of nested lambdas, which may not share a name.
fn conversion(shape: &Shape, value: &str, depth: usize) -> String {
    let each = |helper: &str, inner: &Shape| {
        let item = if depth == 0 {
            "item".to_owned()
        } else {
            format!("item{depth}")
        };
        format!(
            "Convert.{helper}({value}, {item} -> {})",
            conversion(inner, &item, depth + 1)
        )
    };
    match &shape.kind {
        _ if is_cast(shape) => format!("({}) {value}", type_of(shape)),
        Kind::Array { items, .. } => each("list", items),
        Kind::Map { values } => each("map", values),
        Kind::Enum { .. } => format!("{}.of((String) {value})", type_of(shape)),
        _ => format!("{}.from({value})", type_of(shape)),
    }
}
