//! The SDK, through its public interface.

mod answers;
mod client;
mod conformance;
mod helpers;
mod quickstart;
mod server;
