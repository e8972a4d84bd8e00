//! Keeps each session's calls in order, while different sessions go ahead side by side.

use std::collections::{HashMap, VecDeque};

use bytes::Bytes;
use qwenwork_hooks::EventName;

use crate::recorded::Call;

/// How far the files are read ahead of the replies, in search of sessions that are not waiting.
const MAX_CALLS: usize = 4096;
const MAX_BYTES: u64 = 64 << 20;

pub struct Queued {
    pub call: Call,
    pub event: EventName,
    pub request: Bytes,
    /// Its place among all the calls.
    pub number: u64,
}

/// A call counts as held from `push` to `finish`.
#[derive(Default)]
pub struct Queue {
    ready: VecDeque<Queued>,
    /// Each session that has a call ready or in flight, with its later calls.
    waiting: HashMap<String, VecDeque<Queued>>,
    held_calls: usize,
    held_bytes: u64,
    pushed: u64,
}

impl Queue {
    pub fn has_room(&self) -> bool {
        self.held_calls < MAX_CALLS && self.held_bytes < MAX_BYTES
    }

    pub fn push(&mut self, call: Call, event: EventName, request: Bytes) {
        self.held_calls += 1;
        self.held_bytes += call.size;
        self.pushed += 1;
        let queued = Queued {
            call,
            event,
            request,
            number: self.pushed,
        };
        if let Some(session) = session_of(&queued) {
            if let Some(later_calls) = self.waiting.get_mut(session) {
                return later_calls.push_back(queued);
            }
            self.waiting.insert(session.to_owned(), VecDeque::new());
        }
        self.ready.push_back(queued);
    }

    pub fn pop_ready(&mut self) -> Option<Queued> {
        self.ready.pop_front()
    }

    pub fn finish(&mut self, queued: &Queued) {
        self.held_calls -= 1;
        self.held_bytes -= queued.call.size;
        let Some(session) = session_of(queued) else {
            return;
        };
        match self.waiting.get_mut(session).and_then(VecDeque::pop_front) {
            Some(next) => self.ready.push_back(next),
            None => drop(self.waiting.remove(session)),
        }
    }
}

/// What a user adds belongs to no session, and is kept in order for that user instead.
fn session_of(queued: &Queued) -> Option<&str> {
    let identity = &queued.call.identity;
    identity.session.as_deref().or(identity.user.as_deref())
}
