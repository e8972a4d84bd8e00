//! Reads a body chunk by chunk, but never past a deadline.

use std::{pin::Pin, time::Duration};

use bytes::{Buf, Bytes};
use http_body::Body;
use http_body_util::BodyExt;
use tokio::time::{Instant, timeout_at};

use crate::server::types::{Failure, FailureKind};

/// A body that always has more ready would keep its thread from other calls, and from the timers.
const BYTES_PER_TURN: usize = 1 << 20;

pub(super) struct Chunks<'a, B> {
    body: Pin<&'a mut B>,
    pub(super) deadline: Instant,
    pub(super) received: usize,
    end_of_turn: usize,
    state: State,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    Open,
    Finished,
    Broken,
}

impl<'a, B: Body> Chunks<'a, B> {
    pub(super) fn new(body: Pin<&'a mut B>, deadline: Instant) -> Self {
        Self {
            body,
            deadline,
            received: 0,
            end_of_turn: BYTES_PER_TURN,
            state: State::Open,
        }
    }

    /// The length that the request announced, if it did. Ask before reading.
    pub(super) fn declared_length(&self) -> Option<usize> {
        let length = self.body.size_hint().exact()?;
        Some(usize::try_from(length).unwrap_or(usize::MAX))
    }

    /// Whether the whole body has been taken off the connection.
    pub(super) fn is_finished(&self) -> bool {
        self.state == State::Finished || (self.state == State::Open && self.body.is_end_stream())
    }

    /// The next chunk, or `None` at the end. A pause that is longer than `patience` is a failure.
    pub(super) async fn next(&mut self, patience: Duration) -> Result<Option<Bytes>, Failure> {
        let late = || Failure::new(FailureKind::Stalled, "the body did not arrive in time");
        while self.state != State::Broken {
            if self.is_finished() {
                return Ok(None);
            }
            if self.received >= self.end_of_turn {
                self.end_of_turn = self.received + BYTES_PER_TURN;
                tokio::task::yield_now().await;
            }
            let now = Instant::now();
            let time_left = self.deadline.checked_duration_since(now).ok_or_else(late)?;
            let waited = timeout_at(now + time_left.min(patience), self.body.frame()).await;
            match waited.map_err(|_| late())? {
                None => self.state = State::Finished,
                Some(Err(_)) => self.state = State::Broken,
                Some(Ok(frame)) => {
                    // Any other frame holds trailers, which mean nothing here.
                    if let Ok(mut data) = frame.into_data() {
                        self.received += data.remaining();
                        return Ok(Some(data.copy_to_bytes(data.remaining())));
                    }
                }
            }
        }
        Err(Failure::new(FailureKind::Stalled, "the body broke off"))
    }
}
