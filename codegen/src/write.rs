//! Step four: bring the tree into line with the generated files, or say how it differs.

use std::{fmt, fs, path::Path};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::emit::{Files, OWNED_FOLDERS};

#[derive(Debug)]
pub enum Drift {
    Missing(String),
    Orphaned(String),
    Stale(String),
}

pub fn drift(root: &Path, files: &Files) -> Result<Vec<Drift>> {
    let mut drift = Vec::new();
    for (path, text) in files {
        match fs::read(root.join(path)) {
            Ok(bytes) if bytes == text.as_bytes() => {}
            Ok(_) => drift.push(Drift::Stale(path.clone())),
            Err(_) => drift.push(Drift::Missing(path.clone())),
        }
    }
    for folder in OWNED_FOLDERS
        .iter()
        .map(|folder| root.join(folder))
        .filter(|folder| folder.exists())
    {
        let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| {
            entry.file_name() != "__pycache__" && entry.file_name() != ".DS_Store"
        }) {
            let entry = entry?;
            let parts: Vec<_> = entry
                .path()
                .strip_prefix(root)?
                .iter()
                .map(|part| part.to_string_lossy())
                .collect();
            let path = parts.join("/");
            if !entry.file_type().is_dir() && !files.contains_key(&path) {
                drift.push(Drift::Orphaned(path));
            }
        }
    }
    Ok(drift)
}

/// Touches only what differs, so that Cargo rebuilds no more than it must.
pub fn repair(root: &Path, files: &Files, drift: &Drift) -> Result<()> {
    match drift {
        Drift::Orphaned(path) => {
            fs::remove_file(root.join(path)).with_context(|| format!("cannot remove {path}"))
        }
        Drift::Missing(path) | Drift::Stale(path) => {
            let target = root.join(path);
            let written = fs::create_dir_all(target.parent().unwrap_or(root))
                .and_then(|()| fs::write(&target, &files[path]));
            written.with_context(|| format!("cannot write {path}"))
        }
    }
}

impl fmt::Display for Drift {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing(path) => write!(formatter, "missing: {path}"),
            Self::Orphaned(path) => write!(formatter, "orphaned: {path}"),
            Self::Stale(path) => write!(formatter, "stale: {path}"),
        }
    }
}
