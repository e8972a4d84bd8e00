//! One POST to one hook.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use bytes::Bytes;
use http::{HeaderMap, HeaderName, HeaderValue, header};
use reqwest::{Certificate, redirect, retry};
use url::Url;

use super::error::{CallError, CertificateError, MAX_REPLY_BYTES};
use crate::{
    answer::{AnyAnswer, Event},
    config::Hook,
    protocol::{DEFAULT_HEADERS, EventName},
    reply::Body,
    validate::Violations,
    values::is_loopback,
};

/// Node and uvicorn close a connection after 5 s of quiet, and a request that meets that is lost.
const IDLE_TIMEOUT: Duration = Duration::from_secs(4);

/// Calls hooks over HTTP or HTTPS, with no retries and no redirects. Clones share their connections.
///
/// It takes its proxy from the environment and the system, except for a hook on loopback.
#[derive(Debug, Clone, Default)]
pub struct Client(Arc<Pools>);

/// Each pool is made on first use, since loading the system's roots takes longer than a local call.
#[derive(Debug, Default)]
struct Pools {
    company_roots: Vec<Certificate>,
    loopback_http: Pool,
    loopback_https: Pool,
    remote: Pool,
}

type Pool = OnceLock<Result<reqwest::Client, CallError>>;

/// An HTTP reply, as it came.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// The status code.
    pub status: u16,
    /// The `Content-Type` header.
    pub content_type: Option<String>,
    /// The body.
    pub body: Bytes,
}

impl Client {
    /// A client that trusts the system's root certificates.
    pub fn new() -> Self {
        Self::default()
    }

    /// A client that also trusts the certificates in `pem`.
    pub fn with_company_ca(pem: &[u8]) -> Result<Self, CertificateError> {
        let company_roots = Certificate::from_pem_bundle(pem)
            .ok()
            .filter(|roots| !roots.is_empty());
        let client = Self(Arc::new(Pools {
            company_roots: company_roots.ok_or(CertificateError)?,
            ..Pools::default()
        }));
        client.pool(true, true).map_err(|_| CertificateError)?;
        Ok(client)
    }

    /// Sends a request, and returns the response if it is strictly valid.
    ///
    /// To learn what the desktop client would do with any reply, use a [`Dispatcher`](super::Dispatcher).
    pub async fn send<E: Event>(&self, hook: &Hook, request: &E) -> Result<E::Response, CallError> {
        let reply = self
            .post(hook, E::NAME, request.to_json().as_bytes().clone())
            .await?;
        let answer =
            AnyAnswer::from_reply(E::NAME, reply.success()?).map_err(CallError::Invalid)?;
        answer
            .json()
            .parse()
            .map_err(|error| CallError::Invalid(Violations::of_error(error)))
    }

    /// Sends any bytes, with the hook's headers and timeout, and returns a reply of any status.
    pub async fn post(
        &self,
        hook: &Hook,
        event: EventName,
        body: Bytes,
    ) -> Result<Reply, CallError> {
        let url = checked_url(hook)?;
        let request = self
            .pool(is_loopback(&url), url.scheme() == "https")?
            .post(url)
            .headers(headers(hook)?)
            .body(body);
        let timeout = hook.timeout_on(event);
        tokio::time::timeout(timeout, exchange(request))
            .await
            .map_err(|_| CallError::Timeout(timeout))?
    }

    fn pool(&self, is_loopback: bool, is_https: bool) -> Result<&reqwest::Client, CallError> {
        let Pools {
            company_roots,
            loopback_http,
            loopback_https,
            remote,
        } = &*self.0;
        let plain = || {
            reqwest::Client::builder()
                .redirect(redirect::Policy::none())
                .retry(retry::never())
                .pool_idle_timeout(IDLE_TIMEOUT)
        };
        let trusting = || plain().tls_certs_merge(company_roots.iter().cloned());
        let build =
            |builder: reqwest::ClientBuilder| builder.build().map_err(CallError::of_transport);
        let pool = match (is_loopback, is_https) {
            (true, false) => {
                loopback_http.get_or_init(|| build(plain().tls_certs_only([]).no_proxy()))
            }
            (true, true) => loopback_https.get_or_init(|| build(trusting().no_proxy())),
            (false, _) => remote.get_or_init(|| build(trusting())),
        };
        pool.as_ref().map_err(Clone::clone)
    }
}

impl Reply {
    /// The body, if the status is 2xx.
    pub fn success(&self) -> Result<&Bytes, CallError> {
        if (200..300).contains(&self.status) {
            Ok(&self.body)
        } else {
            Err(CallError::Status(self.status))
        }
    }

    /// Whether the body is JSON but is not labelled `application/json`. The guides take such a
    /// reply, but a related client ignores it.
    pub fn is_mislabelled(&self) -> bool {
        let media_type = self
            .content_type
            .as_deref()
            .and_then(|value| value.split(';').next())
            .unwrap_or_default();
        !media_type.trim().eq_ignore_ascii_case("application/json")
            && matches!(Body::of(&self.body), Body::Json(_))
    }
}

pub(super) fn checked_url(hook: &Hook) -> Result<Url, CallError> {
    let url = hook
        .url
        .parse()
        .map_err(|error| CallError::RefusedUrl(error.to_string()))?;
    let is_http = matches!(url.scheme(), "http" | "https");
    is_http
        .then_some(url)
        .ok_or_else(|| CallError::RefusedUrl("its scheme is neither http nor https".to_owned()))
}

fn headers(hook: &Hook) -> Result<HeaderMap, CallError> {
    let mut map = HeaderMap::new();
    for (name, value) in DEFAULT_HEADERS.iter().copied().chain(hook.header_pairs()) {
        // As in JavaScript, each character is one byte.
        let bytes: Option<Vec<u8>> = value
            .chars()
            .map(|letter| u8::try_from(letter).ok())
            .collect();
        let value = bytes.and_then(|bytes| HeaderValue::from_bytes(bytes.trim_ascii()).ok());
        let pair = HeaderName::try_from(name).ok().zip(value);
        let (name, mut value) = pair.ok_or_else(|| CallError::Header(name.to_owned()))?;
        value.set_sensitive(true);
        // The body's framing is not the configuration's to set.
        if name != header::CONTENT_LENGTH && name != header::TRANSFER_ENCODING {
            map.insert(name, value);
        }
    }
    Ok(map)
}

async fn exchange(request: reqwest::RequestBuilder) -> Result<Reply, CallError> {
    let mut response = request.send().await.map_err(CallError::of_transport)?;
    let content_type = response.headers().get(header::CONTENT_TYPE);
    let content_type =
        content_type.map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
    let (declared, mut body) = (response.content_length().unwrap_or(0), Vec::new());
    while let Some(chunk) = response.chunk().await.map_err(CallError::of_transport)? {
        if declared > MAX_REPLY_BYTES as u64 || body.len() + chunk.len() > MAX_REPLY_BYTES {
            return Err(CallError::TooLarge);
        }
        body.extend_from_slice(&chunk);
    }
    Ok(Reply {
        status: response.status().as_u16(),
        content_type,
        body: body.into(),
    })
}
