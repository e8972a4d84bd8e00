//! What users wrote and read in a call. It is shown only on request.

use serde::Serialize;

use super::call::Call;
use crate::terminal::{self, excerpt};

/// More would not be read, and a hundred whole snapshots would not fit in memory.
const MAX_BYTES: usize = 16 << 10;

/// The start of each body, as JSON text.
#[derive(Debug, Serialize)]
pub struct Content {
    request: Option<String>,
    reply: Option<String>,
}

impl Call {
    pub fn content(&self) -> Content {
        Content {
            request: self.request.as_deref().map(start_of),
            reply: self.reply.as_deref().map(start_of),
        }
    }
}

impl Content {
    pub fn print(&self, indent: &str) {
        for (name, body) in [("request", &self.request), ("reply", &self.reply)] {
            let text = body.as_deref().unwrap_or("(not recorded)");
            terminal::print(format_args!("{indent}{name}: {}", excerpt(text, 2000)));
        }
    }
}

pub fn start_of(body: &[u8]) -> String {
    let start = String::from_utf8_lossy(&body[..body.len().min(MAX_BYTES)]);
    let ellipsis = if body.len() > MAX_BYTES { "..." } else { "" };
    format!("{start}{ellipsis}")
}
