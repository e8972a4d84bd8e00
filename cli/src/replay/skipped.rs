//! Decides which recorded calls cannot be replayed, and counts them.

use std::{collections::BTreeMap, sync::Arc};

use anyhow::{Result, bail};
use bytes::Bytes;
use qwenwork_hooks::EventName;

use crate::recorded::Call;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Synthetic,
    WithoutBodies,
    NoRequest,
    UnknownEvent,
}

pub struct Skipped {
    pub counts: BTreeMap<Cause, u64>,
    takes_synthetic: bool,
    /// Whether each journal has any line with bodies.
    has_bodies: BTreeMap<Arc<str>, bool>,
}

impl Skipped {
    pub fn new(takes_synthetic: bool) -> Self {
        Self {
            counts: BTreeMap::new(),
            takes_synthetic,
            has_bodies: BTreeMap::new(),
        }
    }

    /// What to send for `call`, unless it is skipped.
    pub fn unless_skipped(&mut self, call: &Call) -> Option<(EventName, Bytes)> {
        // Only a journal's lines have refs. A recording always has its body.
        if call.identity.reference.is_some() {
            let file = Arc::clone(&call.identity.place.file);
            *self.has_bodies.entry(file).or_default() |= call.has_bodies;
        }
        let cause = match (call.identity.event, &call.request) {
            _ if call.is_synthetic && !self.takes_synthetic => Cause::Synthetic,
            _ if !call.has_bodies => Cause::WithoutBodies,
            (_, None) => Cause::NoRequest,
            (None, _) => Cause::UnknownEvent,
            (Some(event), Some(request)) => return Some((event, request.clone())),
        };
        *self.counts.entry(cause).or_default() += 1;
        None
    }

    pub fn ensure_bodies(&self) -> Result<()> {
        if let Some((file, _)) = self.has_bodies.iter().find(|(_, has_bodies)| !**has_bodies) {
            bail!(
                "{file} has no bodies, so it cannot be replayed; record with `gate --journal-bodies`, \
                 or with `Journal::with_bodies` in Rust"
            );
        }
        Ok(())
    }

    /// Nothing, or a remark to put after a sentence's last word.
    pub fn in_brackets(&self) -> String {
        let describe = |(cause, count): (&Cause, &u64)| match cause {
            Cause::Synthetic => format!("{count} synthetic, which --synthetic takes in"),
            Cause::WithoutBodies => format!("{count} recorded without --journal-bodies"),
            Cause::NoRequest => format!("{count} whose request was not kept"),
            Cause::UnknownEvent => format!("{count} of an unknown event"),
        };
        let parts: Vec<String> = self.counts.iter().map(describe).collect();
        if parts.is_empty() {
            return String::new();
        }
        format!(" (skipped: {})", parts.join("; "))
    }
}
