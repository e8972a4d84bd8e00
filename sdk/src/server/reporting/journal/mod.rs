//! A file with one line of JSON for each call.

mod file;
mod writer;

use std::path::PathBuf;

pub(crate) use self::writer::JournalWriter;
use crate::server::types::Bodies;

const DEFAULT_FILE_BYTES: u64 = 256 << 20;

/// Where and how a service records its calls. Give it to [`Service::journal`](crate::Service::journal).
///
/// The file is JSON Lines, which the commands `journal` and `replay` read. On Unix only its owner
/// can read it. By default it holds no prompt, argument, file, reason or rewritten text.
///
/// ```no_run
/// use qwenwork_hooks::{Service, server::Journal};
///
/// let service = Service::new().journal(Journal::new("calls.jsonl").with_bodies().keep_files(20));
/// ```
#[derive(Debug, Clone)]
#[must_use = "a journal does nothing until a service is given it"]
pub struct Journal {
    path: PathBuf,
    bodies: Bodies,
    file_bytes: u64,
    kept_files: Option<usize>,
}

impl Journal {
    /// A journal that appends to the file at `path`, in a folder that exists.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            bodies: Bodies::LeftOut,
            file_bytes: DEFAULT_FILE_BYTES,
            kept_files: None,
        }
    }

    /// Also records each request and reply whole, as `replay` needs. The file then holds all that
    /// users wrote and tools read, before any redaction.
    pub fn with_bodies(mut self) -> Self {
        self.bodies = Bodies::Kept;
        self
    }

    /// Starts a new file once this one has reached `bytes`, which is 256 MiB by default. The full
    /// one gets the time in its name, as in `calls.jsonl.1800000000000`.
    pub fn rotate_at(mut self, bytes: u64) -> Self {
        self.file_bytes = bytes;
        self
    }

    /// Deletes all but the newest `count` full files. By default none is ever deleted.
    pub fn keep_files(mut self, count: usize) -> Self {
        self.kept_files = Some(count);
        self
    }
}
