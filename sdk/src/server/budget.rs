//! Bounds the memory and the connections that bodies in flight take up.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};

use super::Limits;

/// Bodies up to this size need no share: the limit on connections bounds them.
pub(super) const FREE_BYTES: usize = 64 << 10;
const MEDIUM_BYTES: usize = 2 << 20;

/// First-come queues, counted in KiB, so that a tool call never waits behind snapshots.
#[derive(Debug)]
pub(super) struct Budget {
    medium: Arc<Semaphore>,
    /// For the start of a body of unknown length, which may yet have to queue as a large one.
    unsized_start: Arc<Semaphore>,
    large: Arc<Semaphore>,
    discards: Semaphore,
    max_body_bytes: usize,
}

impl Budget {
    pub(super) fn new(limits: &Limits) -> Self {
        let lane = |bytes: usize| Arc::new(Semaphore::new(kib(bytes)));
        Self {
            medium: lane((limits.body_budget_bytes / 3).max(MEDIUM_BYTES)),
            unsized_start: lane((limits.body_budget_bytes / 6).max(MEDIUM_BYTES)),
            large: lane(limits.body_budget_bytes),
            discards: Semaphore::new(limits.max_connections.div_ceil(4)),
            max_body_bytes: limits.max_body_bytes,
        }
    }

    /// What to reserve for a body of unknown length that has reached `bytes`. Reserving bit by bit
    /// would let many half-read bodies wait for each other for ever.
    pub(super) fn worst_case(&self, bytes: usize) -> usize {
        if bytes <= MEDIUM_BYTES {
            MEDIUM_BYTES.min(self.max_body_bytes)
        } else {
            self.max_body_bytes
        }
    }

    /// Leave to wait out a refused body. That needs no token, so it must not fill the server.
    pub(super) fn try_discard(&self) -> Option<SemaphorePermit<'_>> {
        self.discards.try_acquire().ok()
    }

    pub(super) async fn reserve(
        &self,
        bytes: usize,
        is_declared: bool,
    ) -> Option<OwnedSemaphorePermit> {
        let lane = match (bytes <= MEDIUM_BYTES, is_declared) {
            (true, true) => &self.medium,
            (true, false) => &self.unsized_start,
            (false, _) => &self.large,
        };
        Arc::clone(lane)
            .acquire_many_owned(kib(bytes).try_into().ok()?)
            .await
            .ok()
    }
}

/// Gives back what a body of `bytes` turned out not to need.
pub(super) fn shrink(share: &mut OwnedSemaphorePermit, bytes: usize) {
    drop(share.split(share.num_permits().saturating_sub(kib(bytes))));
}

fn kib(bytes: usize) -> usize {
    bytes.div_ceil(1024)
}
