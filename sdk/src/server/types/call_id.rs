//! The type [`CallId`].

use std::fmt;

use serde::{Serialize, Serializer};

/// Ties a refusal that a user saw to its line in the log.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct CallId(u64);

impl CallId {
    pub(crate) fn random() -> Self {
        Self(fastrand::u64(..1 << 48))
    }

    /// The id that prints as exactly `text`, if there is one.
    pub(crate) fn from_text(text: &str) -> Option<Self> {
        let id = Self(u64::from_str_radix(text, 16).ok()?);
        (id.0 < 1 << 48 && id.to_string() == text).then_some(id)
    }
}

impl fmt::Display for CallId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:012x}", self.0)
    }
}

impl Serialize for CallId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
