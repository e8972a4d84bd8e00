// Generated from spec/ by `cargo codegen`. Do not edit.

use serde::{Deserialize, Serialize};
use crate::answer::{Answer, Event, unless_blank};
use crate::generated::events::{AdditionSource, Review, SnapshotFile};
use crate::generated::events::tags::SkillAddedTag;
use crate::generated::names::EventName;
use crate::json::Json;

/// A skill is about to be installed. The request holds every file, and exactly those files are
/// installed afterwards. Editing folders on disk may bypass this event.
///
/// ```
/// # use qwenwork_hooks::{Event, events::SkillAdded};
/// let body = r#"{
///   "hook_event_name": "SkillAdded",
///   "request_id": "sample-request",
///   "user_id": "sample-user",
///   "app_version": "0.0.0-sample",
///   "source": "local_import",
///   "content_digest": "002d0a0d268cbded7a86b2334d063b2a78acb6f76d3454fb0d9f18790a99a9c6",
///   "skill": {
///     "name": "sample-agenda",
///     "version": "1.0",
///     "files": [
///       {
///         "path": "SKILL.md",
///         "encoding": "base64",
///         "content": "LS0tCm5hbWU6IHNhbXBsZS1hZ2VuZGEKLS0tCldyaXRlIGFnZW5kYXMuCg=="
///       }
///     ]
///   }
/// }"#;
/// let request = SkillAdded::from_bytes(body)?;
/// assert_eq!(request.content_digest, "002d0a0d268cbded7a86b2334d063b2a78acb6f76d3454fb0d9f18790a99a9c6");
/// # Ok::<(), qwenwork_hooks::JsonError>(())
/// ```
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct SkillAdded {
    /// The event's name, on which a service routes.
    pub hook_event_name: SkillAddedTag,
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
    /// The skill under review.
    pub skill: Skill,
}

impl SkillAdded {
    /// Makes one from the required fields.
    pub fn new(
        request_id: impl Into<String>,
        user_id: impl Into<String>,
        source: impl Into<AdditionSource>,
        content_digest: impl Into<String>,
        skill: impl Into<Skill>,
    ) -> Self {
        Self {
            hook_event_name: SkillAddedTag::SkillAdded,
            request_id: request_id.into(),
            user_id: user_id.into(),
            app_version: Default::default(),
            source: source.into(),
            content_digest: content_digest.into(),
            skill: skill.into(),
        }
    }
}

/// Answers.
impl SkillAdded {
    /// Lets the skill be installed.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::SkillAdded};
    /// let answer = SkillAdded::sample().allow();
    /// let sent = r#"{"decision":"allow"}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn allow(&self) -> Answer<SkillAdded> {
        let literals = r#"{"decision":"allow"}"#;
        Answer::new("allow", literals, &[])
    }

    /// Refuses the skill.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::SkillAdded};
    /// let answer = SkillAdded::sample().block("Your reason.");
    /// let sent = r#"{"decision":"block","reason":"Your reason."}"#;
    /// assert_eq!(answer.json().to_string(), sent);
    /// # Ok::<(), qwenwork_hooks::JsonError>(())
    /// ```
    pub fn block(&self, reason: impl AsRef<str>) -> Answer<SkillAdded> {
        let stock_reason = "Refused by your organization's policy.";
        let reason = Json::from(unless_blank(reason.as_ref(), stock_reason));
        let literals = r#"{"decision":"block"}"#;
        Answer::new("block", literals, &[("/reason", &reason)])
    }
}

impl Event for SkillAdded {
    const NAME: EventName = EventName::SkillAdded;
    type Response = Review;
}

/// The skill under review.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct Skill {
    /// The skill's name.
    pub name: String,
    /// Its version, if it declares one. Do not count on semver.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// Every file, scripts and references included.
    pub files: Vec<SnapshotFile>,
}

impl Skill {
    /// Makes one from the required fields.
    pub fn new(name: impl Into<String>, files: impl Into<Vec<SnapshotFile>>) -> Self {
        Self {
            name: name.into(),
            version: Default::default(),
            files: files.into(),
        }
    }
}
