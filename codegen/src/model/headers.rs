//! The HTTP headers with which this project's own services and tools talk to each other.
//!
//! They are no part of the protocol, and the desktop client ignores them.

use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct OwnHeader {
    /// The name of its constant, in the style of Rust and Python.
    pub constant: &'static str,
    pub name: &'static str,
    pub description: &'static str,
}

pub const OWN_HEADERS: &[OwnHeader] = &[
    OwnHeader {
        constant: "REF_HEADER",
        name: "x-hook-ref",
        description: "The response header with the call's ref, which is 12 hexadecimal digits.",
    },
    OwnHeader {
        constant: "RULE_HEADER",
        name: "x-hook-rule",
        description: "The response header that names the answer's rule, in percent-encoded UTF-8.",
    },
    OwnHeader {
        constant: "FAILURE_HEADER",
        name: "x-hook-failure",
        description: "The response header that marks an answer to a failure, and gives its kind.",
    },
    OwnHeader {
        constant: "WOULD_BE_HEADER",
        name: "x-hook-would-be",
        description: "The response header that says what evaluate-only mode withheld.",
    },
    OwnHeader {
        constant: "SYNTHETIC_HEADER",
        name: "x-hook-synthetic",
        description: "The request header that marks a call as a test's, and no user's.",
    },
];
