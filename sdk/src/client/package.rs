//! Reads a folder into a snapshot, within the client's limits.

use std::{
    fmt,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use crate::{
    PackagePath,
    events::SnapshotFile,
    protocol::{MAX_SNAPSHOT_BYTES, MAX_SNAPSHOT_FILES},
};

/// Why a folder cannot be sent for review.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}: {problem}", .path.display())]
#[non_exhaustive]
pub struct PackageError {
    /// The file or folder at fault.
    pub path: PathBuf,
    /// What is wrong with it.
    pub problem: String,
}

impl PackageError {
    pub(super) fn new(path: impl Into<PathBuf>, problem: impl fmt::Display) -> Self {
        Self {
            path: path.into(),
            problem: problem.to_string(),
        }
    }
}

/// Every file under `folder`, in the order of their paths.
pub(super) fn snapshot(folder: &Path) -> Result<Vec<SnapshotFile>, PackageError> {
    let mut listing = list(folder)?;
    listing.sort();
    let read = |(name, path, size): (PackagePath, PathBuf, u64)| {
        let mut content = Vec::with_capacity(size as usize + 1);
        let read = File::open(&path).and_then(|file| file.take(size + 1).read_to_end(&mut content));
        match read.map_err(|error| PackageError::new(&path, error))? as u64 {
            length if length == size => Ok(SnapshotFile::new(name, content)),
            _ => Err(PackageError::new(
                path,
                "it changed while it was being read",
            )),
        }
    };
    listing.into_iter().map(read).collect()
}

/// Finds every fault that shows without opening a file.
fn list(folder: &Path) -> Result<Vec<(PackagePath, PathBuf, u64)>, PackageError> {
    let unreadable = |error: walkdir::Error| {
        let problem = error
            .io_error()
            .map_or_else(|| error.to_string(), ToString::to_string);
        PackageError::new(error.path().unwrap_or(folder), problem)
    };
    let (mut listing, mut total) = (Vec::new(), 0);
    for entry in WalkDir::new(folder).min_depth(1) {
        let entry = entry.map_err(unreadable)?;
        let refuse = |problem: String| PackageError::new(entry.path(), problem);
        match entry.file_type() {
            kind if kind.is_dir() => continue,
            kind if kind.is_symlink() => {
                return Err(refuse("a package may hold no symbolic link".to_owned()));
            }
            kind if !kind.is_file() => {
                return Err(refuse("a package may hold only regular files".to_owned()));
            }
            _ => {}
        }
        let size = entry.metadata().map_err(unreadable)?.len();
        total += size;
        if total > MAX_SNAPSHOT_BYTES {
            return Err(refuse(format!(
                "with this file the package is over {} MiB",
                MAX_SNAPSHOT_BYTES >> 20
            )));
        }
        if listing.len() == MAX_SNAPSHOT_FILES {
            return Err(refuse(format!(
                "with this file the package has over {MAX_SNAPSHOT_FILES} files"
            )));
        }
        let parts: Option<Vec<_>> = entry
            .path()
            .iter()
            .rev()
            .take(entry.depth())
            .map(|part| part.to_str())
            .collect();
        let mut parts = parts.ok_or_else(|| refuse("its name is not Unicode".to_owned()))?;
        parts.reverse();
        let name = parts
            .join("/")
            .parse()
            .map_err(|_| refuse("on Windows this name would leave the package".to_owned()))?;
        listing.push((name, entry.into_path(), size));
    }
    if listing.is_empty() {
        Err(PackageError::new(
            folder,
            "expected a folder with files in it",
        ))
    } else {
        Ok(listing)
    }
}
