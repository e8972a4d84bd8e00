//! What the desktop client makes of a reply.

mod body;
mod leniency;
mod reading;
mod verdict;

pub use self::reading::Reading;
pub(crate) use self::{body::Body, verdict::outcome};
