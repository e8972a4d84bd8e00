//! The options for `gate`'s journal.

use std::{num::NonZeroU64, path::PathBuf};

use clap::{Args, builder::BoolishValueParser};
use qwenwork_hooks::server::Journal;

#[derive(Args)]
pub struct JournalOptions {
    /// Record each call in this file, as one line of JSON that only you can read
    #[arg(long, env = "QWENWORK_HOOKS_JOURNAL", value_name = "FILE")]
    journal: Option<PathBuf>,
    /// Also record prompts, arguments, files and replies, as `replay` needs
    #[arg(long, env = "QWENWORK_HOOKS_JOURNAL_BODIES", requires = "journal", value_parser = BoolishValueParser::new())]
    journal_bodies: bool,
    /// Start a new file at this size [default: 256 MiB]
    #[arg(
        long,
        env = "QWENWORK_HOOKS_JOURNAL_ROTATE_BYTES",
        requires = "journal",
        value_name = "BYTES"
    )]
    journal_rotate_bytes: Option<NonZeroU64>,
    /// Delete all but this many full files [default: delete none]
    #[arg(
        long,
        env = "QWENWORK_HOOKS_JOURNAL_KEEP",
        requires = "journal",
        value_name = "COUNT"
    )]
    journal_keep: Option<usize>,
}

impl JournalOptions {
    pub fn journal(&self) -> Option<Journal> {
        let mut journal = Journal::new(self.journal.as_ref()?);
        if self.journal_bodies {
            journal = journal.with_bodies();
        }
        if let Some(bytes) = self.journal_rotate_bytes {
            journal = journal.rotate_at(bytes.get());
        }
        if let Some(count) = self.journal_keep {
            journal = journal.keep_files(count);
        }
        Some(journal)
    }
}
