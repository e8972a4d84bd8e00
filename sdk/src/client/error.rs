//! Why a call failed.

use std::{error::Error, time::Duration};

use crate::validate::Violations;

/// The longest reply that is read. It is that of the largest request, which a rewrite may repeat.
pub const MAX_REPLY_BYTES: usize = 64 << 20;

/// `openssl req -x509` marks a certificate as a CA's by default, and rustls does not let a server use one.
const SELF_SIGNED_CURE: &str = "; the server's own certificate is marked as a CA's, so make it \
    again with `openssl req -x509 -addext basicConstraints=critical,CA:FALSE ...`, \
    or have that CA sign one for the server";

/// Why a hook gave no usable answer. No message holds a header's value or a URL's credentials.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CallError {
    /// The URL was not called.
    #[error("the URL is refused: {0}")]
    RefusedUrl(String),
    /// HTTP cannot carry the header with this name.
    #[error("the header {0:?} has a name or a value that HTTP cannot carry")]
    Header(String),
    /// There was no connection, or it broke.
    #[error("the connection failed: {0}")]
    Connection(String),
    /// The whole exchange took longer than the hook's timeout.
    #[error("there was no reply within {} s", .0.as_secs_f64())]
    Timeout(Duration),
    /// The reply was longer than [`MAX_REPLY_BYTES`].
    #[error("the reply is over {MAX_REPLY_BYTES} bytes")]
    TooLarge,
    /// The replies that one client is reading or holding have used up their memory.
    #[error("too many large replies are in flight")]
    Overloaded,
    /// The reply is not what the service meant to send, or may not be all of it.
    #[error("the reply {0}")]
    Damaged(&'static str),
    /// The status was not 2xx.
    #[error("the status was {0}{note}", note = if (300..400).contains(.0) { ", and redirects are not followed" } else { "" })]
    Status(u16),
    /// The body is not a strictly valid answer. The message leaves out what the violations quote of it.
    #[error("the reply is invalid: expected {} at {:?}", .0[0].expected, plain_start(&.0[0].pointer))]
    Invalid(Violations),
}

/// What was given as a company's CA holds no usable certificate.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected X.509 certificates in PEM, each after a line BEGIN CERTIFICATE")]
#[non_exhaustive]
pub struct CertificateError;

/// The pointer up to its first key that is no plain name. A reply may use a file's name or a command as a key.
fn plain_start(pointer: &str) -> String {
    let is_name = |key: &&str| {
        key.len() <= 32
            && key
                .bytes()
                .all(|byte| byte.is_ascii_alphabetic() || byte == b'_')
    };
    pointer
        .split('/')
        .take_while(is_name)
        .collect::<Vec<_>>()
        .join("/")
}

impl CallError {
    pub(super) fn of_transport(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
        let mut cause = causes.last().map(ToString::to_string).unwrap_or_default();
        if cause.contains("CaUsedAsEndEntity") {
            cause += SELF_SIGNED_CURE;
        }
        Self::Connection(cause)
    }
}
