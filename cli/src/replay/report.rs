//! What a replay found, in a bounded amount of memory.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use serde::Serialize;
use serde_json::{Value, json};

use super::{difference::Difference, queue::Queued, skipped::Skipped};
use crate::{
    recorded::{Content, Identity, start_of},
    terminal::{self, BAD, BOLD, GOOD, counted, excerpt, printable},
    verdict::Response,
};

/// Past this many groups, rules that are not listed yet share one name.
const MAX_GROUPS: usize = 1000;

pub struct Report {
    pub calls: u64,
    verdicts: u64,
    first_failure: Option<String>,
    groups: BTreeMap<Difference, Group>,
    max_examples: usize,
    shows_content: bool,
}

#[derive(Default)]
struct Group {
    count: u64,
    /// The earliest calls, by their number, so that each run gives the same ones.
    examples: BTreeMap<u64, Example>,
}

#[derive(Serialize)]
struct Example {
    #[serde(flatten)]
    identity: Identity,
    #[serde(flatten)]
    content: Option<Content>,
    #[serde(skip_serializing_if = "Option::is_none")]
    now: Option<String>,
}

impl Report {
    pub fn new(max_examples: usize, shows_content: bool) -> Self {
        Self {
            calls: 0,
            verdicts: 0,
            first_failure: None,
            groups: BTreeMap::new(),
            max_examples,
            shows_content,
        }
    }

    pub fn add(&mut self, queued: Queued, response: Response) {
        self.calls += 1;
        match &response {
            Response::Failure(cause) | Response::NoReply(cause) => {
                // A call that fails as it did before says nothing against the service.
                if queued.call.failure.is_none() || matches!(response, Response::NoReply(_)) {
                    self.first_failure.get_or_insert_with(|| cause.clone());
                }
            }
            Response::Verdict(_) | Response::EvaluatedOnly => self.verdicts += 1,
        }
        let Some(mut difference) = Difference::of(&queued.call, queued.event, &response) else {
            return;
        };
        if self.groups.len() >= MAX_GROUPS && !self.groups.contains_key(&difference) {
            difference.rule = Some("(other)".to_owned());
        }
        let example = Example {
            content: self.shows_content.then(|| queued.call.content()),
            now: self.shows_content.then(|| in_words(&response)).flatten(),
            identity: queued.call.identity,
        };
        let group = self.groups.entry(difference).or_default();
        group.count += 1;
        group.examples.insert(queued.number, example);
        if group.examples.len() > self.max_examples {
            group.examples.pop_last();
        }
    }

    /// A service that fails every call, as with a wrong token, has not shown its policy.
    pub fn ensure_some_verdict(&self) -> Result<()> {
        match &self.first_failure {
            Some(cause) if self.verdicts == 0 => {
                bail!("no call got a verdict, and the first failure was: {cause}")
            }
            _ => Ok(()),
        }
    }

    pub fn changed(&self) -> u64 {
        let changes = self
            .groups
            .iter()
            .filter(|(difference, _)| difference.kind.is_change());
        changes.map(|(_, group)| group.count).sum()
    }

    pub fn to_json(&self, skipped: &Skipped) -> Value {
        let mut changes = Vec::new();
        let mut failures = Vec::new();
        for (difference, group) in &self.groups {
            let mut entry = json!(difference);
            entry["count"] = json!(group.count);
            entry["examples"] = json!(group.examples.values().collect::<Vec<_>>());
            let list = if difference.kind.is_failure() {
                &mut failures
            } else {
                &mut changes
            };
            list.push(entry);
        }
        json!({
            "calls": self.calls,
            "changed": self.changed(),
            "changes": changes,
            "failures": failures,
            "skipped": skipped.counts,
        })
    }

    pub fn print(&self, skipped: &Skipped) {
        let groups: Vec<_> = self.groups.iter().collect();
        for of_kind in groups.chunk_by(|(one, _), (other, _)| one.kind == other.kind) {
            let heading = of_kind[0].0.kind.heading();
            let count: u64 = of_kind.iter().map(|(_, group)| group.count).sum();
            terminal::print(format_args!("{BOLD}{heading}{BOLD:#}: {count}"));
            for (difference, group) in of_kind {
                group.print(difference);
            }
            terminal::print("");
        }
        let calls = counted(self.calls, "call");
        let skipped = skipped.in_brackets();
        match self.changed() {
            0 => terminal::print(format_args!("{GOOD}No change{GOOD:#} in {calls}{skipped}.")),
            changed => terminal::print(format_args!(
                "{BAD}Changed{BAD:#}: {changed} of {calls}{skipped}."
            )),
        }
    }
}

impl Group {
    fn print(&self, difference: &Difference) {
        let Difference {
            event,
            before,
            after,
            ..
        } = difference;
        let rule = difference.rule.as_deref().unwrap_or("(no rule)");
        let calls = counted(self.count, "call");
        terminal::print(printable(format_args!(
            "  {rule}: {calls} of {event}, from {before} to {after}"
        )));
        for example in self.examples.values() {
            terminal::print(format_args!("    {}", example.identity));
            if let Some(content) = &example.content {
                content.print("      ");
            }
            if let Some(now) = &example.now {
                terminal::print(format_args!("      now: {}", excerpt(now, 2000)));
            }
        }
    }
}

/// The texts of a verdict, which may quote the request.
fn in_words(response: &Response) -> Option<String> {
    let Response::Verdict(verdict) = response else {
        return None;
    };
    let mut words = verdict.word().to_owned();
    let texts = [
        ("reason", &verdict.reason),
        ("rewritten", &verdict.rewritten),
        ("context", &verdict.context),
    ];
    for (name, text) in texts {
        if let Some(text) = text {
            words += &format!("; {name}: {}", start_of(text.as_bytes()));
        }
    }
    Some(words)
}
