//! For the feature `schemars`: each type's published schema, and the `impl` that returns it.

use indexmap::IndexMap;
use proc_macro2::TokenStream;
use quote::quote;
use serde_json::{Value, json};

use super::{syntax::ident, wire::WireTypes};
use crate::{
    emit::text::one_member_a_line,
    model::{Protocol, json_schema, named_types},
};

pub fn module(protocol: &Protocol, types: &WireTypes) -> TokenStream {
    let mut impls = TokenStream::new();
    // `Config` is written by hand, with its `impl`.
    for name in schemas(protocol, types)
        .keys()
        .filter(|name| *name != "Config")
    {
        let rust_type = ident(name);
        impls.extend(quote! {
            impl schemars::JsonSchema for #rust_type {
                fn schema_name() -> std::borrow::Cow<'static, str> {
                    #name.into()
                }

                fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                    published(#name)
                }
            }
        });
    }
    impls
}

pub fn by_type_name(protocol: &Protocol, types: &WireTypes) -> String {
    one_member_a_line(schemas(protocol, types))
}

fn schemas(protocol: &Protocol, types: &WireTypes) -> IndexMap<String, Value> {
    let mut schemas = IndexMap::new();
    for shape in named_types(protocol.messages().chain([&protocol.config])) {
        schemas.insert(shape.type_name().to_owned(), json_schema::inline(shape));
    }
    // A whole document's schema also has examples.
    for document in protocol
        .documents()
        .iter()
        .filter(|document| !document.stem.ends_with(".strict"))
    {
        let name = document.shape.name.as_deref().unwrap_or("Config");
        schemas.insert(name.to_owned(), document.schema());
    }
    for tag in types.tags() {
        schemas.insert(
            tag.type_name.clone(),
            json!({ "type": "string", "const": tag.value }),
        );
    }

    let names: Vec<&String> = protocol.events.iter().map(|event| &event.name).collect();
    let requests: Vec<Value> = names.iter().map(|name| schemas[*name].clone()).collect();
    let families: Vec<&String> = protocol.families.keys().collect();
    schemas.insert("AnyRequest".to_owned(), json!({ "oneOf": requests }));
    schemas.insert(
        "EventName".to_owned(),
        json!({ "type": "string", "enum": names }),
    );
    schemas.insert(
        "Family".to_owned(),
        json!({ "type": "string", "enum": families }),
    );
    schemas
}
