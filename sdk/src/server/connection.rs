//! One HTTP connection: notes when each request begins, and closes the connection when it is
//! safe to.

use std::{
    convert::Infallible,
    io,
    net::SocketAddr,
    pin::Pin,
    sync::{
        Arc, Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    task::{Context, Poll, ready},
    time::Duration,
};

use hyper::{
    Request,
    body::{Body, Incoming},
    server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::TokioIo;
use tokio::{
    io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadBuf},
    net::TcpStream,
    sync::Semaphore,
    time::{Instant, sleep, timeout},
};

use super::{Hooks, Limits, hooks::close_after};

const CHECK_INTERVAL: Duration = Duration::from_millis(500);
const LINGER: Duration = Duration::from_secs(5);
/// hyper's buffers grow with the bodies that pass, to half a megabyte, and never shrink. So only so
/// many connections stay open after a body that is not light.
const MAX_HEAVY_CONNECTIONS: usize = 128;
const LIGHT_BYTES: u64 = 16 << 10;

/// Reasons for the server to want its quiet connections back early.
#[derive(Debug)]
pub(super) struct Pressure {
    pub(super) is_crowded: AtomicBool,
    pub(super) is_draining: AtomicBool,
    heavy: Semaphore,
}

#[derive(Debug, Clone, Copy)]
enum Phase {
    Idle {
        since: Instant,
    },
    ReadingHead {
        since: Instant,
    },
    /// The deadline bounds this phase.
    Answering,
    /// It lasts until the first write, or the next check.
    Replying,
}

#[derive(Debug)]
struct Activity(Mutex<Phase>);

/// A socket that reports to an [`Activity`].
struct Watched<'a> {
    stream: &'a mut TcpStream,
    activity: &'a Activity,
}

pub(super) async fn serve<S: Send + Sync + 'static>(
    mut stream: TcpStream,
    peer: SocketAddr,
    hooks: Hooks<S>,
    pressure: Arc<Pressure>,
) {
    let _ = stream.set_nodelay(true);
    let activity = Activity(Mutex::new(Phase::Idle {
        since: Instant::now(),
    }));
    let (hooks, pressure, activity) = (&hooks, &*pressure, &activity);
    let heavy = &OnceLock::new();
    let service = service_fn(|request: Request<Incoming>| async move {
        let was_light = is_light(request.body());
        let mut response = hooks
            .respond(request, Some(peer), activity.begin_answer())
            .await;
        *activity.phase() = Phase::Replying;
        let may_stay = (was_light && is_light(response.body()))
            || heavy
                .get_or_init(|| pressure.heavy.try_acquire().ok())
                .is_some();
        if pressure.is_on() || !may_stay {
            close_after(&mut response);
        }
        Ok::<_, Infallible>(response)
    });
    let socket = TokioIo::new(Watched {
        stream: &mut stream,
        activity,
    });
    // A peer that stops sending in mid-body may still be waiting for its answer.
    let connection = http1::Builder::new()
        .half_close(true)
        .writev(false)
        .serve_connection(socket, service);
    tokio::select! {
        biased;
        _ = connection => {}
        () = activity.expiry(&hooks.pipeline.limits, pressure) => return,
    }
    // Closing on unread bytes resets the connection, which can destroy the answer on its way.
    let _ = stream.shutdown().await;
    let linger = if pressure.is_on() {
        CHECK_INTERVAL
    } else {
        LINGER
    };
    let _ = timeout(linger, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}

fn is_light(body: &impl Body) -> bool {
    body.size_hint()
        .upper()
        .is_some_and(|bytes| bytes <= LIGHT_BYTES)
}

impl Default for Pressure {
    fn default() -> Self {
        Self {
            is_crowded: false.into(),
            is_draining: false.into(),
            heavy: Semaphore::new(MAX_HEAVY_CONNECTIONS),
        }
    }
}

impl Pressure {
    fn is_on(&self) -> bool {
        self.is_crowded.load(Ordering::Relaxed) || self.is_draining.load(Ordering::Relaxed)
    }
}

impl Activity {
    fn phase(&self) -> MutexGuard<'_, Phase> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns the time of the request's first byte.
    fn begin_answer(&self) -> Instant {
        match std::mem::replace(&mut *self.phase(), Phase::Answering) {
            Phase::ReadingHead { since } => since,
            Phase::Idle { .. } | Phase::Answering | Phase::Replying => Instant::now(),
        }
    }

    async fn expiry(&self, limits: &Limits, pressure: &Pressure) {
        loop {
            sleep(CHECK_INTERVAL).await;
            let mut phase = self.phase();
            let (since, allowed) = match *phase {
                Phase::Idle { since } if pressure.is_on() => (since, CHECK_INTERVAL),
                Phase::Idle { since } => (since, limits.idle_timeout),
                Phase::ReadingHead { since } if pressure.is_crowded.load(Ordering::Relaxed) => {
                    (since, CHECK_INTERVAL)
                }
                Phase::ReadingHead { since } => (since, limits.stall_timeout),
                Phase::Answering => continue,
                Phase::Replying => {
                    *phase = Phase::Idle {
                        since: Instant::now(),
                    };
                    continue;
                }
            };
            if since.elapsed() >= allowed {
                return;
            }
        }
    }
}

impl AsyncRead for Watched<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut *self.stream).poll_read(context, buffer))?;
        let mut phase = self.activity.phase();
        // Some clients send a line break after a body. That begins no request.
        if matches!(*phase, Phase::Idle { .. })
            && !buffer.filled()[before..].trim_ascii_start().is_empty()
        {
            *phase = Phase::ReadingHead {
                since: Instant::now(),
            };
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Watched<'_> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let count = ready!(Pin::new(&mut *self.stream).poll_write(context, bytes));
        // A reply that is still going out keeps the connection from counting as idle.
        if let phase @ (Phase::Idle { .. } | Phase::Replying) = &mut *self.activity.phase() {
            *phase = Phase::Idle {
                since: Instant::now(),
            };
        }
        Poll::Ready(count)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.stream).poll_shutdown(context)
    }
}
