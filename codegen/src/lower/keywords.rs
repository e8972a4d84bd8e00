//! Which schema keywords go together. typify drops what it does not understand, so we refuse it.

use anyhow::Result;

use super::place::Place;
use crate::source::{Constant, Format, JsonType, SchemaSource};

/// What a schema describes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Category {
    Any,
    Array,
    Boolean,
    Const,
    Enum,
    Number,
    Object,
    Reference,
    String,
    Union,
}

/// Tells what a schema describes, and refuses keywords that would have no effect on that.
pub fn category_of(schema: &SchemaSource, place: &Place) -> Result<Category> {
    let category = match schema.json_type {
        _ if schema.reference.is_some() => Category::Reference,
        None | Some(JsonType::String) if matches!(schema.constant, Some(Constant::String(_))) => {
            Category::Const
        }
        None | Some(JsonType::Boolean) if matches!(schema.constant, Some(Constant::Boolean(_))) => {
            Category::Const
        }
        None | Some(JsonType::String) if schema.values.is_some() => Category::Enum,
        None if schema.one_of.is_some() => Category::Union,
        None => Category::Any,
        Some(JsonType::Array) => Category::Array,
        Some(JsonType::Boolean) => Category::Boolean,
        Some(JsonType::Integer | JsonType::Number) => Category::Number,
        Some(JsonType::Object) => Category::Object,
        Some(JsonType::String) => Category::String,
    };
    check_keywords(schema, category, place)?;
    Ok(category)
}

fn check_keywords(schema: &SchemaSource, category: Category, place: &Place) -> Result<()> {
    let format_category = if schema.format == Some(Format::Headers) {
        Category::Object
    } else {
        Category::String
    };
    let uses = [
        ("const", schema.constant.is_some(), Category::Const),
        ("enum", schema.values.is_some(), Category::Enum),
        (
            "x-descriptions",
            schema.value_descriptions.is_some(),
            Category::Enum,
        ),
        ("x-open", schema.open, Category::Enum),
        ("oneOf", schema.one_of.is_some(), Category::Union),
        ("properties", schema.properties.is_some(), Category::Object),
        ("required", schema.required.is_some(), Category::Object),
        (
            "dependentRequired",
            schema.dependent_required.is_some(),
            Category::Object,
        ),
        (
            "additionalProperties",
            schema.additional_properties.is_some(),
            Category::Object,
        ),
        ("x-include", schema.include.is_some(), Category::Object),
        ("items", schema.items.is_some(), Category::Array),
        ("minItems", schema.min_items.is_some(), Category::Array),
        ("minLength", schema.min_length.is_some(), Category::String),
        ("maxLength", schema.max_length.is_some(), Category::String),
        ("pattern", schema.pattern.is_some(), Category::String),
        (
            "exclusiveMinimum",
            schema.exclusive_minimum.is_some(),
            Category::Number,
        ),
        ("x-format", schema.format.is_some(), format_category),
    ];
    for (keyword, is_present, home) in uses {
        let message = format_args!(
            "`{keyword}` has no effect here: it belongs in a schema of the kind {home:?}"
        );
        place
            .at(keyword)
            .ensure(!is_present || category == home, message)?;
    }
    let is_bare =
        category != Category::Reference || (schema.json_type.is_none() && schema.title.is_none());
    place.ensure(
        is_bare,
        "`$ref` takes its `type` and `title` from its target",
    )
}
