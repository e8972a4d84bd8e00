//! Responses that are valid by construction, and the trait that ties each to its event.

mod any;
mod event;
mod typed;

pub use self::{any::AnyAnswer, event::Event, typed::Answer};
pub(crate) use self::{event::Sealed, typed::unless_blank};
