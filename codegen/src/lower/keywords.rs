//! Which schema keywords go together. typify drops what it does not understand, so we refuse it.

use anyhow::Result;

use crate::{
    place::Place,
    source::{Format, JsonType, SchemaSource},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sort {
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
pub fn sort_of(schema: &SchemaSource, place: &Place) -> Result<Sort> {
    let sort = match schema.json_type {
        _ if schema.reference.is_some() => Sort::Reference,
        None | Some(JsonType::String) if schema.constant.is_some() => Sort::Const,
        None | Some(JsonType::String) if schema.values.is_some() => Sort::Enum,
        None if schema.one_of.is_some() => Sort::Union,
        None => Sort::Any,
        Some(JsonType::Array) => Sort::Array,
        Some(JsonType::Boolean) => Sort::Boolean,
        Some(JsonType::Integer | JsonType::Number) => Sort::Number,
        Some(JsonType::Object) => Sort::Object,
        Some(JsonType::String) => Sort::String,
    };
    let format_sort = if schema.format == Some(Format::Headers) {
        Sort::Object
    } else {
        Sort::String
    };
    let uses = [
        ("const", schema.constant.is_some(), Sort::Const),
        ("enum", schema.values.is_some(), Sort::Enum),
        (
            "x-descriptions",
            schema.value_descriptions.is_some(),
            Sort::Enum,
        ),
        ("x-open", schema.open, Sort::Enum),
        ("oneOf", schema.one_of.is_some(), Sort::Union),
        ("properties", schema.properties.is_some(), Sort::Object),
        ("required", schema.required.is_some(), Sort::Object),
        (
            "dependentRequired",
            schema.dependent_required.is_some(),
            Sort::Object,
        ),
        (
            "additionalProperties",
            schema.additional_properties.is_some(),
            Sort::Object,
        ),
        ("x-include", schema.include.is_some(), Sort::Object),
        ("items", schema.items.is_some(), Sort::Array),
        ("minItems", schema.min_items.is_some(), Sort::Array),
        ("minLength", schema.min_length.is_some(), Sort::String),
        ("maxLength", schema.max_length.is_some(), Sort::String),
        ("pattern", schema.pattern.is_some(), Sort::String),
        (
            "exclusiveMinimum",
            schema.exclusive_minimum.is_some(),
            Sort::Number,
        ),
        ("x-format", schema.format.is_some(), format_sort),
    ];
    for (keyword, present, needs) in uses {
        let message = format_args!(
            "`{keyword}` has no effect here: it belongs in a schema of the kind {needs:?}"
        );
        place
            .at(keyword)
            .ensure(!present || sort == needs, message)?;
    }
    let bare = sort != Sort::Reference || (schema.json_type.is_none() && schema.title.is_none());
    place.ensure(bare, "`$ref` takes its `type` and `title` from its target")?;
    Ok(sort)
}
