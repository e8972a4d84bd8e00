//! The options with which commands reach a service.

use std::{
    env,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use clap::Args;
use qwenwork_hooks::{
    EventName,
    client::Client,
    config::{Config, Hook},
    validate::Violation,
};

use crate::{diagnose, source::Source};

#[derive(Args)]
pub struct HeaderOptions {
    /// Add a header
    #[arg(long, short = 'H', value_name = "NAME: VALUE")]
    header: Vec<String>,
    /// Add a header whose value is in an environment variable
    #[arg(long, value_name = "NAME=VARIABLE")]
    header_env: Vec<String>,
    /// Add a bearer token that is in an environment variable
    #[arg(long, value_name = "VARIABLE")]
    bearer_env: Option<String>,
}

#[derive(Args)]
pub struct Connection {
    #[command(flatten)]
    headers: HeaderOptions,
    /// How long to wait for each reply [default: as configured, or as `events` suggests]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Also trust the certificates in this PEM file
    #[arg(long, value_name = "FILE")]
    ca: Option<PathBuf>,
}

impl HeaderOptions {
    /// No error repeats what was typed, which may be a secret in the wrong place.
    pub fn add_to(&self, mut hook: Hook) -> Result<Hook> {
        let variable = |name: &str| {
            env::var(name).map_err(|_| {
                anyhow!("the variable for a header is not set; give its name, without $")
            })
        };
        for text in &self.header {
            let (name, value) = text
                .split_once(':')
                .context("--header takes 'NAME: VALUE'")?;
            hook = hook.with_header(name.trim(), value.trim());
        }
        for text in &self.header_env {
            let (name, source) = text
                .split_once('=')
                .context("--header-env takes NAME=VARIABLE")?;
            hook = hook.with_header(name.trim(), variable(source)?.trim());
        }
        if let Some(source) = &self.bearer_env {
            hook = hook.with_header(
                "Authorization",
                format!("Bearer {}", variable(source)?.trim()),
            );
        }
        Config::from_bytes(Config::from(hook.clone()).to_json()).map_err(|violations| {
            let Violation {
                pointer,
                expected,
                suggestion,
                ..
            } = &violations[0];
            let subject = if pointer.ends_with("/url") {
                "the URL"
            } else {
                "a header"
            };
            anyhow!(
                "{subject} is unusable: expected {expected}. {}",
                suggestion.as_deref().unwrap_or_default()
            )
        })?;
        Ok(hook)
    }
}

impl Connection {
    pub fn client(&self) -> Result<Client> {
        client(self.ca.as_deref())
    }

    pub fn hook_for_url(&self, url: &str, event: EventName) -> Result<Hook> {
        let timeout = self.timeout.unwrap_or(event.info().suggested_timeout);
        self.headers
            .add_to(Hook::new(url).with_announced_timeout(timeout))
    }

    pub fn config_for_url(&self, url: &str, event: EventName) -> Result<Config> {
        Ok(self.hook_for_url(url, event)?.into())
    }

    pub fn config_from(&self, source: &Source, event: EventName) -> Result<Config> {
        let mut config = diagnose::config(source, event).usable()?;
        for hook in config.groups.iter_mut().flat_map(|group| &mut group.hooks) {
            let timed = match self.timeout {
                Some(timeout) => hook.clone().with_announced_timeout(timeout),
                None => hook.clone(),
            };
            *hook = self.headers.add_to(timed)?;
        }
        Ok(config)
    }
}

pub fn client(ca: Option<&Path>) -> Result<Client> {
    let Some(path) = ca else {
        return Ok(Client::new());
    };
    Client::with_company_ca(&Source::read(path)?.text).with_context(|| path.display().to_string())
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("expected a number of seconds above 0")
}
