//! Finds a package's name and version in its own files.

use std::path::Path;

use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};

use super::package::PackageError;
use crate::{
    events::SnapshotFile,
    json::JsonObject,
    protocol::{MANIFEST_FILES, SKILL_FILE},
    validate::Validator,
};

pub(super) struct Identity {
    pub(super) name: String,
    pub(super) version: Option<String>,
    /// What had to be guessed or left out.
    pub(super) warnings: Vec<String>,
}

/// The two fields are read apart, so that a mistake in one does not cost the other.
#[derive(Default, Deserialize)]
struct NameField {
    name: Option<String>,
}

#[derive(Default, Deserialize)]
struct VersionField {
    version: Option<String>,
}

pub(super) fn of_skill(folder: &Path, files: &[SnapshotFile]) -> Identity {
    let yaml = match front_matter(files) {
        Ok(yaml) => yaml,
        Err(problem) => return Identity::of_folder(folder, &problem),
    };
    let mut identity = match read_yaml::<NameField>(&yaml).and_then(|field| field.name) {
        Some(name) => Identity::named(name),
        None => Identity::of_folder(folder, &format!("{SKILL_FILE} declares no name")),
    };
    match read_yaml::<VersionField>(&yaml) {
        Some(field) => identity.version = field.version,
        None => identity.warnings.push(format!(
            "the version in {SKILL_FILE} is not text, so it is left out"
        )),
    }
    identity
}

pub(super) fn of_suite(folder: &Path, manifest: &JsonObject) -> Identity {
    let text_at = |pointer| {
        let value = manifest.find(pointer).filter(|value| !value.is_null())?;
        Some(value.to_plain_text())
    };
    let mut identity = match text_at("/name") {
        Some(name) => Identity::named(name),
        None => Identity::of_folder(folder, "the manifest declares no name"),
    };
    identity.version = text_at("/version");
    identity
}

pub(super) fn manifest(folder: &Path, files: &[SnapshotFile]) -> Result<JsonObject, PackageError> {
    let file_at = |path: &&str| files.iter().find(|file| file.path == *path);
    let Some(file) = MANIFEST_FILES.iter().find_map(file_at) else {
        return Err(PackageError::new(
            folder,
            format!("it has no {}", MANIFEST_FILES.join(" or ")),
        ));
    };
    let refuse =
        |problem: &dyn ToString| PackageError::new(folder.join(&*file.path), problem.to_string());
    let text = file.text().map_err(|error| refuse(&error))?.into_owned();
    let json = Validator::json()
        .check(text)
        .map_err(|violations| refuse(&violations))?;
    json.try_into().map_err(|error| refuse(&error))
}

impl Identity {
    fn named(name: String) -> Self {
        Self {
            name,
            version: None,
            warnings: Vec::new(),
        }
    }

    /// `problem` is why the package's own name cannot be used.
    fn of_folder(folder: &Path, problem: &str) -> Self {
        // `.` has no name of its own.
        let resolved = folder.canonicalize().unwrap_or_default();
        let name = folder
            .file_name()
            .or(resolved.file_name())
            .unwrap_or_default();
        let mut identity = Self::named(name.to_string_lossy().into_owned());
        identity
            .warnings
            .push(format!("{problem}, so the folder's name is used"));
        identity
    }
}

/// The YAML at the top of the outermost skill file. It is empty if that file has none.
fn front_matter(files: &[SnapshotFile]) -> Result<String, String> {
    let candidates = files
        .iter()
        .filter(|file| file.path.rsplit('/').next() == Some(SKILL_FILE));
    let Some(file) = candidates.min_by_key(|file| file.path.matches('/').count()) else {
        return Err(format!("there is no {SKILL_FILE}"));
    };
    let text = file.text_lossy();
    let is_fence = |line: &str| line.trim_end() == "---";
    let mut lines = text.trim_start().lines();
    if !lines.next().is_some_and(is_fence) {
        return Ok(String::new());
    }
    let yaml = lines
        .take_while(|line| !is_fence(line))
        .collect::<Vec<_>>()
        .join("\n");
    match read_yaml::<IgnoredAny>(&yaml) {
        Some(_) => Ok(yaml),
        None => Err(format!(
            "the front matter of {} is not valid YAML",
            file.path
        )),
    }
}

/// An empty document gives the default.
fn read_yaml<T: DeserializeOwned + Default>(yaml: &str) -> Option<T> {
    let document: Option<T> = serde_saphyr::from_str(yaml).ok()?;
    Some(document.unwrap_or_default())
}
