//! A hook that gives a scripted reply and remembers what it was sent.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    extract::{ConnectInfo, DefaultBodyLimit},
    http::{HeaderMap, Response},
};
use bytes::Bytes;
use serde_json::Value;

#[derive(Debug, Clone)]
pub struct Received {
    pub headers: HeaderMap,
    pub body: Bytes,
    pub peer: SocketAddr,
}

#[derive(Debug)]
pub struct Mock {
    pub url: String,
    received: Arc<Mutex<Vec<Received>>>,
    /// Keeps the port of a hook that refuses connections from going to another test.
    _reserved: Option<tokio::net::TcpSocket>,
}

impl Mock {
    /// `script` is a reply as `spec/cases/README.md` describes it.
    pub async fn start(script: Value) -> Self {
        let received = Arc::new(Mutex::new(Vec::new()));
        if script["refuse"] == true {
            let socket = tokio::net::TcpSocket::new_v4().unwrap();
            socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
            return Self {
                url: format!("http://{}/", socket.local_addr().unwrap()),
                received,
                _reserved: Some(socket),
            };
        }
        let log = Arc::clone(&received);
        let answer = move |ConnectInfo(peer), headers, body| async move {
            log.lock().unwrap().push(Received {
                headers,
                body,
                peer,
            });
            tokio::time::sleep(Duration::from_millis(
                script["delay_ms"].as_u64().unwrap_or(0),
            ))
            .await;
            let (media_type, body) = match script["text"].as_str() {
                Some(text) => ("text/plain", text.to_owned()),
                None => (
                    "application/json; charset=utf-8",
                    script["json"].to_string(),
                ),
            };
            Response::builder()
                .status(script["status"].as_u64().unwrap_or(200) as u16)
                .header("content-type", media_type)
                .header("location", script["location"].as_str().unwrap_or_default())
                .body(body)
                .unwrap()
        };
        let address = crate::wire::serve_app(
            axum::Router::new()
                .fallback(answer)
                .layer(DefaultBodyLimit::disable()),
        )
        .await;
        Self {
            url: format!("http://{address}/"),
            received,
            _reserved: None,
        }
    }

    pub fn received(&self) -> Vec<Received> {
        self.received.lock().unwrap().clone()
    }
}
