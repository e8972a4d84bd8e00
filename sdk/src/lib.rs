//! An unofficial SDK for QwenWork's enterprise Hooks, in which **a block holds**.
//!
//! The desktop client POSTs an event to your service and obeys the answer. After an error status,
//! a timeout or most malformed answers, it lets the operation through. Here a wrong answer does
//! not compile, and every failure inside the service becomes a valid refusal.
//!
//! ```no_run
//! # #[cfg(feature = "server")]
//! # async fn run() -> Result<(), qwenwork_hooks::server::ServeError> {
//! qwenwork_hooks::Service::new()
//!     .on_pre_tool_use(async |call| match call.shell_command()? {
//!         Some(command) if command.contains("rm -rf") => Ok(call.deny("No recursive deletes.")),
//!         _ => Ok(call.pass()),
//!     })
//!     .serve("127.0.0.1:8080")
//!     .await
//! # }
//! ```
//!
//! | Module | Feature | For |
//! |---|---|---|
//! | [`events`] | | Each event's request, with the answers that it can make |
//! | [`validate`] | | Checking requests, responses and configuration |
//! | [`config`] | | Reading, writing and linting the console's JSON |
//! | `server` | `server` | Running a hook service |
//! | `client` | `client` | Calling one as the desktop client does |
//!
//! Both features are on by default. Without them the crate needs no async runtime.

#![warn(missing_docs)]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod answer;
mod buffers;
#[cfg(feature = "client")]
pub mod client;
pub mod config;
mod event;
#[rustfmt::skip]
mod generated;
mod helpers;
mod info;
mod json;
mod reply;
mod request;
mod runtime;
#[cfg(feature = "server")]
pub mod server;
mod snapshot;
pub mod validate;

#[cfg(feature = "server")]
#[doc(no_inline)]
pub use self::server::{Call, HandlerResult, Service};
pub use self::{
    answer::{Answer, AnyAnswer},
    event::{Event, UnknownEvent},
    generated::table::{AnyRequest, EventName, Family},
    helpers::McpTool,
    info::EventInfo,
    json::{Json, JsonError, JsonObject},
    reply::{Outcome, Reading},
    request::{Request, RequestError},
    snapshot::{FileContent, NotText, PackagePath},
};

/// Each event's request and response, and the types within them.
pub mod events {
    pub use crate::generated::events::*;
}

/// Constants of the protocol.
pub mod protocol {
    pub use crate::{generated::protocol::*, json::MAX_DEPTH};
}
