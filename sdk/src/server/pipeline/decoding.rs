//! Turns a whole body into a request. A large one is decoded off the threads that reply.

use bytes::Bytes;
use tokio::time::{Instant, timeout_at};

use super::{Arrival, Host, Pipeline, call::UnknownRequest};
use crate::{
    events::request::{Request, RequestError},
    generated::any_request::AnyRequest,
    json::{Json, JsonError},
    protocol::NAME_FIELD,
    server::{
        capacity::Share,
        intake::{PREFIX_BYTES, Sniffed},
        types::{Failure, FailureKind, Labels},
        workers::panics,
    },
};

/// Above this size, decoding would hold up the other calls on its thread.
const INLINE_BYTES: usize = 128 << 10;

#[expect(
    clippy::large_enum_variant,
    reason = "the large variant is the usual one"
)]
pub(super) enum Decoded {
    Known(Request, Labels),
    Unknown(UnknownRequest, Json),
}

/// A body that gave no request.
pub(super) struct Refused {
    pub(super) failure: Failure,
    pub(super) sniffed: Sniffed,
}

impl<S> Pipeline<S> {
    /// The share comes back grown by what decoding has copied out of the body.
    pub(super) async fn decode(
        &self,
        bytes: &Bytes,
        mut share: Option<Share>,
        arrival: &Arrival<'_>,
        deadline: Instant,
    ) -> (Result<Decoded, Refused>, Option<Share>) {
        if bytes.len() <= INLINE_BYTES || arrival.host == Host::Simulation {
            return (decode(bytes, &mut share), share);
        }
        let refuse = |kind, summary| Refused {
            failure: Failure::new(kind, summary),
            sniffed: Sniffed::from_text(&bytes[..PREFIX_BYTES]),
        };
        let body = bytes.clone();
        let task = self.decoder_pool.spawn(async move {
            let decoded = panics::catch(true, || decode(&body, &mut share));
            Box::new((decoded, share))
        });
        match timeout_at(deadline, task).await.map(|ending| *ending) {
            Ok((Ok(decoded), share)) => (decoded, share),
            Ok((Err(_), share)) => (
                Err(refuse(FailureKind::Panic, "the decoder panicked")),
                share,
            ),
            Err(_) => (
                Err(refuse(
                    FailureKind::Overloaded,
                    "the body's turn to be decoded did not come",
                )),
                None,
            ),
        }
    }
}

fn decode(bytes: &Bytes, share: &mut Option<Share>) -> Result<Decoded, Refused> {
    let decoded = match Request::from_bytes(bytes.clone()) {
        Ok(request) => {
            if let Some(share) = share {
                share.settle(bytes.len() + file_bytes(&request.typed));
            }
            // Seeing through a wrapper may scan the arguments, so it belongs with the decoding.
            let labels = Labels::of(&request.typed);
            Ok(Decoded::Known(request, labels))
        }
        Err(RequestError::UnknownEvent(_)) => decode_unknown(bytes),
        Err(RequestError::Invalid(error)) => Err(error),
    };
    decoded.map_err(|error| Refused {
        failure: Failure::new(FailureKind::Invalid, error.to_string()),
        sniffed: Sniffed::from_text(bytes),
    })
}

fn decode_unknown(bytes: &Bytes) -> Result<Decoded, JsonError> {
    let body = Json::from_bytes(bytes.clone())?;
    let name = body
        .find(&format!("/{NAME_FIELD}"))
        .map(|name| name.to_plain_text());
    Ok(Decoded::Unknown(
        UnknownRequest {
            name: name.unwrap_or_default(),
        },
        body,
    ))
}

/// The size of a snapshot's files once they are decoded. Other payloads stay slices of the body.
fn file_bytes(request: &AnyRequest) -> usize {
    let files = match request {
        AnyRequest::SkillAdded(review) => &review.skill.files,
        AnyRequest::ExpertSuiteAdded(review) => &review.expert_suite.files,
        _ => return 0,
    };
    files.iter().map(|file| file.bytes().len()).sum()
}
