//! What all events have in common.

use std::{any::Any, fmt};

use bytes::Bytes;
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    json::{Decode, Json, JsonError, MAX_DEPTH, read_document},
    protocol::EventName,
};

/// The request of one event. Each type in [`events`](crate::events) that is named after an event
/// implements it.
pub trait Event:
    Sealed + Clone + fmt::Debug + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// The event's name, which leads to its row in the event table.
    const NAME: EventName;

    /// A valid reply, as a client reads it. A service makes an [`Answer`](crate::Answer) instead.
    type Response: DeserializeOwned + Serialize + fmt::Debug + Send;

    /// Reads a request in its accepted form.
    fn from_bytes(bytes: impl Into<Bytes>) -> Result<Self, JsonError> {
        let (request, _) = read_document(&bytes.into(), MAX_DEPTH, Self::decode)?;
        Ok(request)
    }

    /// A harmless request to change and use in tests.
    fn sample() -> Self {
        Self::from_bytes(Self::NAME.info().sample).expect("the generator checked the sample")
    }

    /// The request as it goes on the wire.
    fn to_json(&self) -> Json {
        Json::from_valid(serde_json::to_vec(self).expect("requests hold only what JSON can"))
    }
}

/// Keeps [`Event`] to the generated types.
pub trait Sealed: Decode + 'static {
    /// This request as an `E`, if that is its type.
    fn cast<E: 'static>(self) -> Option<E> {
        // Going through an `Option` moves the value out without putting it in a box.
        let mut slot = Some(self);
        let slot: &mut dyn Any = &mut slot;
        slot.downcast_mut::<Option<E>>()?.take()
    }
}
