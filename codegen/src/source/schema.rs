//! The part of JSON Schema that the spec may use.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The supported part of JSON Schema. An object with `properties` is closed, except in the accepted
/// form of a request. A schema with no type takes any JSON.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct SchemaSource {
    /// A key of `types`.
    #[serde(rename = "$ref")]
    pub reference: Option<String>,
    /// The name of the generated type.
    pub title: Option<String>,
    pub description: Option<String>,
    #[serde(rename = "type")]
    pub json_type: Option<JsonType>,
    /// The one string or boolean allowed. `$event` stands for the event's name.
    #[serde(rename = "const")]
    pub constant: Option<Constant>,
    #[serde(rename = "enum")]
    pub values: Option<Vec<String>>,
    /// Objects that a required `const` field tells apart. For responses only.
    pub one_of: Option<Vec<SchemaSource>>,
    pub properties: Option<IndexMap<String, SchemaSource>>,
    pub required: Option<Vec<String>>,
    pub dependent_required: Option<IndexMap<String, Vec<String>>>,
    /// `false`, or the schema of every value in an object without `properties`.
    pub additional_properties: Option<AdditionalProperties>,
    pub items: Option<Box<SchemaSource>>,
    pub min_items: Option<usize>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
    pub pattern: Option<String>,
    pub exclusive_minimum: Option<f64>,
    /// The value may be a secret, so that no message repeats it.
    #[serde(default)]
    pub write_only: bool,
    /// Keys of `field_sets`, whose fields come first.
    #[serde(rename = "x-include")]
    pub include: Option<Vec<String>>,
    /// What each value of `enum` means.
    #[serde(rename = "x-descriptions")]
    pub value_descriptions: Option<IndexMap<String, String>>,
    /// Even the strict form takes values that `enum` does not list.
    #[serde(default, rename = "x-open")]
    pub open: bool,
    /// The accepted form does not require this field.
    #[serde(default, rename = "x-optional")]
    pub optional_when_accepted: bool,
    /// The schema that the accepted form uses instead.
    #[serde(rename = "x-accept")]
    pub accepted: Option<Box<SchemaSource>>,
    #[serde(rename = "x-format")]
    pub format: Option<Format>,
    /// Advice for a value that breaks this schema.
    #[serde(rename = "x-hint")]
    pub hint: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "`false`, or a schema made of supported keywords"
)]
pub enum AdditionalProperties {
    Allowed(bool),
    Values(Box<SchemaSource>),
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum JsonType {
    Array,
    Boolean,
    Integer,
    Number,
    Object,
    String,
}

/// A rule that JSON Schema cannot state, which validators check in a separate step.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Base64,
    Headers,
    Matcher,
    PackagePath,
    Url,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a string, `true` or `false`")]
pub enum Constant {
    Boolean(bool),
    String(String),
}
