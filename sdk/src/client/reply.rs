//! Reads an HTTP reply, within a budget that all of a client's calls share.

use std::sync::Arc;

use bytes::Bytes;
use http::{HeaderMap, StatusCode, header};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::error::{CallError, MAX_REPLY_BYTES};
use crate::reply::{Body, Explanation};

/// The start of each reply is outside the budget, so that endless replies cannot fail a verdict.
const FREE_BYTES: usize = 64 << 10;
const BUDGET_BYTES: usize = 2 * MAX_REPLY_BYTES;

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
    /// What the service's headers say of how the reply came about.
    pub explanation: Explanation,
    /// Why the body may not be what the service meant to send, if its headers give a reason.
    pub(super) damage: Option<&'static str>,
}

#[derive(Debug, Clone)]
pub(super) struct ReplyBudget(Arc<Semaphore>);

/// A body that counts against the budget for as long as anyone holds it.
struct Budgeted {
    bytes: Vec<u8>,
    share: Option<OwnedSemaphorePermit>,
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

    pub(super) async fn read(
        mut response: reqwest::Response,
        budget: &ReplyBudget,
    ) -> Result<Self, CallError> {
        let declared_length = response.content_length().unwrap_or(0);
        let mut body = Budgeted {
            bytes: Vec::new(),
            share: None,
        };
        while let Some(chunk) = response.chunk().await.map_err(CallError::of_transport)? {
            if declared_length > MAX_REPLY_BYTES as u64
                || body.bytes.len() + chunk.len() > MAX_REPLY_BYTES
            {
                return Err(CallError::TooLarge);
            }
            body.append(&chunk, budget)?;
        }
        let content_type = response.headers().get(header::CONTENT_TYPE);
        Ok(Self {
            status: response.status().as_u16(),
            content_type: content_type
                .map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned()),
            explanation: Explanation::from_headers(response.headers()),
            damage: damage(response.status(), response.headers(), &body.bytes),
            body: Bytes::from_owner(body),
        })
    }
}

fn damage(status: StatusCode, headers: &HeaderMap, body: &[u8]) -> Option<&'static str> {
    if headers
        .get(header::CONTENT_ENCODING)
        .is_some_and(|encoding| encoding != "identity")
    {
        return Some("is compressed, though the request did not ask for that");
    }
    // Without either header, the end of the connection is the end of the body. A service that
    // crashed after its status line would then seem to have no objection.
    let has_length = headers.contains_key(header::CONTENT_LENGTH)
        || headers.contains_key(header::TRANSFER_ENCODING);
    let may_be_cut_off =
        !has_length && status != StatusCode::NO_CONTENT && matches!(Body::of(body), Body::Empty);
    may_be_cut_off.then_some("ended after its headers; send `{}`, or Content-Length: 0")
}

impl Budgeted {
    /// It never waits, since replies that wait for each other would all time out.
    fn append(&mut self, chunk: &[u8], budget: &ReplyBudget) -> Result<(), CallError> {
        if self.bytes.len() + chunk.len() > FREE_BYTES {
            let more = Arc::clone(&budget.0).try_acquire_many_owned(chunk.len() as u32);
            let more = more.map_err(|_| CallError::Overloaded)?;
            match &mut self.share {
                Some(share) => share.merge(more),
                None => self.share = Some(more),
            }
        }
        self.bytes.extend_from_slice(chunk);
        Ok(())
    }
}

impl AsRef<[u8]> for Budgeted {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Default for ReplyBudget {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(BUDGET_BYTES)))
    }
}
