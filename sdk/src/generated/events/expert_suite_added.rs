// Generated from spec/ by `cargo codegen`. Do not edit.

use serde::{Deserialize, Serialize};
use crate::answer::{Answer, Event, unless_blank};
use crate::generated::events::{AdditionSource, Review, SnapshotFile};
use crate::generated::events::tags::ExpertSuiteAddedTag;
use crate::generated::names::EventName;
use crate::json::{Json, JsonObject};

/// An expert suite, which the guide also calls a plugin, is about to be installed. The request
/// holds every file, and none of its scripts has run. Editing folders on disk may bypass this
/// event.
///
/// ```
/// # use qwenwork_hooks::{Event, events::ExpertSuiteAdded};
/// let body = r#"{
///   "hook_event_name": "ExpertSuiteAdded",
///   "request_id": "sample-request",
///   "user_id": "sample-user",
///   "app_version": "0.0.0-sample",
///   "source": "marketplace",
///   "content_digest": "c50f9ee948b02877f5dacfaee6b72f76d832da2360cf2625d4f844fc2045a0b3",
///   "expert_suite": {
///     "name": "sample-office",
///     "version": "2.1",
///     "manifest": {
///       "name": "sample-office",
///       "version": "2.1"
///     },
///     "files": [
///       {
///         "path": ".qoder-plugin/plugin.json",
///         "encoding": "base64",
///         "content": "eyJuYW1lIjoic2FtcGxlLW9mZmljZSIsInZlcnNpb24iOiIyLjEifQ=="
///       }
///     ]
///   }
/// }"#;
/// let request = ExpertSuiteAdded::from_bytes(body)?;
/// assert_eq!(request.content_digest, "c50f9ee948b02877f5dacfaee6b72f76d832da2360cf2625d4f844fc2045a0b3");
/// # Ok::<(), qwenwork_hooks::JsonError>(())
/// ```
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct ExpertSuiteAdded {
    /// The event's name, on which a service routes.
    pub hook_event_name: ExpertSuiteAddedTag,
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
    /// The expert suite under review.
    pub expert_suite: ExpertSuite,
}

impl ExpertSuiteAdded {
    /// Makes one from the required fields.
    pub fn new(
        request_id: impl Into<String>,
        user_id: impl Into<String>,
        source: impl Into<AdditionSource>,
        content_digest: impl Into<String>,
        expert_suite: impl Into<ExpertSuite>,
    ) -> Self {
        Self {
            hook_event_name: ExpertSuiteAddedTag::ExpertSuiteAdded,
            request_id: request_id.into(),
            user_id: user_id.into(),
            app_version: Default::default(),
            source: source.into(),
            content_digest: content_digest.into(),
            expert_suite: expert_suite.into(),
        }
    }
}

/// Answers.
impl ExpertSuiteAdded {
    /// Lets the expert suite be installed.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::ExpertSuiteAdded};
    /// let answer = ExpertSuiteAdded::sample().allow();
    /// let sent = r#"{"decision":"allow"}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn allow(&self) -> Answer<ExpertSuiteAdded> {
        let literals = r#"{"decision":"allow"}"#;
        Answer::new("allow", literals, &[])
    }

    /// Refuses the expert suite.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::ExpertSuiteAdded};
    /// let answer = ExpertSuiteAdded::sample().block("Your reason.");
    /// let sent = r#"{"decision":"block","reason":"Your reason."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn block(&self, reason: impl AsRef<str>) -> Answer<ExpertSuiteAdded> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        let literals = r#"{"decision":"block"}"#;
        Answer::new("block", literals, &[("/reason", &reason)])
    }
}

impl Event for ExpertSuiteAdded {
    const NAME: EventName = EventName::ExpertSuiteAdded;
    type Response = Review;
}

/// The expert suite under review.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct ExpertSuite {
    /// The suite's name.
    pub name: String,
    /// Its version, if it declares one. Do not count on semver.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// Its manifest, as the client parsed it.
    pub manifest: JsonObject,
    /// Every file, the manifest included.
    pub files: Vec<SnapshotFile>,
}

impl ExpertSuite {
    /// Makes one from the required fields.
    pub fn new(
        name: impl Into<String>,
        manifest: impl Into<JsonObject>,
        files: impl Into<Vec<SnapshotFile>>,
    ) -> Self {
        Self {
            name: name.into(),
            version: Default::default(),
            manifest: manifest.into(),
            files: files.into(),
        }
    }
}
