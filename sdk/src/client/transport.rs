//! One POST to one hook.

use std::sync::{Arc, OnceLock};

use bytes::Bytes;
use http::{HeaderMap, HeaderName, HeaderValue, header};
use rustls::{
    ClientConfig, RootCertStore,
    pki_types::{CertificateDer, pem::PemObject},
};
use url::Url;

use super::{CallError, CertificateError};
use crate::{
    AnyAnswer, Event, EventName,
    config::{Hook, is_loopback},
    protocol::DEFAULT_HEADERS,
    reply::Form,
    validate::Violations,
};

/// The longest reply that is read. It is that of the largest request, which a rewrite may repeat.
pub const MAX_REPLY_BYTES: usize = 64 << 20;

/// Calls hooks over HTTP or HTTPS, with no retries and no redirects. Clones share their connections.
///
/// It takes its proxy from the environment and the system, except for a hook on loopback.
#[derive(Debug, Clone, Default)]
pub struct Client(Arc<Pools>);

/// Each pool is made on first use, since loading the system's roots takes longer than a local call.
#[derive(Debug, Default)]
struct Pools {
    company_roots: Vec<CertificateDer<'static>>,
    loopback_http: OnceLock<reqwest::Client>,
    loopback_https: OnceLock<reqwest::Client>,
    remote: OnceLock<reqwest::Client>,
}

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
        let roots: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(pem).collect();
        let company_roots = roots.map_err(|error| CertificateError(error.to_string()))?;
        match RootCertStore::empty().add_parsable_certificates(company_roots.iter().cloned()) {
            (1.., 0) => Ok(Self(Arc::new(Pools { company_roots, ..Pools::default() }))),
            _ => Err(CertificateError("expected X.509 certificates in PEM, each after BEGIN CERTIFICATE".to_owned())),
        }
    }

    /// Sends a request, and returns the response if it is strictly valid.
    ///
    /// To learn what the desktop client would do with any reply, use a [`Dispatcher`](super::Dispatcher).
    pub async fn send<E: Event>(&self, hook: &Hook, request: &E) -> Result<E::Response, CallError> {
        let answer = self.ask(hook, E::NAME, request.to_json().as_bytes().clone()).await?;
        answer.json().parse().map_err(|error| CallError::Invalid(Violations::of_error(error)))
    }

    /// Like [`send`](Self::send), for a body of an event that is known only at run time.
    pub async fn ask(&self, hook: &Hook, event: EventName, body: Bytes) -> Result<AnyAnswer, CallError> {
        AnyAnswer::from_reply(event, self.post(hook, event, body).await?.success()?).map_err(CallError::Invalid)
    }

    /// Sends any bytes, with the hook's headers and timeout, and returns a reply of any status.
    pub async fn post(&self, hook: &Hook, event: EventName, body: Bytes) -> Result<Reply, CallError> {
        let url = checked_url(hook)?;
        let request = self.pool(&url).post(url).headers(headers(hook)?).body(body);
        let timeout = hook.timeout_on(event);
        tokio::time::timeout(timeout, exchange(request)).await.map_err(|_| CallError::Timeout(timeout))?
    }

    fn pool(&self, url: &Url) -> &reqwest::Client {
        let pools = &*self.0;
        match (is_loopback(url), url.scheme()) {
            (true, "http") => pools.loopback_http.get_or_init(|| pool(RootCertStore::empty(), false)),
            (true, _) => pools.loopback_https.get_or_init(|| pool(pools.roots(), false)),
            (false, _) => pools.remote.get_or_init(|| pool(pools.roots(), true)),
        }
    }
}

impl Pools {
    fn roots(&self) -> RootCertStore {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        roots.add_parsable_certificates(self.company_roots.iter().cloned());
        roots
    }
}

impl Reply {
    /// The body, if the status is 2xx.
    pub fn success(&self) -> Result<&Bytes, CallError> {
        if (200..300).contains(&self.status) { Ok(&self.body) } else { Err(CallError::Status(self.status)) }
    }

    /// Whether the body is JSON but is not labelled `application/json`. The guides take such a
    /// reply, but a related client ignores it.
    pub fn is_mislabelled(&self) -> bool {
        let media_type = self.content_type.as_deref().and_then(|value| value.split(';').next()).unwrap_or_default();
        !media_type.trim().eq_ignore_ascii_case("application/json") && matches!(Form::of(&self.body), Form::Json(_))
    }
}

pub(super) fn checked_url(hook: &Hook) -> Result<Url, CallError> {
    let url = hook.url.parse().map_err(|error| CallError::RefusedUrl(error.to_string()))?;
    let is_http = matches!(url.scheme(), "http" | "https");
    is_http.then_some(url).ok_or_else(|| CallError::RefusedUrl("its scheme is neither http nor https".to_owned()))
}

fn pool(roots: RootCertStore, uses_proxy: bool) -> reqwest::Client {
    // Naming the provider leaves the process's default to the application.
    let tls = ClientConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()))
        .with_safe_default_protocol_versions()
        .expect("ring supports the default versions")
        .with_root_certificates(roots)
        .with_no_client_auth();
    let builder = reqwest::Client::builder()
        .tls_backend_preconfigured(tls)
        .redirect(reqwest::redirect::Policy::none())
        .retry(reqwest::retry::never());
    if uses_proxy { builder } else { builder.no_proxy() }.build().expect("none of these settings can fail")
}

fn headers(hook: &Hook) -> Result<HeaderMap, CallError> {
    let mut map = HeaderMap::new();
    for (name, value) in DEFAULT_HEADERS.iter().copied().chain(hook.header_pairs()) {
        // As in JavaScript, each character is one byte.
        let bytes: Option<Vec<u8>> = value.chars().map(|letter| u8::try_from(letter).ok()).collect();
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
    let content_type = content_type.map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
    let (declared, mut body) = (response.content_length().unwrap_or(0), Vec::new());
    while let Some(chunk) = response.chunk().await.map_err(CallError::of_transport)? {
        if declared > MAX_REPLY_BYTES as u64 || body.len() + chunk.len() > MAX_REPLY_BYTES {
            return Err(CallError::TooLarge);
        }
        body.extend_from_slice(&chunk);
    }
    Ok(Reply { status: response.status().as_u16(), content_type, body: body.into() })
}
