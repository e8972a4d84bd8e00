// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::runtime::*;

/// Hooks that share a matcher.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json")]
#[non_exhaustive]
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

impl Decode for HookGroup {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_matcher = None;
        let mut read_hooks = None;
        let keys = &["matcher", "hooks"];
        reader
            .fields(
                keys,
                |reader, position| match position {
                    0 => reader.optional(&mut read_matcher),
                    1 => reader.required(&mut read_hooks),
                    _ => reader.skip(),
                },
            )?;
        Ok(Self {
            matcher: read_matcher.unwrap_or_default(),
            hooks: present(read_hooks, "hooks")?,
        })
    }
}

impl TryFrom<Json> for HookGroup {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

/// One HTTP service to call.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json", tag = "type", rename = "http")]
#[non_exhaustive]
pub struct Hook {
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
            url: url.into(),
            timeout: Default::default(),
            headers: Default::default(),
        }
    }
}

impl Decode for Hook {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_url = None;
        let mut read_timeout = None;
        let mut read_headers = None;
        let mut constant = None;
        let keys = &["url", "timeout", "headers", "type"];
        reader
            .fields(
                keys,
                |reader, position| match position {
                    0 => reader.required(&mut read_url),
                    1 => reader.optional(&mut read_timeout),
                    2 => reader.optional(&mut read_headers),
                    3 => reader.constant("http", &mut constant),
                    _ => reader.skip(),
                },
            )?;
        present(constant, "type")?;
        Ok(Self {
            url: present(read_url, "url")?,
            timeout: read_timeout.unwrap_or_default(),
            headers: read_headers.unwrap_or_default(),
        })
    }
}

impl TryFrom<Json> for Hook {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}
