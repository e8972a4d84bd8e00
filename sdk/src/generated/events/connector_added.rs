// Generated from spec/ by `cargo codegen`. Do not edit.

use serde::{Deserialize, Serialize};
use crate::answer::{Answer, Event, unless_blank};
use crate::generated::events::{AdditionSource, Review};
use crate::generated::events::tags::ConnectorAddedTag;
use crate::generated::names::EventName;
use crate::json::{Json, JsonObject};

/// A connector is about to be added, enabled or changed. A block leaves its earlier
/// configuration in force. Editing files on disk may bypass this event, and it does not stand
/// in for PreToolUse.
///
/// ```
/// # use qwenwork_hooks::{Event, events::ConnectorAdded};
/// let body = r#"{
///   "hook_event_name": "ConnectorAdded",
///   "request_id": "sample-request",
///   "user_id": "sample-user",
///   "app_version": "0.0.0-sample",
///   "source": "manual_config",
///   "content_digest": "966ea97976f1faeca8704c25aac5582a9e0c4cdaad28bdfaccba3c134e634450",
///   "connector": {
///     "name": "sample-calendar",
///     "kind": "mcp",
///     "config": {
///       "url": "https://calendar.example.com/mcp",
///       "headers": {
///         "Authorization": "[REDACTED]"
///       }
///     },
///     "redacted_fields": [
///       "headers.Authorization"
///     ]
///   }
/// }"#;
/// let request = ConnectorAdded::from_bytes(body)?;
/// assert_eq!(request.content_digest, "966ea97976f1faeca8704c25aac5582a9e0c4cdaad28bdfaccba3c134e634450");
/// # Ok::<(), qwenwork_hooks::JsonError>(())
/// ```
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct ConnectorAdded {
    /// The event's name, on which a service routes.
    pub hook_event_name: ConnectorAddedTag,
    /// Derived from the user, the operation and its content, so the same value can come again.
    /// Correlate by it, but do not use it as a unique key or take it as a sign of retries.
    pub request_id: String,
    /// The signed-in user, as the client has confirmed them.
    pub user_id: String,
    /// The desktop client's version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub app_version: Option<String>,
    /// How the item reached the client.
    pub source: AdditionSource,
    /// SHA-256 of the content under review, in hexadecimal. It serves to correlate reviews. It is
    /// no download address, and a service cannot compute it again.
    pub content_digest: String,
    /// The connector under review.
    pub connector: Connector,
}

impl ConnectorAdded {
    /// Makes one from the required fields.
    pub fn new(
        request_id: impl Into<String>,
        user_id: impl Into<String>,
        source: impl Into<AdditionSource>,
        content_digest: impl Into<String>,
        connector: impl Into<Connector>,
    ) -> Self {
        Self {
            hook_event_name: ConnectorAddedTag::ConnectorAdded,
            request_id: request_id.into(),
            user_id: user_id.into(),
            app_version: Default::default(),
            source: source.into(),
            content_digest: content_digest.into(),
            connector: connector.into(),
        }
    }
}

/// Answers.
impl ConnectorAdded {
    /// Lets the connector be added.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::ConnectorAdded};
    /// let answer = ConnectorAdded::sample().allow();
    /// let sent = r#"{"decision":"allow"}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn allow(&self) -> Answer<ConnectorAdded> {
        let literals = r#"{"decision":"allow"}"#;
        Answer::new("allow", literals, &[])
    }

    /// Refuses the connector.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::ConnectorAdded};
    /// let answer = ConnectorAdded::sample().block("Your reason.");
    /// let sent = r#"{"decision":"block","reason":"Your reason."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn block(&self, reason: impl AsRef<str>) -> Answer<ConnectorAdded> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        let literals = r#"{"decision":"block"}"#;
        Answer::new("block", literals, &[("/reason", &reason)])
    }
}

impl Event for ConnectorAdded {
    const NAME: EventName = EventName::ConnectorAdded;
    type Response = Review;
}

/// The connector under review.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct Connector {
    /// The connector's name.
    pub name: String,
    /// What sort of connector it is.
    pub kind: ConnectorKind,
    /// Its configuration, such as a `url`, or a `command` and `args`. The client hides the
    /// credentials that it recognizes, and others may remain. The digest predates that step.
    pub config: JsonObject,
    /// The paths of the values that were hidden.
    pub redacted_fields: Vec<String>,
}

impl Connector {
    /// Makes one from the required fields.
    pub fn new(
        name: impl Into<String>,
        kind: impl Into<ConnectorKind>,
        config: impl Into<JsonObject>,
        redacted_fields: impl Into<Vec<String>>,
    ) -> Self {
        Self {
            name: name.into(),
            kind: kind.into(),
            config: config.into(),
            redacted_fields: redacted_fields.into(),
        }
    }
}

/// What sort of connector it is.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
#[non_exhaustive]
pub enum ConnectorKind {
    /// An MCP server.
    Mcp,
    /// One that ships with the client.
    Builtin,
    /// A value that this version of the spec does not list.
    Unlisted(String),
}

impl ConnectorKind {
    /// The value on the wire.
    pub fn as_str(&self) -> &str {
        match self {
            Self::Mcp => "mcp",
            Self::Builtin => "builtin",
            Self::Unlisted(value) => value,
        }
    }
}

impl From<String> for ConnectorKind {
    fn from(value: String) -> Self {
        match value.as_str() {
            "mcp" => Self::Mcp,
            "builtin" => Self::Builtin,
            _ => Self::Unlisted(value),
        }
    }
}

impl From<ConnectorKind> for String {
    fn from(value: ConnectorKind) -> Self {
        value.as_str().to_owned()
    }
}

impl std::fmt::Display for ConnectorKind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.as_str())
    }
}
