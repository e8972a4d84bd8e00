//! `send`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{
    ArgGroup, Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use qwenwork_hooks::{
    Event, EventName, Json, JsonObject, Outcome, Request,
    client::{Dispatch, Dispatcher, HookStatus, PackageError, Packed, User},
    validate::{Fault, Validator, Violation},
};

use crate::{
    connection::Connection,
    diagnose::{self, Severity},
    events::EventParser,
    source::Source,
    terminal::{self, BAD, BOLD, GOOD, NOTE, excerpt, inert},
};

/// Send one event as the desktop client would, and say what becomes of it
#[derive(Args)]
#[command(group(ArgGroup::new("target").required(true)), after_help = "\
Examples:
  qwenwork-hooks send PreToolUse --url http://127.0.0.1:8080/ --set '/tool_input/command=rm -rf x' --expect block
  qwenwork-hooks send SkillAdded --config hooks.json --package ./my-skill --bearer-env HOOK_TOKEN")]
pub struct Send {
    /// The event
    #[arg(value_parser = EventParser)]
    event: EventName,
    /// The service
    #[arg(long, group = "target")]
    url: Option<String>,
    /// The console's JSON for this event
    #[arg(long, group = "target", value_name = "FILE")]
    config: Option<PathBuf>,
    /// The request [default: a harmless sample]
    #[arg(long, group = "content", value_name = "FILE")]
    body: Option<PathBuf>,
    /// The folder of a skill or an expert suite
    #[arg(long, group = "content", value_name = "DIR")]
    package: Option<PathBuf>,
    /// An MCP server's configuration. It is sent without its credentials
    #[arg(long, group = "content", value_name = "FILE")]
    connector: Option<PathBuf>,
    /// Set a field. VALUE is text, unless the field holds something else or you write POINTER:=JSON
    #[arg(long, value_name = "POINTER=VALUE")]
    set: Vec<String>,
    /// Exit with 1 after any other outcome
    #[arg(long, value_name = "OUTCOME", value_parser = outcome())]
    expect: Option<Outcome>,
    #[command(flatten)]
    connection: Connection,
}

impl Send {
    pub async fn run(self, json: bool) -> Result<bool> {
        let config = match (&self.url, &self.config) {
            (_, Some(path)) => self
                .connection
                .config_from(&Source::read(path)?, self.event)?,
            (url, None) => self
                .connection
                .config_for_url(url.as_deref().unwrap_or_default(), self.event)?,
        };
        let lint: Vec<_> = config
            .lint(self.event)
            .iter()
            .map(ToString::to_string)
            .collect();
        let dispatcher = Dispatcher::new(self.connection.client()?).configure(self.event, config);
        let mut result = match self.content()? {
            Ok(Packed { request, warnings }) => {
                let (request, typos) = self.with_overrides(request)?;
                let mut result = dispatcher.dispatch_any(&request).await;
                result.warnings.extend(warnings.into_iter().chain(typos));
                result
            }
            Err(error) => Dispatch::aborted(self.event, error.to_string()),
        };
        let unsaid: Vec<_> = lint
            .into_iter()
            .filter(|warning| !result.warnings.contains(warning))
            .collect();
        result.warnings.extend(unsaid);
        if json {
            terminal::print_json(&result)
        } else {
            print(&result)
        }
        let missed = self.expect.filter(|&expected| expected != result.outcome);
        Ok(missed
            .inspect(|expected| {
                terminal::error(format_args!("expected {expected}, not {}", result.outcome))
            })
            .is_none())
    }

    /// The inner error is a bad package, which is an outcome and no mistake in the command.
    fn content(&self) -> Result<Result<Packed<Request>, PackageError>> {
        let user = User::new("sample-user");
        let request = if let Some(folder) = &self.package {
            ensure!(folder.is_dir(), "{} is no folder", folder.display());
            return match self.event {
                EventName::SkillAdded => erase(user.skill(folder)),
                EventName::ExpertSuiteAdded => erase(user.expert_suite(folder)),
                other => bail!("{other} has no package"),
            };
        } else if let Some(path) = &self.connector {
            ensure!(
                self.event == EventName::ConnectorAdded,
                "{} has no connector",
                self.event
            );
            let (name, config) = connector(path)?;
            untyped(&user.connector(&name, &config))?
        } else if let Some(path) = &self.body {
            self.checked(&Source::read(path)?)?
        } else {
            Request::sample(self.event)
        };
        Ok(Ok(Packed {
            request,
            warnings: Vec::new(),
        }))
    }

    /// Also warns of each field that `--set` made up, since a typo would test the sample instead.
    fn with_overrides(&self, request: Request) -> Result<(Request, Vec<String>)> {
        if self.set.is_empty() {
            return Ok((request, Vec::new()));
        }
        let body = self
            .set
            .iter()
            .try_fold(request.body.clone(), |body, setting| set(&body, setting))?;
        let violations = Validator::strict_request(self.event)
            .schema_only()
            .check(body.as_bytes().clone())
            .err();
        let made_up = violations.into_iter().flatten().filter(|violation| {
            violation.fault == Fault::UnknownField
                && request.body.pointer(&violation.pointer).is_none()
        });
        let warnings = made_up.map(
            |Violation {
                 pointer,
                 suggestion,
                 ..
             }| {
                format!(
                    "--set {pointer}: {} has no such field. {}",
                    self.event,
                    suggestion.unwrap_or_default()
                )
            },
        );
        Ok((
            self.checked(&Source::new(
                "the request after --set",
                body.as_bytes().clone(),
            ))?,
            warnings.collect(),
        ))
    }

    fn checked(&self, source: &Source) -> Result<Request> {
        diagnose::usable(diagnose::request(
            source,
            Some(self.event),
            Severity::Warning,
        ))
    }
}

fn outcome() -> impl TypedValueParser<Value = Outcome> {
    let find = |name: String| {
        Outcome::ALL
            .into_iter()
            .find(|outcome| outcome.as_str() == name)
            .unwrap_or_default()
    };
    PossibleValuesParser::new(Outcome::ALL.map(Outcome::as_str)).map(find)
}

fn erase<E: Event>(
    packed: Result<Packed<E>, PackageError>,
) -> Result<Result<Packed<Request>, PackageError>> {
    Ok(match packed {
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
    let file: JsonObject = diagnose::usable(diagnose::json(&Source::read(path)?))?
        .try_into()
        .context("--connector")?;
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

fn set(body: &Json, setting: &str) -> Result<Json> {
    let (target, text) = setting
        .split_once('=')
        .context("--set takes POINTER=VALUE, such as /tool_input/command=ls")?;
    // Git Bash rewrites an argument that starts with a slash, so the slash may be left out.
    let pointer = format!("/{}", target.trim_start_matches('/').trim_end_matches(':'));
    let is_json = target.ends_with(':')
        || body
            .pointer(&pointer)
            .is_some_and(|old| old.parse::<String>().is_err());
    let value = if is_json {
        text.parse()
            .with_context(|| format!("--set {pointer} takes JSON"))?
    } else {
        Json::from(text)
    };
    body.with(&pointer, &value).context("--set")
}

fn print(result: &Dispatch) {
    let style = match result.outcome {
        Outcome::Proceed | Outcome::Allow
            if result
                .hooks
                .iter()
                .all(|hook| hook.status == HookStatus::Answered) =>
        {
            GOOD
        }
        Outcome::Proceed | Outcome::Allow | Outcome::Ask => NOTE,
        _ => BAD,
    };
    terminal::print(format_args!(
        "{style}{}{style:#}: {}",
        result.outcome,
        result.outcome.describe(result.event)
    ));
    let changes = result.changes();
    let input = changes.tool_input.as_ref().map(ToString::to_string);
    let details = [
        ("reason", &result.reason),
        ("prompt", &changes.prompt),
        ("arguments", &input),
        ("output", &changes.tool_output),
    ];
    let details = details
        .into_iter()
        .filter_map(|(name, text)| Some((name, text.as_ref()?)));
    for (name, text) in details.chain(changes.context.iter().map(|text| ("context", text))) {
        terminal::print(format_args!(
            "  {BOLD}{name}{BOLD:#}: {}",
            excerpt(text, 2000)
        ));
    }
    for hook in &result.hooks {
        let (url, millis) = (inert(&hook.url), hook.elapsed.as_millis());
        terminal::print(format_args!(
            "{url}  {BOLD}{}{BOLD:#}  {millis} ms  {}",
            hook.status.as_str(),
            inert(&hook.detail)
        ));
        if let Some(reply) = hook
            .reply
            .as_ref()
            .filter(|reply| hook.status != HookStatus::Answered && !reply.is_empty())
        {
            terminal::print(format_args!("  it sent: {}", excerpt(reply, 300)));
        }
    }
    result
        .warnings
        .iter()
        .for_each(|warning| terminal::print(terminal::warning(warning)));
}
