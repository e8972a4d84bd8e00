// Generated from spec/ by `cargo codegen`. Do not edit.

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
