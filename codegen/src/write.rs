//! Step four: bring the tree into line with the generated files, or say how it differs.

use std::{fmt, fs, path::Path};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::emit::Files;

/// A file in which the tree differs from what the spec generates.
#[derive(Debug)]
pub enum Drift {
    Missing(String),
    Orphaned(String),
    Stale(String),
}

pub fn drift(root: &Path, files: &Files, owned_folders: &[&str]) -> Result<Vec<Drift>> {
    let mut drift = Vec::new();
    for (path, text) in files {
        match fs::read(root.join(path)) {
            Ok(bytes) if bytes == text.as_bytes() => {}
            Ok(_) => drift.push(Drift::Stale(path.clone())),
            Err(_) => drift.push(Drift::Missing(path.clone())),
        }
    }
    for folder in owned_folders {
        let (folder, ending) = folder.split_once("/*").unwrap_or((folder, ""));
        let paths = files_under(root, folder)?;
        let orphans = paths
            .into_iter()
            .filter(|path| path.ends_with(ending) && !files.contains_key(path));
        drift.extend(orphans.map(Drift::Orphaned));
    }
    Ok(drift)
}

/// Each path is from `root`, with forward slashes on every system.
fn files_under(root: &Path, folder: &str) -> Result<Vec<String>> {
    let folder = root.join(folder);
    let mut paths = Vec::new();
    if !folder.exists() {
        return Ok(paths);
    }
    let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
    // Python and macOS leave these behind, and they are nobody's mistake.
    for entry in walk.filter_entry(|entry| {
        entry.file_name() != "__pycache__" && entry.file_name() != ".DS_Store"
    }) {
        let entry = entry?;
        if !entry.file_type().is_dir() {
            let parts = entry.path().strip_prefix(root)?.iter();
            let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
            paths.push(parts.join("/"));
        }
    }
    Ok(paths)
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
