// Generated from spec/ by `cargo codegen`. Do not edit.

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
