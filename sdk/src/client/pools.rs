//! The reqwest clients behind a [`Client`](super::Client), each with its pool of connections.

use std::{sync::OnceLock, time::Duration};

use reqwest::{Certificate, ClientBuilder, redirect, retry};
use url::Url;

use super::error::{CallError, CertificateError};
use crate::values::is_loopback;

/// Node and uvicorn close a connection after 5 s of quiet, and a request that meets that is lost.
const IDLE_TIMEOUT: Duration = Duration::from_secs(4);

/// Each is made on first use, since loading the system's roots takes longer than a local call.
#[derive(Debug, Default)]
pub(super) struct Pools {
    company_roots: Vec<Certificate>,
    connect_timeout: Option<Duration>,
    loopback_http: Pool,
    loopback_https: Pool,
    remote_http: Pool,
    remote_https: Pool,
}

type Pool = OnceLock<Result<reqwest::Client, CallError>>;

impl Pools {
    pub(super) fn with_company_ca(pem: &[u8]) -> Result<Self, CertificateError> {
        let company_roots = Certificate::from_pem_bundle(pem).map_err(|_| CertificateError)?;
        let pools = Self {
            company_roots,
            ..Self::default()
        };
        // Only building a client shows whether the PEM holds real certificates.
        if pools.company_roots.is_empty() || pools.trusting().build().is_err() {
            return Err(CertificateError);
        }
        Ok(pools)
    }

    pub(super) fn with_connect_timeout(&self, timeout: Duration) -> Self {
        Self {
            company_roots: self.company_roots.clone(),
            connect_timeout: Some(timeout),
            ..Self::default()
        }
    }

    pub(super) fn for_url(&self, url: &Url) -> Result<&reqwest::Client, CallError> {
        let without_roots = || self.builder().tls_certs_only([]);
        let build = |builder: ClientBuilder| builder.build().map_err(CallError::of_transport);
        let pool = match (is_loopback(url), url.scheme() == "https") {
            (true, false) => self
                .loopback_http
                .get_or_init(|| build(without_roots().no_proxy())),
            (true, true) => self
                .loopback_https
                .get_or_init(|| build(self.trusting().no_proxy())),
            // A proxy on the way may need the roots, but a slim container has none to load.
            (false, false) => self
                .remote_http
                .get_or_init(|| build(self.trusting()).or_else(|_| build(without_roots()))),
            (false, true) => self.remote_https.get_or_init(|| build(self.trusting())),
        };
        pool.as_ref().map_err(Clone::clone)
    }

    fn trusting(&self) -> ClientBuilder {
        self.builder()
            .tls_certs_merge(self.company_roots.iter().cloned())
    }

    /// It spells out all that another crate could change by turning on one of reqwest's features.
    fn builder(&self) -> ClientBuilder {
        let mut builder = reqwest::Client::builder()
            .redirect(redirect::Policy::none())
            .retry(retry::never())
            .pool_idle_timeout(IDLE_TIMEOUT)
            .tls_backend_rustls()
            .http1_only()
            .no_hickory_dns()
            .no_gzip()
            .no_brotli()
            .no_zstd()
            .no_deflate();
        // By default reqwest gives up on a service that leaves an upload unread for 30 s.
        #[cfg(any(target_os = "android", target_os = "fuchsia", target_os = "linux"))]
        {
            builder = builder.tcp_user_timeout(None);
        }
        if let Some(timeout) = self.connect_timeout {
            builder = builder.connect_timeout(timeout);
        }
        builder
    }
}
