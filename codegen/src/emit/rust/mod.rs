//! `sdk/src/generated/`.

mod answers;
mod any_request;
mod api;
mod constants;
mod decoders;
mod examples;
mod imports;
mod json_schemas;
mod print;
mod shapes;
mod stubs;
mod syntax;
mod tables;
mod tools;
mod wire;

use anyhow::Result;
use proc_macro2::TokenStream;
use quote::quote;

use self::{imports::Imports, wire::WireTypes};
use super::{BackEnd, Files};
use crate::model::{Protocol, ReservedNames};

const FOLDER: &str = "sdk/src/generated";

/// A generated module: its path within the folder, without the extension, and its items.
type Module = (String, TokenStream);

#[derive(Debug)]
pub struct Rust;

impl BackEnd for Rust {
    fn owned_folders(&self) -> &'static [&'static str] {
        &[FOLDER]
    }

    fn reserve(&self, names: &mut ReservedNames) {
        names.add_types("Rust", syntax::TAKEN_TYPE_NAMES);
        for (_, imported) in imports::RUNTIME {
            names.add_types("Rust", imported);
        }
        names.add_functions("Rust", syntax::TAKEN_FUNCTION_NAMES);
    }

    fn emit(&self, protocol: &Protocol, files: &mut Files) -> Result<()> {
        let types = WireTypes::generate(protocol)?;
        let mut modules = vec![
            ("mod".to_owned(), root_module()),
            (
                "any_request".to_owned(),
                any_request::module(protocol, &types),
            ),
            ("client".to_owned(), stubs::client(protocol)),
            ("constants".to_owned(), constants::values(protocol)),
            (
                "json_schemas".to_owned(),
                json_schemas::module(protocol, &types),
            ),
            ("names".to_owned(), constants::names(protocol)),
            ("server".to_owned(), stubs::server(protocol)),
        ];
        modules.extend(api::modules(protocol, &types));
        modules.extend(decoders::modules(protocol, &types));
        modules.extend(tables::modules(protocol));
        modules.extend(tools::modules(protocol));

        let imports = Imports::new(protocol, &types);
        for (name, items) in modules {
            files.insert(format!("{FOLDER}/{name}.rs"), print::file(items, &imports)?);
        }
        files.insert(
            format!("{FOLDER}/json_schemas.json"),
            json_schemas::by_type_name(protocol, &types),
        );
        Ok(())
    }
}

fn root_module() -> TokenStream {
    quote! {
        #![allow(
            clippy::doc_lazy_continuation,
            clippy::large_enum_variant,
            clippy::new_without_default,
            clippy::too_many_arguments,
            rustdoc::bare_urls,
            reason = "these depend on what the spec says"
        )]

        pub(crate) mod any_request;
        #[cfg(feature = "client")]
        mod client;
        pub(crate) mod config;
        pub(crate) mod constants;
        mod decoders;
        pub(crate) mod events;
        #[cfg(feature = "schemars")]
        mod json_schemas;
        pub(crate) mod names;
        #[cfg(feature = "server")]
        mod server;
        pub(crate) mod tables;
        pub(crate) mod tool_table;
        pub(crate) mod tools;
    }
}
