//! `events`, `schema`, `example` and `config`: the spec, at the command line.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use qwenwork_hooks::{
    EventName, Json,
    config::{Config, Hook},
};
use serde_json::{Value, json};

use crate::{
    connection::HeaderOptions,
    events::{EventParser, chosen_or_all},
    terminal::{self, BOLD},
};

const SCHEMAS: &str = include_str!("generated/schemas.json");

/// Print a JSON Schema
#[derive(Args)]
#[command(
    after_help = "Examples:\n  qwenwork-hooks schema PreToolUse response\n  qwenwork-hooks schema config"
)]
pub struct Schema {
    /// An event, or `config`
    #[arg(value_name = "EVENT")]
    subject: String,
    /// Which of the event's schemas
    #[arg(default_value = "request")]
    kind: Kind,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Request,
    Strict,
    Response,
}

/// Print a sample request, or one of its answers
#[derive(Args)]
#[command(
    after_help = "Examples:\n  qwenwork-hooks example PreToolUse > call.json\n  qwenwork-hooks example PreToolUse deny"
)]
pub struct Example {
    /// The event
    #[arg(value_parser = EventParser)]
    event: EventName,
    /// An answer, as `events` lists them
    answer: Option<String>,
}

/// Print the JSON to paste into the console. Each event gets its own path under URL
#[derive(Args)]
#[command(
    after_help = "Example:\n  qwenwork-hooks config https://policy.example.com --event PreToolUse --bearer-env HOOK_TOKEN"
)]
pub struct Configure {
    /// Where the service or its gate is reached
    url: String,
    /// Only these events [default: all]
    #[arg(long = "event", short, value_name = "EVENT", value_delimiter = ',', value_parser = EventParser)]
    events: Vec<EventName>,
    #[command(flatten)]
    headers: HeaderOptions,
}

pub fn events(json: bool) {
    let infos = EventName::ALL.iter().map(|event| event.info());
    let answers = |info: &qwenwork_hooks::EventInfo| {
        info.answers
            .iter()
            .map(|(name, _)| *name)
            .collect::<Vec<_>>()
    };
    if json {
        let rows = infos.map(|info| {
            json!({
                "name": info.name, "slug": info.slug, "family": info.family, "description": info.description,
                "matcher": info.matcher, "fails_closed": info.fails_closed(), "answers": answers(info),
                "default_timeout": info.default_timeout.as_secs(), "suggested_timeout": info.suggested_timeout.as_secs(),
            })
        });
        return terminal::print_json(&rows.collect::<Vec<_>>());
    }
    let rows = infos.map(|info| {
        let (timeout, failure) = (
            format!("{} s", info.suggested_timeout.as_secs()),
            if info.fails_closed() {
                "refused"
            } else {
                "goes on"
            },
        );
        [
            info.name,
            info.matcher.unwrap_or("-"),
            &timeout,
            failure,
            &answers(info).join(" "),
        ]
        .map(str::to_owned)
    });
    terminal::print(terminal::table(
        ["Event", "Matcher tests", "Timeout", "On failure", "Answers"],
        rows,
    ));
}

/// The published schema with this stem, such as `Stop.request`.
pub fn schema(stem: &str) -> Result<Value> {
    Ok(Json::from_bytes(SCHEMAS)?
        .pointer(&format!("/{stem}"))
        .context("there is no such schema")?
        .parse()?)
}

pub fn print_configs(configs: &BTreeMap<EventName, Config>, json: bool) {
    match configs.first_key_value() {
        Some((_, only)) if configs.len() == 1 => terminal::print_json(only),
        _ if json => terminal::print_json(configs),
        _ => {
            for (event, config) in configs {
                terminal::print(format_args!("{BOLD}{event}{BOLD:#}"));
                terminal::print_json(config);
            }
        }
    }
}

impl Schema {
    pub fn run(self) -> Result<()> {
        let kind = match self.kind {
            Kind::Request => "request",
            Kind::Strict => "request.strict",
            Kind::Response => "response",
        };
        let stem = if self.subject == "config" {
            self.subject
        } else {
            format!("{}.{kind}", self.subject.parse::<EventName>()?)
        };
        terminal::print_json(&schema(&stem)?);
        Ok(())
    }
}

impl Example {
    pub fn run(self) -> Result<()> {
        let info = self.event.info();
        let text = match self.answer {
            None => info.sample,
            Some(wanted) => {
                let names = || {
                    info.answers
                        .iter()
                        .map(|(name, _)| *name)
                        .collect::<Vec<_>>()
                        .join(", ")
                };
                let found = info.answers.iter().find(|(name, _)| *name == wanted);
                found
                    .with_context(|| format!("the answers to {} are {}", self.event, names()))?
                    .1
            }
        };
        terminal::print_json(&serde_json::from_str::<Value>(text)?);
        Ok(())
    }
}

impl Configure {
    pub fn run(self, json: bool) -> Result<()> {
        let config = |event| {
            Ok((
                event,
                Config::from(self.headers.add_to(Hook::for_service(&self.url, event))?),
            ))
        };
        let configs: BTreeMap<_, _> = chosen_or_all(&self.events)
            .into_iter()
            .map(config)
            .collect::<Result<_>>()?;
        for warning in configs
            .iter()
            .take(1)
            .flat_map(|(event, config)| config.lint(*event))
        {
            terminal::print_aside(terminal::warning(warning.message));
        }
        print_configs(&configs, json);
        Ok(())
    }
}
