//! What every step of lowering may look things up in.

use crate::{model::ReservedNames, source::ProtocolSource};

#[derive(Debug, Clone, Copy)]
pub struct Context<'a> {
    pub protocol: &'a ProtocolSource,
    pub reserved: &'a ReservedNames,
}
