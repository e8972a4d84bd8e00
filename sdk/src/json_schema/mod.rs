//! The feature `schemars`, for the types that are written by hand. The generated ones have their
//! own `impl`s, which call [`published`].

use std::{borrow::Cow, collections::BTreeMap, sync::LazyLock};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::{
    answer::{Answer, Event},
    config::Config,
    events::request::Request,
    json::{Json, JsonObject},
    protocol::Outcome,
    values::{FileContent, Headers, HookUrl, PackagePath},
};

/// The schema that `bindings/schemas/` gives the type with this name.
pub(crate) fn published(type_name: &str) -> Schema {
    static SCHEMAS: LazyLock<BTreeMap<String, Schema>> = LazyLock::new(|| {
        let text = include_str!("../generated/json_schemas.json");
        serde_json::from_str(text).expect("the generator wrote schemas")
    });
    SCHEMAS[type_name].clone()
}

macro_rules! schemas {
    ($($name:ident => $schema:expr,)*) => {$(
        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                $schema
            }
        }
    )*};
}

schemas! {
    Config => published("Config"),
    FileContent => json_schema!({ "type": "string", "contentEncoding": "base64" }),
    Headers => json_schema!({ "type": "object", "additionalProperties": { "type": "string" } }),
    HookUrl => json_schema!({ "type": "string", "format": "uri" }),
    Json => json_schema!({}),
    JsonObject => json_schema!({ "type": "object" }),
    Outcome => json_schema!({ "type": "string", "enum": Outcome::ALL }),
    PackagePath => json_schema!({ "type": "string" }),
    Request => published("AnyRequest"),
}

impl<E: Event<Response: JsonSchema>> JsonSchema for Answer<E> {
    fn schema_name() -> Cow<'static, str> {
        E::Response::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        E::Response::json_schema(generator)
    }
}
