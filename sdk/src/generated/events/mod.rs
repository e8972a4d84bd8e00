// Generated from spec/ by `cargo codegen`. Do not edit.

use serde::{Deserialize, Serialize};
use crate::generated::events::tags::{AllowTag, Base64Tag, BlockTag};
use crate::json::Json;
use crate::values::{FileContent, PackagePath};

mod connector_added;
mod expert_suite_added;
mod notification;
mod post_compact;
mod post_tool_use;
mod pre_compact;
mod pre_tool_use;
mod pre_user_prompt_submit;
mod session_start;
mod skill_added;
mod stop;
mod user_prompt_submit;
pub mod tags;
pub use connector_added::*;
pub use expert_suite_added::*;
pub use notification::*;
pub use post_compact::*;
pub use post_tool_use::*;
pub use pre_compact::*;
pub use pre_tool_use::*;
pub use pre_user_prompt_submit::*;
pub use session_start::*;
pub use skill_added::*;
pub use stop::*;
pub use user_prompt_submit::*;

/// The MCP server behind a tool.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct McpContext {
    /// The server's name.
    pub server_name: String,
    /// The tool's name within that server.
    pub tool_name: String,
    /// The server's address, if it is remote. The guides give no type.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<Json>,
    /// The program, if the server is local. The guides give no type.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<Json>,
    /// The program's arguments. The guides give no type.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub args: Option<Json>,
    /// The program's working directory. The guides give no type.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cwd: Option<Json>,
    /// The server's TCP endpoint. The guides give no type.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tcp: Option<Json>,
}

impl McpContext {
    /// Makes one from the required fields.
    pub fn new(server_name: impl Into<String>, tool_name: impl Into<String>) -> Self {
        Self {
            server_name: server_name.into(),
            tool_name: tool_name.into(),
            url: Default::default(),
            command: Default::default(),
            args: Default::default(),
            cwd: Default::default(),
            tcp: Default::default(),
        }
    }
}

/// What set off a compaction.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
#[non_exhaustive]
pub enum CompactTrigger {
    /// The user asked for it.
    Manual,
    /// The client decided on it.
    Auto,
    /// A value that this version of the spec does not list.
    Unlisted(String),
}

impl CompactTrigger {
    /// The value on the wire.
    pub fn as_str(&self) -> &str {
        match self {
            Self::Manual => "manual",
            Self::Auto => "auto",
            Self::Unlisted(value) => value,
        }
    }
}

impl From<String> for CompactTrigger {
    fn from(value: String) -> Self {
        match value.as_str() {
            "manual" => Self::Manual,
            "auto" => Self::Auto,
            _ => Self::Unlisted(value),
        }
    }
}

impl From<CompactTrigger> for String {
    fn from(value: CompactTrigger) -> Self {
        value.as_str().to_owned()
    }
}

impl std::fmt::Display for CompactTrigger {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.as_str())
    }
}

/// One file of a package under review.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(try_from = "crate::json::SerdeInput")]
pub struct SnapshotFile {
    /// Where the file lies within the package. It names nothing on the service's machine.
    pub path: PackagePath,
    /// How `content` is written.
    pub encoding: Base64Tag,
    /// All of the file's bytes, as base64 on the wire.
    pub content: FileContent,
}

impl SnapshotFile {
    /// Makes one from the required fields.
    pub fn new(path: impl Into<PackagePath>, content: impl Into<FileContent>) -> Self {
        Self {
            path: path.into(),
            encoding: Base64Tag::Base64,
            content: content.into(),
        }
    }
}

/// The way by which an item is being added.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
#[non_exhaustive]
pub enum AdditionSource {
    /// Installed from the marketplace.
    Marketplace,
    /// Imported from the user's machine, or made in a conversation.
    LocalImport,
    /// Entered by hand.
    ManualConfig,
    /// Sent down by the enterprise console.
    Console,
    /// A value that this version of the spec does not list.
    Unlisted(String),
}

impl AdditionSource {
    /// The value on the wire.
    pub fn as_str(&self) -> &str {
        match self {
            Self::Marketplace => "marketplace",
            Self::LocalImport => "local_import",
            Self::ManualConfig => "manual_config",
            Self::Console => "console",
            Self::Unlisted(value) => value,
        }
    }
}

impl From<String> for AdditionSource {
    fn from(value: String) -> Self {
        match value.as_str() {
            "marketplace" => Self::Marketplace,
            "local_import" => Self::LocalImport,
            "manual_config" => Self::ManualConfig,
            "console" => Self::Console,
            _ => Self::Unlisted(value),
        }
    }
}

impl From<AdditionSource> for String {
    fn from(value: AdditionSource) -> Self {
        value.as_str().to_owned()
    }
}

impl std::fmt::Display for AdditionSource {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.as_str())
    }
}

/// The verdict on an item that is being added.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(untagged)]
pub enum Review {
    /// Lets the addition go on.
    Allow(ReviewAllow),
    /// Refuses the addition.
    Block(ReviewBlock),
}

/// Refuses the addition.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct ReviewBlock {
    /// The item is not added.
    pub decision: BlockTag,
    /// Shown to the user as plain text.
    pub reason: String,
}

/// Lets the addition go on.
#[derive(Deserialize, Serialize, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct ReviewAllow {
    /// The item may be added, unless a later hook blocks it.
    pub decision: AllowTag,
}

/// Text that is none of an enum's values.
pub struct ConversionError(std::borrow::Cow<'static, str>);

impl std::error::Error for ConversionError {}

impl std::fmt::Display for ConversionError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> Result<(), std::fmt::Error> {
        std::fmt::Display::fmt(&self.0, f)
    }
}

impl std::fmt::Debug for ConversionError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> Result<(), std::fmt::Error> {
        std::fmt::Debug::fmt(&self.0, f)
    }
}

impl From<&'static str> for ConversionError {
    fn from(value: &'static str) -> Self {
        Self(value.into())
    }
}

impl From<String> for ConversionError {
    fn from(value: String) -> Self {
        Self(value.into())
    }
}
