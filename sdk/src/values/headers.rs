//! A hook's headers, which may hold credentials.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use crate::json::{Decode, JsonError, Reader};

/// A hook's headers. They print without their values.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Headers(BTreeMap<String, String>);

impl Headers {
    /// Sets a header, in place of any with the same name in any letter case.
    pub fn insert(&mut self, name: String, value: String) {
        self.0.retain(|other, _| !other.eq_ignore_ascii_case(&name));
        self.0.insert(name, value);
    }

    /// The names and values.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

impl fmt::Debug for Headers {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_map()
            .entries(self.0.keys().map(|name| (name, format_args!(".."))))
            .finish()
    }
}

impl Decode for Headers {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        Decode::decode(reader).map(Self)
    }
}
