//! Reads a user's file.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use bytes::Bytes;
use qwenwork_hooks::server::Limits;

#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: Bytes,
}

impl Source {
    /// `-` is standard input.
    pub fn read(path: &Path) -> Result<Self> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin {
            "<stdin>".to_owned()
        } else {
            path.display().to_string()
        };
        let bytes = if is_stdin {
            limited(io::stdin(), 0)
        } else {
            open(path)
        };
        Ok(Self::new(
            &name,
            bytes.with_context(|| format!("cannot read {name}"))?.into(),
        ))
    }

    pub fn new(name: &str, bytes: Bytes) -> Self {
        let text = match encoding_rs::UTF_8.decode(&bytes) {
            (Cow::Borrowed(text), ..) => bytes.slice_ref(text.as_bytes()),
            (Cow::Owned(text), _, false) => text.into(),
            // The validator says where it stops being text.
            (_, _, true) => bytes.clone(),
        };
        Self {
            name: name.to_owned(),
            text,
        }
    }
}

fn open(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    limited(&file, file.metadata()?.len())
}

fn limited(reader: impl Read, size: u64) -> Result<Vec<u8>> {
    let limit = Limits::default().max_body_bytes as u64;
    let mut bytes = Vec::new();
    if size <= limit {
        bytes.reserve(size as usize + 1);
        reader.take(limit + 1).read_to_end(&mut bytes)?;
    }
    ensure!(
        size.max(bytes.len() as u64) <= limit,
        "it is over the limit of {} MiB",
        limit >> 20
    );
    Ok(bytes)
}
