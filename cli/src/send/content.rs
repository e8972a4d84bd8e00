//! The options that say what `send` sends.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use qwenwork_hooks::{
    Event, EventName, JsonObject, Request,
    client::{PackageError, Packed, User},
};

use crate::{
    diagnose::{self, Severity},
    source::Source,
};

#[derive(Args)]
#[group(multiple = false)]
pub struct Content {
    /// The request [default: a harmless sample]
    #[arg(long, value_name = "FILE")]
    pub body: Option<PathBuf>,
    /// The folder of a skill or an expert suite
    #[arg(long, value_name = "DIR")]
    pub package: Option<PathBuf>,
    /// An MCP server's configuration. It is sent without its credentials
    #[arg(long, value_name = "FILE")]
    pub connector: Option<PathBuf>,
}

/// A bad package is an outcome that the desktop client has too, and no mistake in the command.
type Packing = Result<Packed<Request>, PackageError>;

impl Content {
    pub fn request(&self, event: EventName) -> Result<Packing> {
        let user = User::new("sample-user");
        if let Some(folder) = &self.package {
            ensure!(folder.is_dir(), "{} is no folder", folder.display());
            return match event {
                EventName::SkillAdded => untyped_package(user.skill(folder)),
                EventName::ExpertSuiteAdded => untyped_package(user.expert_suite(folder)),
                other => bail!("{other} has no package"),
            };
        }
        let request = if let Some(path) = &self.connector {
            ensure!(
                event == EventName::ConnectorAdded,
                "{event} has no connector"
            );
            let (name, config) = connector(path)?;
            untyped(&user.connector(&name, &config))?
        } else if let Some(path) = &self.body {
            diagnose::request(&Source::read(path)?, Some(event), Severity::Warning).usable()?
        } else {
            Request::sample(event)
        };
        Ok(Ok(Packed {
            request,
            warnings: Vec::new(),
        }))
    }
}

fn untyped_package<E: Event>(packing: Result<Packed<E>, PackageError>) -> Result<Packing> {
    Ok(match packing {
        Ok(Packed { request, warnings }) => Ok(Packed {
            request: untyped(&request)?,
            warnings,
        }),
        Err(error) => Err(error),
    })
}

fn untyped(request: &impl Event) -> Result<Request> {
    Ok(Request::from_bytes(request.to_json().as_bytes().clone())?)
}

/// The file is one server's configuration, which takes the file's name, or has it under `mcpServers`.
fn connector(path: &Path) -> Result<(String, JsonObject)> {
    let json = diagnose::json(&Source::read(path)?).usable()?;
    let file = JsonObject::try_from(json).context("--connector")?;
    let Some(servers) = file
        .get::<JsonObject>("mcpServers")
        .context("--connector")?
    else {
        return Ok((
            path.file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            file,
        ));
    };
    match <[_; 1]>::try_from(servers.members()) {
        Ok([(name, config)]) => Ok((name, config.try_into().context("--connector")?)),
        Err(all) => bail!(
            "--connector takes one server, and mcpServers has {}",
            all.len()
        ),
    }
}
