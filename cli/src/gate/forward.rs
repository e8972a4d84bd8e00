//! `gate`'s handlers: they pass a call upstream, and judge the reply.

use bytes::Bytes;
use qwenwork_hooks::{
    AnyAnswer, Call, EventName, Json, JsonObject, Outcome,
    client::{CallError, Relay},
    server::{AnyCall, HandlerError, UnknownRequest},
};

pub struct Upstreams {
    pub relay: Relay,
    pub fail_open: Vec<EventName>,
}

pub async fn known_event(call: AnyCall<Upstreams>) -> Result<AnyAnswer, HandlerError> {
    let event = call.event();
    let reply = forward(&call).await?;
    let violations = match AnyAnswer::from_reply(event, &reply) {
        Ok(answer) => return Ok(answer),
        Err(violations) => violations,
    };
    // A flaw in a reply is a failure, unless that would weaken a block that the client would obey.
    let is_refused = event.info().fails_closed() && !call.state().fail_open.contains(&event);
    let after_failure = if is_refused {
        Outcome::Block
    } else {
        Outcome::Proceed
    };
    match AnyAnswer::salvage_block(event, &reply) {
        Some(answer) if answer.outcome() > after_failure => Ok(answer),
        _ => Err(CallError::Invalid(violations).into()),
    }
}

/// A newer client and a newer upstream may share an event that this gate has never heard of.
pub async fn unknown_event(
    call: Call<UnknownRequest, Upstreams>,
) -> Result<JsonObject, HandlerError> {
    let reply = forward(&call).await?;
    if reply.trim_ascii().is_empty() {
        return Ok(JsonObject::default());
    }
    Ok(Json::from_bytes(reply)?.try_into()?)
}

async fn forward<E>(call: &Call<E, Upstreams>) -> Result<Bytes, CallError> {
    let relay = &call.state().relay;
    relay
        .forward(call.headers(), call.body().as_bytes(), call.time_left())
        .await
}
