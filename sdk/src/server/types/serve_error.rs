//! Why a service cannot start.

use std::{fmt, io, net::SocketAddr, path::PathBuf};

use crate::protocol::EventName;

/// Why a service cannot start.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum ServeError {
    /// An event was registered twice.
    #[error("{0} has two handlers; combine them into one")]
    DuplicateHandler(EventName),
    /// The address is beyond loopback, and no token is set.
    #[error(
        "{0} can be reached from other machines, and no token is set; \
         call `bearer_token`, or `allow_unauthenticated_network_access` if something else checks callers"
    )]
    Unprotected(SocketAddr),
    /// A token, a limit or an address cannot work.
    #[error("{0}")]
    InvalidSetting(&'static str),
    /// The program was built with `panic = "abort"`.
    #[error(
        "this program is built with `panic = \"abort\"`, so one handler's panic would end it and let \
         every operation through; build it with Cargo's default, `panic = \"unwind\"`"
    )]
    PanicsAbort,
    /// The journal's file could not be opened, or made private.
    #[error("cannot open the journal {}: {}", .0.display(), .1)]
    Journal(PathBuf, io::Error),
    /// The certificate or its key cannot be used.
    #[error("cannot serve HTTPS: {0}")]
    Certificate(String),
    /// The socket could not be opened, or a thread could not be started.
    #[error("cannot listen: {0}")]
    Io(io::Error),
}

/// `main` prints an error with `Debug`, and the message is what its user needs.
impl fmt::Debug for ServeError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
