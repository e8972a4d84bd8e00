//! Takes a request through the steps, in order.

use std::{pin::pin, sync::Arc, time::SystemTime};

use bytes::Bytes;
use http_body::Body;
use tokio::time::Instant;

use super::{
    Arrival, Host, Pipeline,
    decision::{Handled, Subject},
    decoding::Decoded,
};
use crate::{
    config::TIMEOUT_HEADER,
    protocol::SYNTHETIC_HEADER,
    server::{
        capacity::{HURRIED_TIME, Share},
        intake::{Sniffed, Upload},
        types::{Failure, FailureKind, Labels, Record},
    },
};

/// A call whose reply is settled.
pub(crate) struct Finished<S> {
    pub(crate) record: Record<S>,
    /// Whether the whole body was taken off the connection, which can then be used again.
    pub(crate) is_body_consumed: bool,
}

/// What is known of a call so far.
pub(super) struct Progress {
    pub(super) deadline: Instant,
    pub(super) subject: Subject,
    labels: Labels,
    is_synthetic: bool,
    body: Option<Bytes>,
    /// It is held until the observers have the body, since they may have to be waited for.
    pub(super) memory: Option<Arc<Share>>,
}

impl<S: Send + Sync + 'static> Pipeline<S> {
    pub(crate) async fn run<B: Body>(&self, mut arrival: Arrival<'_>, body: B) -> Finished<S> {
        let has_token = self.tokens.admit(&mut arrival.headers);
        let places = if has_token {
            &self.capacity.unhurried
        } else {
            &self.capacity.unhurried_strangers
        };
        let place = places.try_acquire().ok();
        let mut progress = Progress::new(self.deadline(&arrival, place.is_some()));
        progress.is_synthetic = arrival.headers.contains_key(SYNTHETIC_HEADER);

        let body = pin!(body);
        let mut upload = Upload::new(body, arrival.path_event, progress.deadline);
        let received = if has_token {
            upload.receive(&self.limits, &self.capacity.memory).await
        } else {
            Err(Failure::new(
                FailureKind::Unauthorized,
                "the token is missing or wrong",
            ))
        };
        let mut result = match received {
            Ok(received) => {
                self.answer(&mut arrival, received.bytes, received.share, &mut progress)
                    .await
            }
            Err(failure) => {
                let sniffed = Box::pin(upload.discard()).await;
                progress.subject = Subject::of_refused(sniffed, arrival.path_event);
                Err(failure)
            }
        };
        if let Err(failure) = &mut result
            && place.is_none()
            && matches!(failure.kind, FailureKind::Stalled | FailureKind::Deadline)
        {
            *failure = Failure::new(
                FailureKind::Overloaded,
                "too many calls are in flight to wait for this one",
            );
        }
        let is_body_consumed = upload.is_finished();
        Finished {
            record: self.conclude(&arrival, progress, result).await,
            is_body_consumed,
        }
    }

    /// Settles a request that never got as far as [`run`](Self::run), or did not come back from it.
    /// `text` is whatever may be its body.
    pub(crate) async fn refuse(
        &self,
        arrival: Arrival<'_>,
        text: &[u8],
        failure: Failure,
    ) -> Record<S> {
        let mut progress = Progress::new(Instant::now());
        progress.subject = Subject::of_refused(Sniffed::from_text(text), arrival.path_event);
        self.conclude(&arrival, progress, Err(failure)).await
    }

    fn deadline(&self, arrival: &Arrival<'_>, may_take_its_time: bool) -> Instant {
        // Even a request that used up its time in arriving gets a moment, to tell its event.
        let earliest = Instant::now() + HURRIED_TIME;
        if !may_take_its_time {
            return earliest;
        }
        let announced = arrival
            .headers
            .get(TIMEOUT_HEADER)
            .and_then(|value| value.to_str().ok());
        earliest.max(arrival.first_byte + self.limits.time_allowed(announced))
    }

    /// The handler's reply to a whole body, or `None` if its event has no handler.
    async fn answer(
        &self,
        arrival: &mut Arrival<'_>,
        bytes: Bytes,
        share: Option<Share>,
        progress: &mut Progress,
    ) -> Result<Option<Handled>, Failure> {
        progress.body = Some(bytes.clone());
        let (decoded, share) = self.decode(&bytes, share, arrival, progress.deadline).await;
        progress.memory = share.map(Arc::new);
        match decoded {
            Ok(Decoded::Known(request, labels)) => {
                progress.subject = Subject::Read(request.event(), request.body.clone());
                progress.labels = labels;
                self.handle_known(request, arrival, progress).await
            }
            Ok(Decoded::Unknown(request, body)) => {
                progress.subject = Subject::UnknownEvent;
                progress.labels = Labels::of_unknown_event(&request.name);
                self.handle_unknown(request, body, arrival, progress).await
            }
            Err(refused) => {
                progress.subject = Subject::of_refused(refused.sniffed, arrival.path_event);
                Err(refused.failure)
            }
        }
    }

    async fn conclude(
        &self,
        arrival: &Arrival<'_>,
        progress: Progress,
        result: Result<Option<Handled>, Failure>,
    ) -> Record<S> {
        let (answer, failure) = match result {
            Ok(answer) => {
                let upstream_failure = answer.as_ref().and_then(Handled::upstream_failure);
                let failure = upstream_failure.map(Failure::of_upstream);
                (answer, failure)
            }
            Err(failure) => (None, Some(failure)),
        };
        let answer = answer.as_ref();
        let id = answer.and_then(Handled::upstream_id).unwrap_or(arrival.id);
        let decision = self.modes.decide(&progress.subject, answer, id);
        let rewrite = answer
            .filter(|_| failure.is_none())
            .and_then(|answer| answer.rewrite);
        let record = Record {
            id,
            event: progress.subject.event(),
            body: progress.body,
            is_body_dropped: false,
            reply: decision.reply.json,
            outcome: decision.reply.outcome,
            disposition: decision.disposition,
            withheld: decision.withheld.map(|reply| (reply.outcome, reply.json)),
            rule: answer.and_then(Handled::rule).map(str::to_owned),
            rewrite,
            is_synthetic: progress.is_synthetic,
            labels: Arc::new(progress.labels),
            failure,
            peer: arrival.peer,
            time: SystemTime::now(),
            elapsed: arrival.first_byte.elapsed(),
            state: Arc::clone(&self.state),
        };

        if arrival.host == Host::Simulation {
            self.reporter.simulated_call(&record);
        } else {
            self.reporter.call(&record);
        }
        for observer in &self.observers {
            Box::pin(observer.offer(&record, progress.deadline, arrival.runtime)).await;
        }
        record
    }
}

impl Progress {
    fn new(deadline: Instant) -> Self {
        Self {
            deadline,
            subject: Subject::Unidentified,
            labels: Labels::default(),
            is_synthetic: false,
            body: None,
            memory: None,
        }
    }
}
