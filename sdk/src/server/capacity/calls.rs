//! Counts each event's running handlers, and notices when those that never end fill it up.

use std::{
    sync::{Arc, Mutex, Weak},
    time::{Duration, Instant},
};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::memory::Share;
use crate::{
    protocol::EventName,
    server::types::{Limits, PerEvent, lock},
};

/// A handler that can be cancelled is gone well within this time after its deadline.
const HUNG_AFTER: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(crate) struct Calls {
    events: PerEvent<EventCalls>,
    slots_each: usize,
}

#[derive(Debug)]
struct EventCalls {
    slots: Arc<Semaphore>,
    /// The handlers that missed their deadline, and when. One that has since ended no longer upgrades.
    overdue: Mutex<Vec<(Instant, Weak<Ticket>)>>,
}

/// What a handler occupies until it really ends, which may be long after its deadline.
#[derive(Debug)]
pub(crate) struct Ticket {
    _slot: OwnedSemaphorePermit,
    memory: Option<Arc<Share>>,
}

impl Calls {
    pub(super) fn new(limits: &Limits) -> Self {
        let slots_each = limits.calls_per_event();
        let events = PerEvent::new(|| EventCalls {
            slots: Arc::new(Semaphore::new(slots_each)),
            overdue: Mutex::default(),
        });
        Self { events, slots_each }
    }

    /// `None` means that the event has as many handlers running as it may.
    pub(crate) fn admit(
        &self,
        event: Option<EventName>,
        memory: Option<Arc<Share>>,
    ) -> Option<Arc<Ticket>> {
        let slot = Arc::clone(&self.events[event].slots)
            .try_acquire_owned()
            .ok()?;
        Some(Arc::new(Ticket {
            _slot: slot,
            memory,
        }))
    }

    pub(crate) fn note_overdue(&self, event: Option<EventName>, ticket: Weak<Ticket>) {
        let mut overdue = lock(&self.events[event].overdue);
        if overdue.len() >= 2 * self.slots_each {
            overdue.retain(|(_, ticket)| ticket.strong_count() > 0);
        }
        overdue.push((Instant::now(), ticket));
    }

    /// Whether hung handlers hold half of the event's slots, or half of a budget for bodies.
    pub(crate) fn is_wedged(&self, event: Option<EventName>) -> bool {
        let mut count = 0;
        let mut memory = 0.0;
        for (since, ticket) in lock(&self.events[event].overdue).iter() {
            if let Some(ticket) = ticket.upgrade()
                && since.elapsed() >= HUNG_AFTER
            {
                count += 1;
                memory += ticket
                    .memory
                    .as_deref()
                    .map_or(0.0, Share::fraction_of_budget);
            }
        }
        2 * count >= self.slots_each || memory >= 0.5
    }
}
