//! Talks to a service over real sockets, without the SDK's client.

use std::{net::SocketAddr, sync::LazyLock};

use bytes::Bytes;
use qwenwork_hooks::{EventName, Service};
use serde_json::Value;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};

/// Serves until the test's runtime ends.
pub async fn serve<S: Send + Sync + 'static>(service: Service<S>) -> SocketAddr {
    let server = service.bind("127.0.0.1:0").await.unwrap();
    let address = server.local_addr();
    tokio::spawn(server.run_until(std::future::pending()));
    address
}

pub async fn serve_app(app: axum::Router) -> SocketAddr {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(
        axum::serve(
            listener,
            app.into_make_service_with_connect_info::<SocketAddr>(),
        )
        .into_future(),
    );
    address
}

/// It keeps no connection, since each test has a runtime of its own.
pub fn http() -> &'static reqwest::Client {
    static CLIENT: LazyLock<reqwest::Client> = LazyLock::new(|| {
        reqwest::Client::builder()
            .no_proxy()
            .tls_certs_only([])
            .pool_max_idle_per_host(0)
            .build()
            .unwrap()
    });
    &CLIENT
}

/// Posts a body, and checks that the reply is a 200 with JSON.
pub async fn post(
    address: SocketAddr,
    path: &str,
    headers: &[(&str, &str)],
    body: impl Into<Bytes>,
) -> Value {
    let request = http()
        .post(format!("http://{address}/{path}"))
        .header("content-type", "application/json");
    let request = headers.iter().fold(request, |request, &(name, value)| {
        request.header(name, value)
    });
    let response = request.body(body.into()).send().await.unwrap();
    assert_eq!(
        (
            response.status().as_u16(),
            response.headers()["content-type"].to_str().unwrap()
        ),
        (200, "application/json")
    );
    serde_json::from_slice(&response.bytes().await.unwrap()).unwrap()
}

pub async fn post_sample(address: SocketAddr, event: EventName, headers: &[(&str, &str)]) -> Value {
    post(address, "", headers, event.info().sample).await
}

/// A connection on which a test writes the bytes itself.
#[derive(Debug)]
pub struct Raw(pub BufReader<TcpStream>);

impl Raw {
    pub async fn connect(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Self(BufReader::new(stream))
    }

    /// Sends the head of a POST that announces `length` bytes. `headers` are whole lines.
    pub async fn begin(address: SocketAddr, path: &str, headers: &str, length: usize) -> Self {
        let mut raw = Self::connect(address).await;
        raw.write(head(path, headers, length)).await;
        raw
    }

    pub async fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.write_all(bytes.as_ref()).await.unwrap();
    }

    /// Reads one reply, and checks that it is a 200.
    pub async fn reply(&mut self) -> Value {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            assert_ne!(
                self.0.read_line(&mut head).await.unwrap(),
                0,
                "the connection closed after {head:?}"
            );
        }
        assert!(head.starts_with("HTTP/1.1 200"), "{head}");
        let length = head
            .to_lowercase()
            .lines()
            .find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let mut body = vec![0; length.unwrap()];
        self.0.read_exact(&mut body).await.unwrap();
        serde_json::from_slice(&body).unwrap()
    }
}

pub fn head(path: &str, headers: &str, length: usize) -> String {
    format!(
        "POST /{path} HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\n{headers}Content-Length: {length}\r\n\r\n"
    )
}
