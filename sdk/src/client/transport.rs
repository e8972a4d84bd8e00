//! One POST to one hook.

use std::{sync::Arc, time::Duration};

use bytes::Bytes;
use http::{HeaderMap, HeaderName, HeaderValue, Method, header};
use url::Url;

use super::{
    error::{CallError, CertificateError},
    pools::Pools,
    reply::{Reply, ReplyBudget},
};
use crate::{
    answer::{AnyAnswer, Event},
    config::Hook,
    protocol::{DEFAULT_HEADERS, EventName},
    validate::Violations,
};

/// Calls hooks over HTTP or HTTPS, with no retries and no redirects. Clones share their connections.
///
/// It takes its proxy from the environment and the system, except for a hook on loopback.
#[derive(Debug, Clone, Default)]
pub struct Client {
    pools: Arc<Pools>,
    reply_budget: ReplyBudget,
}

/// A request that got no reply.
pub(super) struct Unanswered {
    pub(super) error: CallError,
    /// Whether it is certain that the service never saw the request.
    pub(super) is_unsent: bool,
}

impl Client {
    /// A client that trusts the system's root certificates.
    pub fn new() -> Self {
        Self::default()
    }

    /// A client that also trusts the certificates in `pem`.
    pub fn with_company_ca(pem: &[u8]) -> Result<Self, CertificateError> {
        Ok(Self {
            pools: Arc::new(Pools::with_company_ca(pem)?),
            ..Self::default()
        })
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
        let replied = self
            .request(Method::POST, hook, body, hook.timeout_on(event))
            .await;
        replied.map_err(|unanswered| unanswered.error)
    }

    /// A client like this one, with connections of its own, that gives up on connecting after `timeout`.
    pub(super) fn with_connect_timeout(&self, timeout: Duration) -> Self {
        Self {
            pools: Arc::new(self.pools.with_connect_timeout(timeout)),
            reply_budget: self.reply_budget.clone(),
        }
    }

    pub(super) async fn request(
        &self,
        method: Method,
        hook: &Hook,
        body: Bytes,
        timeout: Duration,
    ) -> Result<Reply, Unanswered> {
        let request = self.prepare(method, hook).map_err(|error| Unanswered {
            error,
            is_unsent: true,
        })?;
        let after_sending = |error| Unanswered {
            error,
            is_unsent: false,
        };
        let exchange = async {
            let response = request
                .body(body)
                .send()
                .await
                .map_err(|error| Unanswered {
                    is_unsent: error.is_connect(),
                    error: CallError::of_transport(error),
                })?;
            Reply::read(response, &self.reply_budget)
                .await
                .map_err(after_sending)
        };
        tokio::time::timeout(timeout, exchange)
            .await
            .map_err(|_| after_sending(CallError::Timeout(timeout)))?
    }

    fn prepare(&self, method: Method, hook: &Hook) -> Result<reqwest::RequestBuilder, CallError> {
        let url = checked_url(hook)?;
        Ok(self
            .pools
            .for_url(&url)?
            .request(method, url)
            .headers(headers(hook)?))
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
