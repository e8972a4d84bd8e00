//! Passes calls on to the replicas of another service.

use std::{
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use bytes::Bytes;
use futures_util::{StreamExt, stream::FuturesUnordered};
use http::{HeaderMap, Method};

use super::{error::CallError, reply::Reply, transport::Client};
use crate::config::Hook;

/// These describe one hop, or a body as it travelled.
const HOP_HEADERS: &str = "accept-encoding connection content-encoding content-length content-type \
    expect host keep-alive proxy-authorization proxy-connection te trailer transfer-encoding upgrade";
/// An upstream that failed is tried last for this long.
const REST: Duration = Duration::from_secs(5);
/// An upstream gets this long to accept a connection, while there are others to try.
const CONNECT_TIMEOUT: Duration = Duration::from_millis(400);
/// An orchestrator usually waits a second for a readiness check.
const PROBE_TIMEOUT: Duration = Duration::from_millis(800);

/// Sends each call to one of several upstreams in turn, and to the next if it cannot connect.
///
/// A call that an upstream may have seen is never sent to another. This is the heart of `gate`.
#[derive(Debug)]
pub struct Relay {
    client: Client,
    /// The same, for an upstream that is not the last one left to try.
    impatient_client: Client,
    upstreams: Vec<Upstream>,
    turn: AtomicUsize,
}

#[derive(Debug)]
struct Upstream {
    hook: Hook,
    failed_at: Mutex<Option<Instant>>,
}

/// Counts as a failure of the upstream unless it is told otherwise. The caller's deadline cancels a
/// call to a hung upstream, and dropping this is then all that happens.
struct Attempt<'a> {
    upstream: &'a Upstream,
    has_replied: bool,
}

impl Relay {
    /// Each hook gives an upstream's URL, and headers to add to what is sent there.
    pub fn new(client: Client, upstreams: impl IntoIterator<Item = Hook>) -> Self {
        let upstream = |hook| Upstream {
            hook,
            failed_at: Mutex::new(None),
        };
        Self {
            impatient_client: client.with_connect_timeout(CONNECT_TIMEOUT),
            client,
            upstreams: upstreams.into_iter().map(upstream).collect(),
            turn: AtomicUsize::new(0),
        }
    }

    /// Sends a body with the headers that it came with, and returns a whole 2xx reply.
    ///
    /// Hop-by-hop headers stay behind, and so do those that are marked sensitive, as the server
    /// marks its own token. The upstream is told `time_left`. The relay itself waits a second longer,
    /// so that the caller's own deadline comes first.
    pub async fn forward(
        &self,
        headers: &HeaderMap,
        body: &Bytes,
        time_left: Duration,
    ) -> Result<Reply, CallError> {
        let start = Instant::now();
        let mut error = CallError::Connection("there is no upstream".to_owned());
        for (index, upstream) in self.in_order().into_iter().enumerate() {
            let is_last = index + 1 == self.upstreams.len();
            let client = if is_last {
                &self.client
            } else {
                &self.impatient_client
            };
            let time_left = time_left.saturating_sub(start.elapsed());
            let hook = upstream.hook_for(headers).with_announced_timeout(time_left);

            let mut attempt = Attempt {
                upstream,
                has_replied: false,
            };
            match client
                .request(
                    Method::POST,
                    &hook,
                    body.clone(),
                    time_left + Duration::from_secs(1),
                )
                .await
            {
                Ok(reply) => {
                    attempt.has_replied = true;
                    reply.success()?;
                    return match reply.damage {
                        Some(damage) => Err(CallError::Damaged(damage)),
                        None => Ok(reply),
                    };
                }
                Err(unanswered) if unanswered.is_unsent => error = unanswered.error,
                Err(unanswered) => return Err(unanswered.error),
            }
        }
        Err(error)
    }

    /// Whether any upstream answers a HEAD request. Any status will do, apart from those with which
    /// a proxy says that nothing is behind it.
    pub async fn is_reachable(&self) -> bool {
        let probe = async |upstream: &Upstream| {
            let replied = self
                .client
                .request(Method::HEAD, &upstream.hook, Bytes::new(), PROBE_TIMEOUT)
                .await;
            replied.is_ok_and(|reply| !(502..=504).contains(&reply.status))
        };
        let mut probes = FuturesUnordered::new();
        for upstream in &self.upstreams {
            probes.push(probe(upstream));
        }
        while let Some(is_reachable) = probes.next().await {
            if is_reachable {
                return true;
            }
        }
        false
    }

    /// The upstreams that are well, from the one whose turn it is, and then those that are resting.
    fn in_order(&self) -> Vec<&Upstream> {
        let (mut order, mut resting): (Vec<_>, Vec<_>) = self
            .upstreams
            .iter()
            .partition(|upstream| !upstream.is_resting());
        let first = self
            .turn
            .fetch_add(1, Ordering::Relaxed)
            .checked_rem(order.len());
        order.rotate_left(first.unwrap_or(0));
        // The one that failed longest ago is the likeliest to be back.
        resting.sort_by_cached_key(|upstream| *upstream.failed_at());
        order.extend(resting);
        order
    }
}

impl Upstream {
    fn hook_for(&self, headers: &HeaderMap) -> Hook {
        let mut hook = Hook::new(self.hook.url.clone());
        for (name, value) in headers {
            if !value.is_sensitive() && !HOP_HEADERS.split_whitespace().any(|hop| name == hop) {
                // As in JavaScript, each byte is one character.
                let value: String = value.as_bytes().iter().copied().map(char::from).collect();
                hook = hook.with_header(name.as_str(), value);
            }
        }
        for (name, value) in self.hook.header_pairs() {
            hook = hook.with_header(name, value);
        }
        hook
    }

    fn is_resting(&self) -> bool {
        self.failed_at().is_some_and(|time| time.elapsed() < REST)
    }

    fn failed_at(&self) -> MutexGuard<'_, Option<Instant>> {
        self.failed_at
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Attempt<'_> {
    fn drop(&mut self) {
        *self.upstream.failed_at() = (!self.has_replied).then(Instant::now);
    }
}
