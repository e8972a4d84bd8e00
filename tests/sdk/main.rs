//! The SDK, through its public interface.

mod answers;
mod client;
mod conformance;
mod helpers;
mod inspect;
mod json;
mod layers;
mod quickstart;
mod serde_support;
mod server;
mod tools;
