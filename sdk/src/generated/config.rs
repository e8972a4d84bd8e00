// Generated from spec/ by `cargo codegen`. Do not edit.

use serde::{Deserialize, Serialize};
use crate::generated::events::tags::HttpTag;
use crate::values::{Headers, HookUrl};

/// Hooks that share a matcher.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
#[serde(deny_unknown_fields)]
pub struct HookGroup {
    /// A case-sensitive JavaScript regular expression, an exact name, or names joined by `|`.
    /// Absent, empty or `*`, it matches everything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub matcher: Option<String>,
    /// The services to call when the matcher matches.
    pub hooks: Vec<Hook>,
}

impl HookGroup {
    /// Makes one from the required fields.
    pub fn new(hooks: impl Into<Vec<Hook>>) -> Self {
        Self {
            matcher: Default::default(),
            hooks: hooks.into(),
        }
    }
}

/// One HTTP service to call.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
#[serde(deny_unknown_fields)]
pub struct Hook {
    /// The kind of hook.
    #[serde(rename = "type")]
    pub type_: HttpTag,
    /// The service's full `http` or `https` URL.
    pub url: HookUrl,
    /// Seconds to wait for the reply. After that the operation goes ahead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeout: Option<f64>,
    /// Headers to send. One named like a default header replaces it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub headers: Option<Headers>,
}

impl Hook {
    /// Makes one from the required fields.
    pub fn new(url: impl Into<HookUrl>) -> Self {
        Self {
            type_: HttpTag::Http,
            url: url.into(),
            timeout: Default::default(),
            headers: Default::default(),
        }
    }
}
