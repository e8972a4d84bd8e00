//! The threads on which handlers run.
//!
//! A handler is polled on a pool of ours with the caller's runtime entered. So its timers, sockets
//! and spawned tasks belong to that runtime, but if it blocks, it takes no thread from that runtime
//! or from the replies.

mod batching;
mod guarded;
mod monitor;
pub(super) mod panics;
mod pool;

pub(super) use self::{guarded::Guarded, pool::Pool};
