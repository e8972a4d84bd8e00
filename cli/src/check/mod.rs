//! `check`: the conformance kit.

mod judge;
mod probes;
mod report;

use std::{collections::BTreeSet, path::PathBuf, time::Instant};

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args};
use futures_util::{StreamExt, stream};
use indicatif::{ProgressBar, ProgressStyle};
use qwenwork_hooks::{
    EventName,
    client::Client,
    config::{Config, Hook, TIMEOUT_HEADER},
    protocol::SYNTHETIC_HEADER,
};
use serde::Serialize;

use self::{
    judge::{Accepted, Finding},
    probes::Probe,
};
use crate::{
    connection::Connection,
    events::{EventParser, chosen_or_all},
    source::Source,
    terminal,
};

/// More would slow a small service down, and its answers are being timed.
const EVENTS_AT_ONCE: usize = 3;

/// Find every way in which a service would lose a block, whatever its policy
#[derive(Args)]
#[command(group(ArgGroup::new("target").required(true)), after_help = "\
Examples:
  qwenwork-hooks check http://127.0.0.1:8080/ --junit report.xml
  qwenwork-hooks check --config hooks.json --event PreToolUse

The requests are harmless. Their ids start with `synthetic-`, and they have the header X-Hook-Synthetic.")]
pub struct Check {
    /// The service. Every event goes to this one URL
    #[arg(group = "target")]
    url: Option<String>,
    /// The console's JSON. Each of its hooks is checked, whatever its matcher
    #[arg(long, group = "target", value_name = "FILE")]
    config: Option<PathBuf>,
    /// Only these events [default: all, or the one that a configured URL ends in]
    #[arg(long = "event", short, value_name = "EVENT", value_delimiter = ',', value_parser = EventParser)]
    events: Vec<EventName>,
    /// The service only records: it may let malformed requests through, and must refuse none
    #[arg(long)]
    audit_only: bool,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    #[command(flatten)]
    connection: Connection,
}

/// One hook, and what is sent to it as one event.
struct Target {
    event: EventName,
    hook: Hook,
    probes: Vec<Probe>,
}

/// One probe, sent to one hook.
#[derive(Debug, Serialize)]
struct Trial {
    event: EventName,
    url: String,
    probe: &'static str,
    millis: u128,
    #[serde(flatten)]
    accepted: Accepted,
    finding: Option<Finding>,
}

impl Check {
    pub async fn run(self, json: bool) -> Result<bool> {
        let client = self.connection.client()?;
        let targets = self.targets()?;
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")?;
        let probe_count: usize = targets.iter().map(|target| target.probes.len()).sum();
        let progress = ProgressBar::new(probe_count as u64).with_style(style);
        let runs = targets
            .into_iter()
            .map(|target| examine(&client, target, self.audit_only, &progress));
        let trials: Vec<Trial> = stream::iter(runs).buffered(EVENTS_AT_ONCE).concat().await;
        progress.finish_and_clear();

        let passed = trials.iter().all(|trial| trial.finding.is_none());
        if json {
            terminal::print_json(&serde_json::json!({ "passed": passed, "trials": trials }));
        } else {
            report::print(&trials);
        }
        if let Some(path) = &self.junit {
            report::write_junit(path, &trials)?;
        }
        Ok(passed)
    }

    fn targets(&self) -> Result<Vec<Target>> {
        let source = self.config.as_deref().map(Source::read).transpose()?;
        let mut targets = Vec::new();
        let mut warnings = BTreeSet::new();
        for event in chosen_or_all(&self.events) {
            let config = match &source {
                Some(source) => self.connection.config_from(source, event)?,
                None => self
                    .connection
                    .config_for_url(self.url.as_deref().unwrap_or_default(), event)?,
            };
            let probes = probes::for_event(event)?;
            for hook in config.groups.into_iter().flat_map(|group| group.hooks) {
                // The console takes a file for each event, and generated ones name it in the URL.
                let is_for_another = named_in_url(&hook).is_some_and(|named| named != event);
                if source.is_some() && self.events.is_empty() && is_for_another {
                    continue;
                }

                // No probe shows a timeout that is too short, since it matters only when a handler is slow.
                for warning in Config::from(hook.clone()).lint(event) {
                    if warning.message.contains(TIMEOUT_HEADER) {
                        warnings.insert(format!("{}: {}", hook.url, warning.message));
                    }
                }
                let hook = hook.with_header(SYNTHETIC_HEADER, "true");
                targets.push(Target {
                    event,
                    hook,
                    probes: probes.clone(),
                });
            }
        }
        ensure!(!targets.is_empty(), "the configuration has no hook");
        for warning in warnings {
            terminal::print_to_stderr(terminal::warning(warning));
        }
        Ok(targets)
    }
}

fn named_in_url(hook: &Hook) -> Option<EventName> {
    EventName::from_path(hook.url.to_string().split('?').next()?)
}

async fn examine(
    client: &Client,
    target: Target,
    only_audits: bool,
    progress: &ProgressBar,
) -> Vec<Trial> {
    let Target {
        event,
        hook,
        probes,
    } = target;
    let mut trials = Vec::new();
    for probe in probes {
        progress.set_message(format!("{event}: {}", probe.name));
        let start = Instant::now();
        let result = client.post(&hook, event, probe.body.clone()).await;
        let elapsed = start.elapsed();
        let verdict = judge::judge(only_audits, event, &probe, &hook, result, elapsed);
        // Waiting out each further probe would tell nothing new.
        let is_hopeless =
            trials.is_empty() && verdict.as_ref().is_err_and(Finding::is_about_reaching_it);

        trials.push(Trial {
            event,
            url: hook.url.to_string(),
            probe: probe.name,
            millis: elapsed.as_millis(),
            finding: verdict.as_ref().err().cloned(),
            accepted: verdict.unwrap_or_default(),
        });
        progress.inc(1);
        if is_hopeless {
            break;
        }
    }
    trials
}
