// Generated from spec/ by `cargo codegen`. Do not edit.

//! The types of fields that can have only one value.

use serde::{Deserialize, Serialize};

/// A field that is always "allow".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum AllowTag {
    /// The only value.
    #[serde(rename = "allow")]
    Allow,
}

/// A field that is always "base64".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum Base64Tag {
    /// The only value.
    #[serde(rename = "base64")]
    Base64,
}

/// A field that is always "block".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum BlockTag {
    /// The only value.
    #[serde(rename = "block")]
    Block,
}

/// A field that is always "ConnectorAdded".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum ConnectorAddedTag {
    /// The only value.
    ConnectorAdded,
}

/// A field that is always "deny".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum DenyTag {
    /// The only value.
    #[serde(rename = "deny")]
    Deny,
}

/// A field that is always "ExpertSuiteAdded".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum ExpertSuiteAddedTag {
    /// The only value.
    ExpertSuiteAdded,
}

/// A field that is always "http".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum HttpTag {
    /// The only value.
    #[serde(rename = "http")]
    Http,
}

/// A field that is always "Notification".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum NotificationTag {
    /// The only value.
    Notification,
}

/// A field that is always "PostCompact".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum PostCompactTag {
    /// The only value.
    PostCompact,
}

/// A field that is always "PostToolUse".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum PostToolUseTag {
    /// The only value.
    PostToolUse,
}

/// A field that is always "PreCompact".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum PreCompactTag {
    /// The only value.
    PreCompact,
}

/// A field that is always "PreToolUse".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum PreToolUseTag {
    /// The only value.
    PreToolUse,
}

/// A field that is always "PreUserPromptSubmit".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum PreUserPromptSubmitTag {
    /// The only value.
    PreUserPromptSubmit,
}

/// A field that is always "SessionStart".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum SessionStartTag {
    /// The only value.
    SessionStart,
}

/// A field that is always "SkillAdded".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum SkillAddedTag {
    /// The only value.
    SkillAdded,
}

/// A field that is always "Stop".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum StopTag {
    /// The only value.
    Stop,
}

/// A field that is always "UserPromptSubmit".
#[derive(
    Deserialize,
    Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[non_exhaustive]
pub enum UserPromptSubmitTag {
    /// The only value.
    UserPromptSubmit,
}
