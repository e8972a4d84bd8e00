//! Text that a service shows its user by itself.

use serde::Serialize;

/// One text in each language. `{id}` stands for the call's ref.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Notice {
    pub en: String,
    pub zh: String,
}

impl Notice {
    /// A spec that gives no Chinese text shows the English one to everybody.
    pub fn new(english: &str, chinese: Option<&str>) -> Self {
        Self {
            en: english.to_owned(),
            zh: chinese.unwrap_or(english).to_owned(),
        }
    }
}
