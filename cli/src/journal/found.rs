//! The calls that a search of `journal` lists.

use std::collections::VecDeque;

use qwenwork_hooks::Reading;
use serde::Serialize;

use crate::{
    recorded::{Call, Content, Failure, Identity},
    terminal::{self, BOLD, excerpt, printable},
};

pub struct Found {
    latest: VecDeque<Listed>,
    limit: usize,
    shows_content: bool,
}

#[derive(Serialize)]
pub struct Listed {
    time: String,
    #[serde(flatten)]
    identity: Identity,
    outcome: &'static str,
    rule: Option<String>,
    reason: Option<String>,
    failure: Option<Failure>,
    #[serde(flatten)]
    content: Option<Content>,
}

impl Found {
    pub fn new(limit: usize, shows_content: bool) -> Self {
        Self {
            latest: VecDeque::new(),
            limit,
            shows_content,
        }
    }

    pub fn add(&mut self, call: Call) {
        let reading = call.identity.event.zip(call.reply.as_ref());
        self.latest.push_back(Listed {
            time: Call::time_of(call.unix_millis),
            outcome: call.result(),
            reason: reading.and_then(|(event, reply)| Reading::of(event, reply).reason),
            content: self.shows_content.then(|| call.content()),
            identity: call.identity,
            rule: call.rule,
            failure: call.failure,
        });
        if self.latest.len() > self.limit {
            self.latest.pop_front();
        }
    }

    pub fn calls(&self) -> &VecDeque<Listed> {
        &self.latest
    }

    pub fn print(&self, total: u64) {
        for call in &self.latest {
            call.print();
        }
        let listed = self.latest.len();
        if listed > 0 && total > listed as u64 {
            terminal::print(format_args!(
                "These are the latest {listed}. Raise --limit for more.\n"
            ));
        }
    }
}

impl Listed {
    fn print(&self) {
        let event = self.identity.event_name();
        let rule = self
            .rule
            .as_ref()
            .map(|rule| format!(" by {}", printable(rule)));
        terminal::print(format_args!(
            "{}  {event}  {BOLD}{}{}{BOLD:#}\n  {}",
            self.time,
            self.outcome,
            rule.unwrap_or_default(),
            self.identity
        ));
        if let Some(Failure { kind, summary }) = &self.failure {
            terminal::print(printable(format_args!("  {kind}: {summary}")));
        }
        if let Some(reason) = &self.reason {
            terminal::print(format_args!("  reason: {}", excerpt(reason, 500)));
        }
        if let Some(content) = &self.content {
            content.print("  ");
        }
        terminal::print("");
    }
}
