//! JSON kept as text, and read on demand.

mod decode;
mod edit;
mod error;
mod object;
mod reader;
mod text;
mod value;

pub(crate) use self::{
    decode::{Decode, present},
    reader::{Reader, Token},
    text::read_document,
};
pub use self::{error::JsonError, object::JsonObject, value::Json};

/// How deep arrays and objects may nest in a request, counted from its outermost object.
pub const MAX_DEPTH: usize = 256;

/// A response wraps arguments that came from a request, and so needs a little more.
pub(crate) const MAX_RESPONSE_DEPTH: usize = MAX_DEPTH + 16;

/// Writes a key as one step of a JSON pointer.
pub(crate) fn pointer_step(key: &str) -> String {
    format!("/{}", key.replace('~', "~0").replace('/', "~1"))
}
