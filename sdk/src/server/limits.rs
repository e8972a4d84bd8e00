use std::time::Duration;

use super::ServeError;
use crate::config::Hook;

const MIB: usize = 1 << 20;

/// How much a service takes on. Past a limit, a call gets its event's answer to a failure.
///
/// ```
/// # use qwenwork_hooks::server::{Limits, Service};
/// let service = Service::new().limits(Limits { max_calls: 64, ..Limits::default() });
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[expect(
    clippy::exhaustive_structs,
    reason = "it is written with `..Limits::default()`"
)]
pub struct Limits {
    /// The largest body. 64 MiB by default; a full snapshot is 28 MB.
    pub max_body_bytes: usize,
    /// The most bytes of bodies over 2 MiB that are held at once. More queue. 192 MiB by default.
    /// Smaller bodies have a third as much to themselves, so that they never wait behind large ones.
    pub body_budget_bytes: usize,
    /// The most handlers that run at once. 1024 by default.
    pub max_calls: usize,
    /// The most open connections. At the limit, idle ones are closed. 4096 by default.
    pub max_connections: usize,
    /// The deadline of a request that does not announce its timeout. 4 s by default.
    pub default_deadline: Duration,
    /// The latest deadline that a request can ask for. 120 s by default.
    pub max_deadline: Duration,
    /// How long a request's head may take, and its body may pause. 10 s by default.
    pub stall_timeout: Duration,
    /// How long an idle connection stays open. 120 s by default: longer than clients keep one,
    /// because a request that meets a closing connection is lost.
    pub idle_timeout: Duration,
    /// The most records that wait for one observer. 4096 by default, within 64 MiB of bodies.
    pub observer_queue: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_body_bytes: 64 * MIB,
            body_budget_bytes: 192 * MIB,
            max_calls: 1024,
            max_connections: 4096,
            default_deadline: Duration::from_secs(4),
            max_deadline: Duration::from_secs(120),
            stall_timeout: Duration::from_secs(10),
            idle_timeout: Duration::from_secs(120),
            observer_queue: 4096,
        }
    }
}

impl Limits {
    pub(super) fn check(&self) -> Result<(), ServeError> {
        let counts = [
            self.max_body_bytes,
            self.max_calls,
            self.max_connections,
            self.observer_queue,
        ];
        let times = [
            self.default_deadline,
            self.max_deadline,
            self.stall_timeout,
            self.idle_timeout,
        ];
        let problem = if !counts.iter().all(|count| (1..=1 << 30).contains(count)) {
            "each limit on a size or a count lies between 1 and 2^30"
        } else if !times
            .iter()
            .all(|time| !time.is_zero() && time.as_secs() <= 86_400)
        {
            "each time limit is more than zero and at most a day"
        } else if self.body_budget_bytes < self.max_body_bytes {
            "the budget for bodies in flight is smaller than the largest body"
        } else {
            return Ok(());
        };
        Err(ServeError::InvalidSetting(problem))
    }

    /// How long a service with these limits may take over a call from `hook`. Unless that is less
    /// than the hook's timeout, a refusal can come too late.
    pub fn deadline_for(&self, hook: &Hook) -> Duration {
        self.time_allowed(hook.announced_timeout())
    }

    /// `announced` is the value of a request's [`TIMEOUT_HEADER`](crate::config::TIMEOUT_HEADER).
    pub(super) fn time_allowed(&self, announced: Option<&str>) -> Duration {
        let seconds = announced.and_then(|value| value.trim().parse::<f64>().ok());
        match seconds.filter(|seconds| *seconds > 0.0) {
            Some(seconds) => {
                self.deadline_within(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
            }
            None => self.default_deadline.min(self.max_deadline),
        }
    }

    /// Leaves the answer a fifth of the client's timeout, and at most 2 s, to travel.
    pub(super) fn deadline_within(&self, timeout: Duration) -> Duration {
        (timeout - (timeout / 5).min(Duration::from_secs(2))).min(self.max_deadline)
    }
}
