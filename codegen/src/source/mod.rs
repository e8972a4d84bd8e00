//! The format of the files in `spec/`. The doc comments in these modules are what editors show.

mod event;
mod protocol;
mod rules;
mod schema;
mod tool;

pub use self::{event::*, protocol::*, rules::*, schema::*, tool::*};
