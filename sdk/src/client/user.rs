//! Builds the requests with which a user adds a skill, an expert suite or a connector.

use std::path::Path;

use super::{
    digest::{digest, digest_of_files, digest_of_json},
    identity::{self, Identity},
    package::{PackageError, snapshot},
    redact::redact,
};
use crate::{
    answer::Event,
    events::{
        AdditionSource, Connector, ConnectorAdded, ConnectorKind, ExpertSuite, ExpertSuiteAdded,
        Skill, SkillAdded,
    },
    json::JsonObject,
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
#[expect(
    clippy::exhaustive_structs,
    reason = "callers take it apart and put it together again"
)]
pub struct Packed<E> {
    /// The request.
    pub request: E,
    /// What had to be guessed.
    pub warnings: Vec<String>,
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
        let files = snapshot(folder.as_ref())?;
        let digest = digest_of_files(&files);
        let Identity {
            name,
            version,
            warnings,
        } = identity::of_skill(folder.as_ref(), &files);
        let mut skill = Skill::new(name, files);
        skill.version = version;

        let id = self.request_id::<SkillAdded>(&digest);
        let mut request = SkillAdded::new(id, &self.id, self.source.clone(), digest, skill);
        request.app_version = Some(self.app_version.clone());
        Ok(Packed { request, warnings })
    }

    /// Packs an expert suite. Its name and version come from its manifest.
    pub fn expert_suite(
        &self,
        folder: impl AsRef<Path>,
    ) -> Result<Packed<ExpertSuiteAdded>, PackageError> {
        let files = snapshot(folder.as_ref())?;
        let digest = digest_of_files(&files);
        let manifest = identity::manifest(folder.as_ref(), &files)?;
        let Identity {
            name,
            version,
            warnings,
        } = identity::of_suite(folder.as_ref(), &manifest);
        let mut suite = ExpertSuite::new(name, manifest, files);
        suite.version = version;

        let id = self.request_id::<ExpertSuiteAdded>(&digest);
        let mut request = ExpertSuiteAdded::new(id, &self.id, self.source.clone(), digest, suite);
        request.app_version = Some(self.app_version.clone());
        Ok(Packed { request, warnings })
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
