//! What a connection is served over: TCP, or TLS on top of it.

use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
};

/// How a server speaks with its clients.
pub(crate) struct Transport {
    #[cfg(feature = "tls")]
    pub(in crate::server) tls: Option<crate::server::tls::Tls>,
}

pub(super) trait Stream: AsyncRead + AsyncWrite + Unpin + Send {
    fn tcp(&self) -> &TcpStream;
}

impl Stream for TcpStream {
    fn tcp(&self) -> &TcpStream {
        self
    }
}

#[cfg(feature = "tls")]
impl Stream for tokio_rustls::server::TlsStream<TcpStream> {
    fn tcp(&self) -> &TcpStream {
        self.get_ref().0
    }
}
