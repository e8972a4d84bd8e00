//! The parts of a policy. Every command here is test data, and is never run.

mod connectors;
mod paths;
mod sensitive;
mod shell;
