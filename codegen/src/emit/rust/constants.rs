//! The protocol's public constants, and the names of its events and families.

use heck::ToUpperCamelCase;
use proc_macro2::TokenStream;
use quote::quote;

use super::syntax::{docs, ident, json, number, pairs};
use crate::{
    model::{NAME_FIELD, OWN_HEADERS, Protocol},
    source::Access,
};

pub fn values(protocol: &Protocol) -> TokenStream {
    let Protocol {
        version,
        skill_file,
        manifest_files,
        ..
    } = protocol;
    let shell_tools = protocol.tool_names(Access::Runs);
    let wrapper_tools = protocol.tool_names(Access::Wraps);
    let snapshot_bytes = number(protocol.limits.snapshot_bytes);
    let snapshot_files = number(protocol.limits.snapshot_files);
    let default_headers = pairs(&protocol.default_headers);
    let config_example = json(&protocol.config_example);
    let own_headers = OWN_HEADERS.iter().map(|header| {
        let description = docs(header.description);
        let constant = ident(header.constant);
        let name = header.name;
        quote!(#description pub const #constant: &str = #name;)
    });
    quote! {
        /// The version of the spec that this crate was generated from.
        pub const VERSION: &str = #version;
        /// The most content that a client puts into one package snapshot, in bytes.
        pub const MAX_SNAPSHOT_BYTES: u64 = #snapshot_bytes;
        /// The most files that a client puts into one package snapshot.
        pub const MAX_SNAPSHOT_FILES: usize = #snapshot_files;
        /// The names under which a tool runs a shell command.
        pub const SHELL_TOOLS: &[&str] = &[#(#shell_tools),*];
        /// The names of the tools through which a connector's tools may be called.
        pub const WRAPPER_TOOLS: &[&str] = &[#(#wrapper_tools),*];
        /// The headers that a client sends unless a hook overrides them.
        pub const DEFAULT_HEADERS: &[(&str, &str)] = #default_headers;
        /// The file whose front matter names a skill.
        pub const SKILL_FILE: &str = #skill_file;
        /// Where an expert suite's manifest may lie. The first that exists counts.
        pub const MANIFEST_FILES: &[&str] = &[#(#manifest_files),*];
        /// A valid configuration, as JSON text.
        pub const CONFIG_EXAMPLE: &str = #config_example;
        /// The request field that names the event.
        pub const NAME_FIELD: &str = #NAME_FIELD;
        #(#own_headers)*
    }
}

pub fn names(protocol: &Protocol) -> TokenStream {
    let families = protocol.families.iter().map(|(name, description)| {
        let description = docs(description);
        let variant = ident(&name.to_upper_camel_case());
        quote!(#description #[serde(rename = #name)] #variant)
    });
    let names: Vec<_> = protocol.events.iter().map(|event| &event.name).collect();
    let variants: Vec<_> = names.iter().map(|name| ident(name)).collect();
    let descriptions = protocol.events.iter().map(|event| docs(&event.description));
    quote! {
        /// The name of an event.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum EventName { #(#descriptions #variants),* }

        impl EventName {
            /// Every event.
            pub const ALL: &[Self] = &[#(Self::#variants),*];

            pub(crate) fn find(name: &str) -> Option<Self> {
                match name {
                    #(#names => Some(Self::#variants),)*
                    _ => None,
                }
            }
        }

        /// A group of events that the client treats alike.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Family { #(#families),* }
    }
}
