//! `sdk/src/generated/`.

mod answers;
mod print;
mod shapes;
mod stubs;
mod table;
mod types;
mod typify;

use anyhow::Result;
use proc_macro2::TokenStream;
use quote::quote;

use self::{
    print::{ident, number},
    shapes::Patterns,
    types::Role,
};
use super::Files;
use crate::{
    lower::NAME_FIELD,
    model::{Event, Protocol, named},
    shape::Shape,
};

pub fn emit(protocol: &Protocol, files: &mut Files) -> Result<()> {
    let patterns = Patterns::collect(protocol);
    let mut modules = vec![
        ("mod".to_owned(), root_module()),
        ("protocol".to_owned(), constants(protocol, &patterns)),
        ("config".to_owned(), config(protocol)?),
        ("table".to_owned(), table::enums(protocol)?),
        ("server".to_owned(), stubs::server(protocol)),
        ("client".to_owned(), stubs::client(protocol)),
        ("events/mod".to_owned(), events_module(protocol)?),
    ];
    for event in &protocol.events {
        modules.push((
            format!("events/{}", event.snake_name()),
            event_module(event, &patterns)?,
        ));
    }
    for (name, tokens) in modules {
        files.insert(format!("sdk/src/generated/{name}.rs"), print::file(tokens)?);
    }
    Ok(())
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

        #[cfg(feature = "client")]
        mod client;
        pub(crate) mod config;
        pub(crate) mod events;
        pub(crate) mod protocol;
        #[cfg(feature = "server")]
        mod server;
        pub(crate) mod table;
    }
}

fn constants(protocol: &Protocol, patterns: &Patterns<'_>) -> TokenStream {
    let Protocol {
        version,
        shell_tools,
        known_tools,
        skill_file,
        manifest_files,
        limits,
        ..
    } = protocol;
    let (bytes, count) = (number(limits.snapshot_bytes), number(limits.snapshot_files));
    let (headers, hints) = (
        shapes::hints(&protocol.default_headers),
        shapes::hints(&protocol.config_hints),
    );
    let (failure, example) = (
        print::json(&protocol.unidentified_failure),
        print::json(&protocol.config_example),
    );
    let (config, patterns) = (patterns.shape(&protocol.config), patterns.definitions());
    quote! {
        use crate::runtime::*;

        /// The version of the spec that this crate was generated from.
        pub const VERSION: &str = #version;
        /// The most content that a client puts into one package snapshot, in bytes.
        pub const MAX_SNAPSHOT_BYTES: u64 = #bytes;
        /// The most files that a client puts into one package snapshot.
        pub const MAX_SNAPSHOT_FILES: usize = #count;
        /// The names under which a tool runs a shell command.
        pub const SHELL_TOOLS: &[&str] = &[#(#shell_tools),*];
        /// The headers that a client sends unless a hook overrides them.
        pub const DEFAULT_HEADERS: &[(&str, &str)] = #headers;
        /// The file whose front matter names a skill.
        pub const SKILL_FILE: &str = #skill_file;
        /// Where an expert suite's manifest may lie. The first that exists counts.
        pub const MANIFEST_FILES: &[&str] = &[#(#manifest_files),*];
        /// A valid configuration, as JSON text.
        pub const CONFIG_EXAMPLE: &str = #example;
        pub(crate) const KNOWN_TOOLS: &[&str] = &[#(#known_tools),*];
        /// The request field that names the event.
        pub const NAME_FIELD: &str = #NAME_FIELD;
        #[cfg(feature = "server")]
        pub(crate) const UNIDENTIFIED_FAILURE: &str = #failure;
        pub(crate) const CONFIG_HINTS: &[(&str, &str)] = #hints;
        pub(crate) static CONFIG: Shape = #config;
        #patterns
    }
}

fn config(protocol: &Protocol) -> Result<TokenStream> {
    let types = definitions([&protocol.config], Role::Decoded, true)?;
    Ok(quote! { use crate::runtime::*; #types })
}

/// The list of events, and the types that several of them share.
fn events_module(protocol: &Protocol) -> Result<TokenStream> {
    let modules: Vec<_> = protocol
        .events
        .iter()
        .map(|event| ident(&event.snake_name()))
        .collect();
    let requests = definitions(
        protocol.events.iter().map(|event| &event.request),
        Role::Decoded,
        true,
    )?;
    let responses = definitions(
        protocol.events.iter().map(|event| &event.response),
        Role::Response,
        true,
    )?;
    Ok(quote! {
        #(pub(super) mod #modules;)*
        #(pub use #modules::*;)*
        use crate::runtime::*;
        #requests
        #responses
    })
}

fn event_module(event: &Event, patterns: &Patterns<'_>) -> Result<TokenStream> {
    let shared = event.imported_types().map(|shape| ident(shape.type_name()));
    let request = definitions([&event.request], Role::Decoded, false)?;
    let response = definitions([&event.response], Role::Response, false)?;
    let (answers, row) = (answers::constructors(event)?, table::row(event, patterns));
    Ok(quote! {
        #(use super::#shared;)*
        use crate::runtime::*;
        #request
        #answers
        #response
        #row
    })
}

/// The shared or the unshared types within `roots`, each before its parts.
fn definitions<'a>(
    roots: impl IntoIterator<Item = &'a Shape>,
    role: Role,
    shared: bool,
) -> Result<TokenStream> {
    let shapes: Vec<_> = named(roots)
        .filter(|shape| shape.shared == shared)
        .collect();
    shapes
        .into_iter()
        .rev()
        .map(|shape| types::definition(shape, role))
        .collect()
}
