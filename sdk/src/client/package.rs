//! Reads a folder into a snapshot, within the client's limits.

use std::{
    fmt,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use crate::{
    events::SnapshotFile,
    protocol::{MAX_SNAPSHOT_BYTES, MAX_SNAPSHOT_FILES},
    values::PackagePath,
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

/// A file that is to be packed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ListedFile {
    name: PackagePath,
    path: PathBuf,
    size: u64,
}

/// Every file under `folder`, in the order of their paths.
pub(super) fn snapshot(folder: &Path) -> Result<Vec<SnapshotFile>, PackageError> {
    let mut listing = list(folder)?;
    listing.sort();
    listing.into_iter().map(read).collect()
}

fn read(ListedFile { name, path, size }: ListedFile) -> Result<SnapshotFile, PackageError> {
    // One byte more than was listed shows a file that has grown since.
    let mut content = Vec::with_capacity(size as usize + 1);
    File::open(&path)
        .and_then(|file| file.take(size + 1).read_to_end(&mut content))
        .map_err(|error| PackageError::new(&path, error))?;
    if content.len() as u64 != size {
        return Err(PackageError::new(
            path,
            "it changed while it was being read",
        ));
    }
    Ok(SnapshotFile::new(name, content))
}

/// Finds every fault that shows without opening a file.
fn list(folder: &Path) -> Result<Vec<ListedFile>, PackageError> {
    let unreadable = |error: walkdir::Error| {
        let path = error.path().unwrap_or(folder);
        match error.io_error() {
            Some(cause) => PackageError::new(path, cause),
            None => PackageError::new(path, &error),
        }
    };
    let mut listing = Vec::new();
    let mut total_bytes = 0;
    for entry in WalkDir::new(folder).min_depth(1) {
        let entry = entry.map_err(unreadable)?;
        if entry.file_type().is_dir() {
            continue;
        }
        let refuse = |problem: &str| PackageError::new(entry.path(), problem);
        let name = name_in_package(&entry).map_err(refuse)?;
        let size = entry.metadata().map_err(unreadable)?.len();
        total_bytes += size;
        if total_bytes > MAX_SNAPSHOT_BYTES {
            let limit = MAX_SNAPSHOT_BYTES >> 20;
            return Err(refuse(&format!(
                "with this file the package is over {limit} MiB"
            )));
        }
        if listing.len() == MAX_SNAPSHOT_FILES {
            return Err(refuse(&format!(
                "with this file the package has over {MAX_SNAPSHOT_FILES} files"
            )));
        }
        listing.push(ListedFile {
            name,
            path: entry.into_path(),
            size,
        });
    }
    if listing.is_empty() {
        return Err(PackageError::new(
            folder,
            "expected a folder with files in it",
        ));
    }
    Ok(listing)
}

/// The error says why a package cannot hold this entry.
fn name_in_package(entry: &DirEntry) -> Result<PackagePath, &'static str> {
    if entry.file_type().is_symlink() {
        return Err("a package may hold no symbolic link");
    }
    if !entry.file_type().is_file() {
        return Err("a package may hold only regular files");
    }
    let mut parts = Vec::new();
    for part in entry.path().iter().rev().take(entry.depth()) {
        parts.insert(0, part.to_str().ok_or("its name is not Unicode")?);
    }
    parts
        .join("/")
        .parse()
        .map_err(|_| "on Windows this name would leave the package")
}
