//! Accepts connections, and drains them at shutdown.

use std::{
    future::{Future, poll_fn},
    io, mem,
    net::SocketAddr,
    pin::pin,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use futures_util::FutureExt;
use tokio::{
    net::{TcpListener, TcpSocket},
    task::{JoinSet, unconstrained},
    time::{Instant, sleep},
};

use super::connection::{Accepted, Connections};

/// A connection that the kernel turns away is a lost block.
const BACKLOG: u32 = 4096;
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

pub(super) struct Listener<S> {
    socket: TcpListener,
    shared: Arc<Connections<S>>,
    tasks: JoinSet<()>,
    /// Since when connections may have been waiting in the kernel's queue, if accepting has had to
    /// pause. Their clients' timeouts are already running, so their deadlines count from here.
    behind_since: Option<Instant>,
}

pub(super) fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()
    } else {
        TcpSocket::new_v6()
    }?;
    // On Windows this option would let another program take the port over.
    socket.set_reuseaddr(cfg!(not(windows)))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

impl<S: Send + Sync + 'static> Listener<S> {
    pub(super) fn new(socket: TcpListener, shared: Arc<Connections<S>>) -> Self {
        Self {
            socket,
            shared,
            tasks: JoinSet::new(),
            behind_since: None,
        }
    }

    /// Serves until `shutdown` completes and every connection has ended.
    pub(super) async fn run(mut self, shutdown: impl Future<Output = ()>) {
        let mut shutdown = pin!(shutdown);
        loop {
            tokio::select! {
                () = &mut shutdown => break,
                () = self.step(0) => {}
            }
        }
        let pipeline = &self.shared.pipeline;
        pipeline.health.begin_draining();
        pipeline.reporter.log(|| tracing::info!("draining"));

        // A client that reaches nothing lets its operation through. So the socket stays open for as
        // long as the process has to live anyway, which is until the calls in flight have ended.
        let mut in_flight = mem::take(&mut self.tasks);
        while !in_flight.is_empty() {
            let still_in_flight = in_flight.len();
            tokio::select! {
                _ = in_flight.join_next() => {}
                () = self.step(still_in_flight) => {}
            }
        }
        // These clients are already connected, and closing the socket would reset them.
        while let Some(Ok(accepted)) = accept(&self.socket, &mut self.behind_since).now_or_never() {
            self.tasks.spawn(Arc::clone(&self.shared).serve(accepted));
        }
        drop(self.socket);
        while self.tasks.join_next().await.is_some() {}
    }

    /// Accepts one connection, or sees one end. `others` are open besides those in `tasks`.
    async fn step(&mut self, others: usize) {
        let open = self.tasks.len() + others;
        self.shared.open.store(open, Ordering::Relaxed);
        let has_room = open < self.shared.pipeline.limits.max_connections;
        if !has_room {
            self.behind_since.get_or_insert_with(Instant::now);
        }
        let accepted = tokio::select! {
            Some(_) = self.tasks.join_next() => return,
            accepted = accept(&self.socket, &mut self.behind_since), if has_room => accepted,
            else => std::future::pending().await,
        };
        match accepted {
            Ok(accepted) => {
                self.tasks.spawn(Arc::clone(&self.shared).serve(accepted));
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => self.pause_after(error).await,
        }
    }

    /// The usual cause is that other code has used up the descriptors. Counting as full makes the
    /// quiet connections give theirs back.
    async fn pause_after(&mut self, error: io::Error) {
        self.shared
            .pipeline
            .reporter
            .log(move || tracing::warn!(%error, "cannot accept a connection"));
        self.shared.open.store(usize::MAX, Ordering::Relaxed);
        self.behind_since.get_or_insert_with(Instant::now);
        sleep(PAUSE_AFTER_ERROR).await;
    }
}

/// It is unconstrained, so that `Pending` means that the kernel's queue is empty.
fn accept(
    socket: &TcpListener,
    behind_since: &mut Option<Instant>,
) -> impl Future<Output = io::Result<Accepted>> {
    unconstrained(poll_fn(move |context| {
        let polled = socket.poll_accept(context);
        if polled.is_pending() {
            *behind_since = None;
        }
        let waiting_since = behind_since.unwrap_or_else(Instant::now);
        polled.map_ok(|(stream, peer)| Accepted {
            stream,
            peer,
            waiting_since,
        })
    }))
}
