//! Each event's request and response, and the types within them.

mod helpers;
pub(crate) mod identifiers;
pub(crate) mod request;
pub(crate) mod snapshot;
pub(crate) mod tool_call;

pub use crate::generated::events::*;
