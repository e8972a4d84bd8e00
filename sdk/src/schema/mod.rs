//! Holds a document to a shape. It knows nothing of events: `validate` pairs the two.

mod breach;
mod formats;
mod shape;
mod suggest;
mod syntax;
mod validator;
mod violation;
mod walk;

pub(crate) use self::{
    shape::{Field, Format, Pattern, Shape},
    suggest::nearest,
};
pub use self::{
    validator::Validator,
    violation::{Fault, Violation, Violations},
    walk::MAX_VIOLATIONS,
};
