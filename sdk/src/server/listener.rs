//! Accepts connections, and drains them at shutdown.

use std::{
    fmt,
    future::Future,
    io,
    net::SocketAddr,
    pin::pin,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use futures_util::FutureExt;
use tokio::{
    net::{TcpListener, TcpSocket, ToSocketAddrs, lookup_host},
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{
    Hooks, ServeError,
    connection::{self, Pressure},
};

/// A connection that the kernel turns away is a lost block.
const BACKLOG: u32 = 4096;
const FLUSH_TIMEOUT: Duration = Duration::from_secs(10);

/// A service with an open socket. Get it from [`Service::bind`](super::Service::bind).
#[must_use = "a server accepts nothing until it is run"]
pub struct Server<S = ()> {
    hooks: Hooks<S>,
    listener: TcpListener,
    address: SocketAddr,
}

impl<S: Send + Sync + 'static> Server<S> {
    pub(super) async fn bind(
        hooks: Hooks<S>,
        address: impl ToSocketAddrs,
        may_be_exposed: bool,
    ) -> Result<Self, ServeError> {
        let mut failure = io::Error::other("the name has no address");
        for candidate in lookup_host(address).await.map_err(ServeError::Io)? {
            if !may_be_exposed && !candidate.ip().to_canonical().is_loopback() {
                return Err(ServeError::Unprotected(candidate));
            }
            match listen(candidate).and_then(|listener| Ok((listener.local_addr()?, listener))) {
                Ok((address, listener)) => {
                    return Ok(Self {
                        hooks,
                        listener,
                        address,
                    });
                }
                Err(error) => {
                    failure = io::Error::new(error.kind(), format!("{candidate}: {error}"))
                }
            }
        }
        Err(ServeError::Io(failure))
    }

    /// The address that it listens on.
    pub fn local_addr(&self) -> SocketAddr {
        self.address
    }

    /// The service behind the socket.
    pub fn hooks(&self) -> &Hooks<S> {
        &self.hooks
    }

    /// Serves until SIGTERM or Ctrl-C, and then finishes the calls in flight.
    pub async fn run(self) -> Result<(), ServeError> {
        self.run_until(termination().map_err(ServeError::Io)?).await;
        Ok(())
    }

    /// Serves until `shutdown` completes, and then finishes the calls in flight. It leaves the
    /// process's signals alone.
    pub async fn run_until(self, shutdown: impl Future<Output = ()>) {
        let Self {
            hooks,
            listener,
            address,
        } = self;
        let max_connections = hooks.pipeline.limits.max_connections;
        // Many systems allow a process 1024 files unless it asks for more.
        let _ = rlimit::increase_nofile_limit(2 * max_connections as u64 + 256);
        let (pressure, mut connections, mut shutdown) = (
            Arc::new(Pressure::default()),
            JoinSet::new(),
            pin!(shutdown),
        );
        let serve =
            |(stream, peer)| connection::serve(stream, peer, hooks.clone(), Arc::clone(&pressure));
        tracing::info!(%address, "listening");
        loop {
            let has_room = connections.len() < max_connections;
            pressure.is_crowded.store(!has_room, Ordering::Relaxed);
            tokio::select! {
                () = &mut shutdown => break,
                Some(_) = connections.join_next() => {}
                accepted = listener.accept(), if has_room => match accepted {
                    Ok(accepted) => drop(connections.spawn(serve(accepted))),
                    Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
                    Err(error) => {
                        tracing::warn!(%error, "cannot accept a connection");
                        pressure.is_crowded.store(true, Ordering::Relaxed);
                        sleep(Duration::from_millis(100)).await;
                    }
                },
            }
        }
        tracing::info!("draining");
        pressure.is_draining.store(true, Ordering::Relaxed);
        // These clients are already connected, and closing the socket would reset them.
        while let Some(Ok(accepted)) = tokio::task::unconstrained(listener.accept()).now_or_never()
        {
            connections.spawn(serve(accepted));
        }
        drop(listener);
        while connections.join_next().await.is_some() {}
        if timeout(FLUSH_TIMEOUT, hooks.flush()).await.is_err() {
            tracing::warn!("an observer did not finish its queue");
        }
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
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

#[cfg(unix)]
fn termination() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    Ok(async move {
        tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {} }
    })
}

#[cfg(windows)]
fn termination() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_shutdown};
    let (mut shutdown, mut interrupt) = (ctrl_shutdown()?, ctrl_c()?);
    Ok(async move {
        tokio::select! { _ = shutdown.recv() => {}, _ = interrupt.recv() => {} }
    })
}

impl<S> fmt::Debug for Server<S> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Server")
            .field("address", &self.address)
            .finish_non_exhaustive()
    }
}
