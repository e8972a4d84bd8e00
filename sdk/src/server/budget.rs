//! Bounds the memory that bodies in flight take up.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Limits;

/// Bodies up to this size need no share: the limit on connections bounds them.
pub(super) const FREE_BYTES: usize = 64 << 10;
const MEDIUM_BYTES: usize = 2 << 20;

/// Two first-come queues, counted in KiB, so that a tool call never waits behind snapshots.
#[derive(Debug)]
pub(super) struct Budget {
    medium: Arc<Semaphore>,
    large: Arc<Semaphore>,
    max_body_bytes: usize,
}

impl Budget {
    pub(super) fn new(limits: &Limits) -> Self {
        let lane = |bytes: usize| Arc::new(Semaphore::new(kib(bytes)));
        Self {
            medium: lane((limits.body_budget_bytes / 3).max(MEDIUM_BYTES)),
            large: lane(limits.body_budget_bytes),
            max_body_bytes: limits.max_body_bytes,
        }
    }

    /// What to reserve for a body of unknown length that has reached `bytes`. Reserving bit by bit
    /// would let many half-read bodies wait for each other for ever.
    pub(super) fn worst_case(&self, bytes: usize) -> usize {
        if bytes <= MEDIUM_BYTES { MEDIUM_BYTES.min(self.max_body_bytes) } else { self.max_body_bytes }
    }

    pub(super) async fn reserve(&self, bytes: usize) -> Option<OwnedSemaphorePermit> {
        let lane = if bytes <= MEDIUM_BYTES { &self.medium } else { &self.large };
        Arc::clone(lane).acquire_many_owned(kib(bytes).try_into().ok()?).await.ok()
    }
}

/// Gives back what a body of `bytes` turned out not to need.
pub(super) fn shrink(share: &mut OwnedSemaphorePermit, bytes: usize) {
    drop(share.split(share.num_permits().saturating_sub(kib(bytes))));
}

fn kib(bytes: usize) -> usize {
    bytes.div_ceil(1024)
}
