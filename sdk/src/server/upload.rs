//! Receives a request's body within the limits, or discards it so that the refusal gets read.

use std::{
    pin::{Pin, pin},
    time::Duration,
};

use bytes::{Buf, Bytes};
use http_body::Body;
use http_body_util::BodyExt;
use tokio::{sync::OwnedSemaphorePermit, time::Instant};

use super::{
    Failure, FailureKind, Limits,
    budget::{self, Budget, FREE_BYTES},
    deadline::before,
};
use crate::json::buffers::Buffer;

/// How much of a refused body is kept, to find its event in.
pub(super) const PREFIX_BYTES: usize = 64 << 10;
const BYTES_PER_TURN: usize = 1 << 20;
const MAX_DISCARDED_BYTES: usize = 256 << 20;
const HURRIED_DISCARD: Duration = Duration::from_millis(500);

pub(super) struct Upload<'a, B> {
    body: Pin<&'a mut B>,
    deadline: Instant,
    buffer: Buffer,
    received: usize,
    next_pause: usize,
    is_finished: bool,
    is_broken: bool,
}

/// What is left of a body that was refused.
pub(super) struct Remains {
    pub(super) prefix: Buffer,
    /// Whether the whole body was taken off the connection.
    pub(super) is_finished: bool,
}

impl<'a, B: Body> Upload<'a, B> {
    pub(super) fn new(body: Pin<&'a mut B>, deadline: Instant) -> Self {
        Self {
            body,
            deadline,
            buffer: Buffer::default(),
            received: 0,
            next_pause: BYTES_PER_TURN,
            is_finished: false,
            is_broken: false,
        }
    }

    /// The whole body, with its share of the budget.
    pub(super) async fn receive(
        &mut self,
        limits: &Limits,
        budget: &Budget,
    ) -> Result<(Bytes, Option<OwnedSemaphorePermit>), Failure> {
        let declared = self
            .body
            .size_hint()
            .exact()
            .map(|length| usize::try_from(length).unwrap_or(usize::MAX));
        let (mut share, mut reserved) = (None, FREE_BYTES);
        while let Some(chunk) = self.next_chunk(limits.stall_timeout).await? {
            let expected = declared.unwrap_or(0).max(self.received);
            let refusal = if expected > limits.max_body_bytes {
                Some(Failure::new(
                    FailureKind::TooLarge,
                    format!("the body is over {} bytes", limits.max_body_bytes),
                ))
            } else if self.received > reserved
                || (expected > reserved && self.received >= PREFIX_BYTES)
            {
                reserved = if declared.is_some() {
                    expected
                } else {
                    budget.worst_case(expected)
                };
                // The last quarter of the time is kept for discarding the body, if its turn never comes.
                let patience =
                    self.deadline - self.deadline.saturating_duration_since(Instant::now()) / 4;
                share = before(patience, pin!(budget.reserve(reserved, declared.is_some())))
                    .await
                    .flatten();
                share.is_none().then(|| {
                    Failure::new(
                        FailureKind::Overloaded,
                        "too many large bodies are in flight",
                    )
                })
            } else {
                None
            };
            if let Some(failure) = refusal {
                self.keep_prefix(&chunk);
                return Err(failure);
            }
            if self.buffer.is_empty() && self.body.is_end_stream() {
                return Ok((chunk, share));
            }
            if self.received > self.buffer.capacity() {
                self.move_to(expected.min(reserved).max(reserved.min(2 * self.received)));
            }
            self.buffer.extend_from_slice(&chunk);
        }
        if let Some(share) = &mut share {
            budget::shrink(share, self.received);
        }
        Ok((Bytes::from_owner(std::mem::take(&mut self.buffer)), share))
    }

    /// A client that is still sending does not read, and a closed socket would lose the answer.
    pub(super) async fn discard(mut self, budget: &Budget) -> Remains {
        let leave = budget.try_discard();
        if leave.is_none() {
            self.deadline = self.deadline.min(Instant::now() + HURRIED_DISCARD);
        }
        self.buffer.truncate(PREFIX_BYTES);
        self.move_to(self.buffer.len());
        while self.received <= MAX_DISCARDED_BYTES
            && let Ok(Some(chunk)) = self.next_chunk(Duration::MAX).await
        {
            self.keep_prefix(&chunk);
        }
        Remains {
            prefix: self.buffer,
            is_finished: self.is_finished,
        }
    }

    fn move_to(&mut self, capacity: usize) {
        let old = std::mem::replace(&mut self.buffer, Buffer::with_capacity(capacity));
        self.buffer.extend_from_slice(&old);
    }

    fn keep_prefix(&mut self, chunk: &[u8]) {
        let wanted = PREFIX_BYTES.saturating_sub(self.buffer.len());
        self.buffer
            .extend_from_slice(&chunk[..wanted.min(chunk.len())]);
    }

    async fn next_chunk(&mut self, patience: Duration) -> Result<Option<Bytes>, Failure> {
        let late = || Failure::new(FailureKind::Stalled, "the body did not arrive in time");
        while !self.is_broken {
            if self.is_finished || self.body.is_end_stream() {
                self.is_finished = true;
                return Ok(None);
            }
            // A body that always has more ready would starve other calls, and no timer would fire.
            if self.received >= self.next_pause {
                self.next_pause = self.received + BYTES_PER_TURN;
                tokio::task::yield_now().await;
            }
            let now = Instant::now();
            let left = self.deadline.checked_duration_since(now).ok_or_else(late)?;
            match before(now + left.min(patience), self.body.frame())
                .await
                .ok_or_else(late)?
            {
                None => self.is_finished = true,
                Some(Err(_)) => self.is_broken = true,
                Some(Ok(frame)) => {
                    let Ok(mut data) = frame.into_data() else {
                        continue;
                    };
                    self.received += data.remaining();
                    return Ok(Some(data.copy_to_bytes(data.remaining())));
                }
            }
        }
        Err(Failure::new(FailureKind::Stalled, "the body broke off"))
    }
}
