//! Builds the requests with which a user adds a skill, an expert suite or a connector.
//!
//! The vendor gives no byte layout for digests and request ids. Ours are stable, but are not theirs.

use std::path::Path;

use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::{PackageError, package::snapshot, redact::redact};
use crate::{
    Event, Json, JsonObject,
    events::{
        AdditionSource, Connector, ConnectorAdded, ConnectorKind, ExpertSuite, ExpertSuiteAdded,
        Skill, SkillAdded, SnapshotFile,
    },
    protocol::{MANIFEST_FILES, SKILL_FILE},
    validate::Validator,
};

/// Who adds something, and from where.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct User {
    /// The request's `user_id`.
    pub id: String,
    /// The request's `app_version`. By default it names this crate.
    pub app_version: String,
    /// The request's `source`. By default it is a local import.
    pub source: AdditionSource,
}

/// A request that was made from a folder.
#[derive(Debug, Clone, PartialEq)]
pub struct Packed<E> {
    /// The request.
    pub request: E,
    /// What had to be guessed.
    pub warnings: Vec<String>,
}

#[derive(Debug, Default, Deserialize)]
struct FrontMatter {
    name: Option<String>,
    version: Option<String>,
}

impl User {
    /// The user with this id.
    pub fn new(id: impl Into<String>) -> Self {
        let app_version =
            concat!(env!("CARGO_PKG_NAME"), "/", env!("CARGO_PKG_VERSION")).to_owned();
        Self {
            id: id.into(),
            app_version,
            source: AdditionSource::LocalImport,
        }
    }

    /// Packs a skill. Its name and version come from the front matter of its top `SKILL.md`.
    pub fn skill(&self, folder: impl AsRef<Path>) -> Result<Packed<SkillAdded>, PackageError> {
        let (folder, mut warnings) = (folder.as_ref(), Vec::new());
        let files = snapshot(folder)?;
        let (name, version) = match front_matter(&files) {
            Ok(FrontMatter { name, version }) => (
                name.ok_or_else(|| format!("{SKILL_FILE} declares no name")),
                version,
            ),
            Err(problem) => (Err(problem), None),
        };
        let digest = digest_of_files(&files);
        let skill = Skill {
            version,
            ..Skill::new(name_or_folder(name, folder, &mut warnings), files)
        };
        let request = SkillAdded::new(
            self.request_id::<SkillAdded>(&digest),
            &self.id,
            self.source.clone(),
            digest,
            skill,
        );
        Ok(Packed {
            request: SkillAdded {
                app_version: Some(self.app_version.clone()),
                ..request
            },
            warnings,
        })
    }

    /// Packs an expert suite. Its name and version come from its manifest.
    pub fn expert_suite(
        &self,
        folder: impl AsRef<Path>,
    ) -> Result<Packed<ExpertSuiteAdded>, PackageError> {
        let (folder, mut warnings) = (folder.as_ref(), Vec::new());
        let files = snapshot(folder)?;
        let manifest = manifest(folder, &files)?;
        let text_at = |pointer| {
            manifest
                .pointer(pointer)
                .filter(|value| !value.is_null())
                .map(|value| value.to_plain_text())
        };
        let name = text_at("/name").ok_or_else(|| "the manifest declares no name".to_owned());
        let (name, version) = (
            name_or_folder(name, folder, &mut warnings),
            text_at("/version"),
        );
        let digest = digest_of_files(&files);
        let suite = ExpertSuite {
            version,
            ..ExpertSuite::new(name, manifest, files)
        };
        let id = self.request_id::<ExpertSuiteAdded>(&digest);
        let request = ExpertSuiteAdded::new(id, &self.id, self.source.clone(), digest, suite);
        Ok(Packed {
            request: ExpertSuiteAdded {
                app_version: Some(self.app_version.clone()),
                ..request
            },
            warnings,
        })
    }

    /// Makes the request for an MCP server with this configuration. The digest is taken first, and
    /// then the credentials that can be recognized are hidden and listed in `redacted_fields`.
    pub fn connector(&self, name: &str, config: &JsonObject) -> ConnectorAdded {
        let digest = digest([name.as_bytes(), digest_of_json(config).as_bytes()]);
        let (config, redacted_fields) = redact(config);
        let connector = Connector::new(name, ConnectorKind::Mcp, config, redacted_fields);
        let id = self.request_id::<ConnectorAdded>(&digest);
        let request = ConnectorAdded::new(id, &self.id, self.source.clone(), digest, connector);
        ConnectorAdded {
            app_version: Some(self.app_version.clone()),
            ..request
        }
    }

    fn request_id<E: Event>(&self, content_digest: &str) -> String {
        digest(
            [
                &self.id,
                E::NAME.as_str(),
                self.source.as_str(),
                content_digest,
            ]
            .map(str::as_bytes),
        )
    }
}

fn front_matter(files: &[SnapshotFile]) -> Result<FrontMatter, String> {
    let candidates = files
        .iter()
        .filter(|file| file.path.rsplit('/').next() == Some(SKILL_FILE));
    let file = candidates.min_by_key(|file| file.path.matches('/').count());
    let file = file.ok_or_else(|| format!("there is no {SKILL_FILE}"))?;
    let text = file.text_lossy();
    let mut lines = text.trim_start().lines();
    if lines.next().map(str::trim_end) != Some("---") {
        return Ok(FrontMatter::default());
    }
    let yaml = lines
        .take_while(|line| line.trim_end() != "---")
        .collect::<Vec<_>>()
        .join("\n");
    let matter: Result<Option<FrontMatter>, _> = serde_saphyr::from_str(&yaml);
    matter
        .map(Option::unwrap_or_default)
        .map_err(|_| format!("the front matter of {} is not valid YAML", file.path))
}

fn manifest(folder: &Path, files: &[SnapshotFile]) -> Result<JsonObject, PackageError> {
    let file = MANIFEST_FILES
        .iter()
        .find_map(|path| files.iter().find(|file| file.path == *path));
    let file = file.ok_or_else(|| {
        PackageError::new(folder, format!("it has no {}", MANIFEST_FILES.join(" or ")))
    })?;
    let refuse =
        |problem: &dyn ToString| PackageError::new(folder.join(&*file.path), problem.to_string());
    let text = file.text().map_err(|error| refuse(&error))?.into_owned();
    let json = Validator::json()
        .check(text)
        .map_err(|violations| refuse(&violations))?;
    json.try_into().map_err(|error| refuse(&error))
}

fn name_or_folder(
    name: Result<String, String>,
    folder: &Path,
    warnings: &mut Vec<String>,
) -> String {
    name.unwrap_or_else(|problem| {
        warnings.push(format!("{problem}, so the folder's name is used"));
        // `.` has no name of its own.
        let resolved = folder.canonicalize().unwrap_or_default();
        folder
            .file_name()
            .or(resolved.file_name())
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    })
}

fn digest_of_files(files: &[SnapshotFile]) -> String {
    digest(
        files
            .iter()
            .flat_map(|file| [file.path.as_bytes(), file.bytes()]),
    )
}

/// The order of keys, white space and the spelling of escapes make no difference.
fn digest_of_json(json: &Json) -> String {
    let mut parts = Vec::new();
    if let Ok(object) = JsonObject::try_from(json.clone()) {
        parts.extend(
            object
                .members()
                .iter()
                .map(|(key, value)| format!("{}{key}", digest_of_json(value))),
        );
        parts.sort();
    } else if let Ok(items) = json.decode::<Vec<Json>>() {
        parts.extend(items.iter().map(digest_of_json));
    } else {
        parts.push(json.to_plain_text());
    }
    digest(
        parts
            .iter()
            .map(String::as_bytes)
            .chain([&json.as_bytes()[..1]]),
    )
}

/// Each part goes in with its length, so that no two lists give the same bytes.
fn digest<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let add = |hash: Sha256, part: &[u8]| {
        hash.chain_update((part.len() as u64).to_be_bytes())
            .chain_update(part)
    };
    format!(
        "{:x}",
        parts.into_iter().fold(Sha256::new(), add).finalize()
    )
}
