//! Divides the client's timeout among the things that nginx waits for.
//!
//! nginx has no limit on a whole exchange. It times each attempt to connect, and it times the wait
//! for the reply from when the upload has ended. So a part of the timeout is set aside for all that
//! comes before that wait.

use std::time::Duration;

use crate::server::types::Limits;

/// Each timeout that nginx can keep, in seconds, after a regex for the announced ones that round
/// down to it.
pub(super) const STEPS: [(&str, f64); 10] = [
    (r"0", 0.5),
    (r"1", 1.0),
    (r"2", 2.0),
    (r"[34]", 3.0),
    (r"[5-9]", 5.0),
    (r"1\d", 10.0),
    (r"2\d", 20.0),
    (r"[3-5]\d", 30.0),
    (r"([6-9]|1[01])\d", 60.0),
    (r"\d{3,}", 120.0),
];

const SHARE_SET_ASIDE: f64 = 0.45;
const MOST_SET_ASIDE: Duration = Duration::from_secs(2);
const MAX_CONNECT: Duration = Duration::from_millis(400);
/// The service's deadline is this much earlier than nginx's, so that its own refusal comes first.
const MAX_HEAD_START: Duration = Duration::from_millis(300);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Timeouts {
    /// For each attempt to connect.
    pub(super) connect: Duration,
    /// No further replica is tried after this long.
    pub(super) retries: Duration,
    /// For the reply, and for each pause in sending the request.
    pub(super) reply: Duration,
    /// The timeout that the service is told of, if any.
    pub(super) announced: Option<Duration>,
}

impl Timeouts {
    /// For a client that waits as long as `timeout`.
    pub(super) fn within(timeout: Duration, limits: &Limits) -> Self {
        let set_aside = timeout.mul_f64(SHARE_SET_ASIDE).min(MOST_SET_ASIDE);
        let longest_reply = timeout - set_aside;
        let head_start = (longest_reply / 10).min(MAX_HEAD_START);
        let deadline = (longest_reply - head_start).min(limits.max_deadline);
        let announced = Limits::timeout_with_deadline(deadline);
        Self::new(
            (set_aside / 3).min(MAX_CONNECT),
            deadline + head_start,
            Some(announced),
        )
    }

    /// For a client that does not say how long it waits.
    pub(super) fn unannounced(limits: &Limits) -> Self {
        Self::new(
            MAX_CONNECT / 2,
            limits.time_allowed(None) + MAX_HEAD_START,
            None,
        )
    }

    fn new(connect: Duration, reply: Duration, announced: Option<Duration>) -> Self {
        // One replica that does not answer leaves time to try another, and two do not.
        Self {
            connect,
            retries: connect * 3 / 2,
            reply,
            announced,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slowest_way_to_a_hung_replica_ends_inside_the_timeout() {
        let limits = Limits::default();
        for (_, seconds) in STEPS {
            let timeout = Duration::from_secs_f64(seconds);
            let Timeouts {
                connect,
                retries,
                reply,
                announced,
            } = Timeouts::within(timeout, &limits);
            assert!(retries + connect + reply < timeout, "{seconds}");
            assert!(
                limits.deadline_within(announced.unwrap()) < reply,
                "{seconds}"
            );
        }
        let Timeouts {
            connect,
            retries,
            reply,
            ..
        } = Timeouts::unannounced(&limits);
        assert!(retries + connect + reply < Duration::from_secs(5));
    }
}
