//! Maps shapes to type annotations, from which pydantic makes its validators.

use super::syntax::{literal, member_name};
use crate::{
    model::{Check, Field, Kind, Shape},
    source::{Format, ParameterKind},
};

/// What follows the colon in a field's declaration, with any default and alias.
pub fn field_declaration(field: &Field) -> String {
    let mut declaration = annotation(&field.shape);
    if !field.required && field.shape.kind != Kind::Any {
        declaration += " | None";
    }
    let alias = literal(&field.name);
    let is_renamed = member_name(&field.name) != field.name;
    match (is_renamed, field.required) {
        (true, true) => format!("{declaration} = base.Field(alias={alias})"),
        (true, false) => format!("{declaration} = base.Field(default=None, alias={alias})"),
        (false, true) => declaration,
        (false, false) => format!("{declaration} = None"),
    }
}

pub fn parameter_annotation(kind: ParameterKind) -> &'static str {
    match kind {
        ParameterKind::Boolean => "bool",
        ParameterKind::Object => "dict[str, typing.Any]",
        ParameterKind::String => "str",
    }
}

/// What the name of an enumeration or a union stands for. An object is a class instead.
pub fn alias_target(shape: &Shape) -> Option<String> {
    match &shape.kind {
        Kind::Enum { open, .. } => {
            let listed = format!("typing.Literal{}", literal(shape.listed_values()));
            Some(if *open {
                format!("typing.Annotated[{listed} | str, base.ANY_TEXT]")
            } else {
                listed
            })
        }
        Kind::Union { tag, variants } => {
            let names: Vec<&str> = variants.iter().map(Shape::type_name).collect();
            let discriminator = literal(member_name(tag));
            let variants = names.join(" | ");
            Some(format!(
                "typing.Annotated[{variants}, base.Field(discriminator={discriminator})]"
            ))
        }
        _ => None,
    }
}

fn annotation(shape: &Shape) -> String {
    let plain = match (&shape.kind, shape.format) {
        (_, Some(Format::Base64)) => return "base.FileContent".to_owned(),
        (_, Some(Format::PackagePath)) => return "base.PackagePath".to_owned(),
        (Kind::Any, _) => "typing.Any".to_owned(),
        (Kind::Boolean { only: None }, _) => "bool".to_owned(),
        (Kind::Boolean { only: Some(value) }, _) => format!(
            "typing.Annotated[typing.Literal[{}], base.ONLY_BOOLEANS]",
            literal(value)
        ),
        (Kind::Number { integer: true, .. }, _) => "int".to_owned(),
        (Kind::Number { .. }, _) => "float".to_owned(),
        (Kind::String { .. }, _) => "str".to_owned(),
        (Kind::Const { value }, _) => format!("typing.Literal[{}]", literal(value)),
        (Kind::Array { items, .. }, _) => format!("list[{}]", annotation(items)),
        (Kind::Map { values }, _) => format!("dict[str, {}]", annotation(values)),
        (Kind::Enum { .. } | Kind::Object { .. } | Kind::Union { .. }, _) => {
            shape.type_name().to_owned()
        }
    };
    let constraints: Vec<String> = shape.checks().into_iter().filter_map(constraint).collect();
    if constraints.is_empty() {
        return plain;
    }
    format!(
        "typing.Annotated[{plain}, base.Field({})]",
        constraints.join(", ")
    )
}

/// The argument of pydantic's `Field` that makes a check.
fn constraint(check: Check<'_>) -> Option<String> {
    Some(match check {
        // The type already says these.
        Check::Is(_) | Check::Integer => return None,
        Check::Above(bound) => format!("gt={}", literal(bound)),
        Check::MinLength(least) | Check::MinItems(least) => format!("min_length={least}"),
        Check::MaxLength(most) => format!("max_length={most}"),
        Check::Matches(pattern) => format!("pattern={}", literal(&pattern.source)),
    })
}
