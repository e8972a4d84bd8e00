//! What the desktop client makes of a reply.

mod body;
mod explanation;
mod leniency;
mod reading;
mod rewrite;
mod verdict;

#[cfg(feature = "server")]
pub(crate) use self::verdict::with_ref;
pub(crate) use self::{body::Body, explanation::label, verdict::outcome};
pub use self::{explanation::Explanation, reading::Reading, rewrite::Rewrite};
