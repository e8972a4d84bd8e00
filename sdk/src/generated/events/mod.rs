// Generated from spec/ by `cargo codegen`. Do not edit.

pub(super) mod connector_added;
pub(super) mod expert_suite_added;
pub(super) mod notification;
pub(super) mod post_compact;
pub(super) mod post_tool_use;
pub(super) mod pre_compact;
pub(super) mod pre_tool_use;
pub(super) mod pre_user_prompt_submit;
pub(super) mod session_start;
pub(super) mod skill_added;
pub(super) mod stop;
pub(super) mod user_prompt_submit;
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
use crate::runtime::*;

/// The MCP server behind a tool.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json")]
#[non_exhaustive]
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

impl Decode for McpContext {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_server_name = None;
        let mut read_tool_name = None;
        let mut read_url = None;
        let mut read_command = None;
        let mut read_args = None;
        let mut read_cwd = None;
        let mut read_tcp = None;
        let keys = &["server_name", "tool_name", "url", "command", "args", "cwd", "tcp"];
        reader
            .fields(
                keys,
                |reader, position| match position {
                    0 => reader.required(&mut read_server_name),
                    1 => reader.required(&mut read_tool_name),
                    2 => reader.optional(&mut read_url),
                    3 => reader.optional(&mut read_command),
                    4 => reader.optional(&mut read_args),
                    5 => reader.optional(&mut read_cwd),
                    6 => reader.optional(&mut read_tcp),
                    _ => reader.skip(),
                },
            )?;
        Ok(Self {
            server_name: present(read_server_name, "server_name")?,
            tool_name: present(read_tool_name, "tool_name")?,
            url: read_url.unwrap_or_default(),
            command: read_command.unwrap_or_default(),
            args: read_args.unwrap_or_default(),
            cwd: read_cwd.unwrap_or_default(),
            tcp: read_tcp.unwrap_or_default(),
        })
    }
}

impl TryFrom<Json> for McpContext {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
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

impl Decode for CompactTrigger {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        String::decode(reader).map(Self::from)
    }
}

/// One file of a package under review.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json", tag = "encoding", rename = "base64")]
#[non_exhaustive]
pub struct SnapshotFile {
    /// Where the file lies within the package. It names nothing on the service's machine.
    pub path: PackagePath,
    /// All of the file's bytes, as base64 on the wire.
    pub content: FileContent,
}

impl SnapshotFile {
    /// Makes one from the required fields.
    pub fn new(path: impl Into<PackagePath>, content: impl Into<FileContent>) -> Self {
        Self {
            path: path.into(),
            content: content.into(),
        }
    }
}

impl Decode for SnapshotFile {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_path = None;
        let mut read_content = None;
        let mut constant = None;
        let keys = &["path", "content", "encoding"];
        reader
            .fields(
                keys,
                |reader, position| match position {
                    0 => reader.required(&mut read_path),
                    1 => reader.required(&mut read_content),
                    2 => reader.constant("base64", &mut constant),
                    _ => reader.skip(),
                },
            )?;
        present(constant, "encoding")?;
        Ok(Self {
            path: present(read_path, "path")?,
            content: present(read_content, "content")?,
        })
    }
}

impl TryFrom<Json> for SnapshotFile {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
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

impl Decode for AdditionSource {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        String::decode(reader).map(Self::from)
    }
}

/// The verdict on an item that is being added.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged, try_from = "JsonObject")]
pub enum Review {
    /// Lets the addition go on.
    Allow(ReviewAllow),
    /// Refuses the addition.
    Block(ReviewBlock),
}

impl TryFrom<JsonObject> for Review {
    type Error = JsonError;
    fn try_from(object: JsonObject) -> Result<Self, JsonError> {
        match object.require::<String>("decision")?.as_str() {
            "allow" => object.parse().map(Self::Allow),
            "block" => object.parse().map(Self::Block),
            _ => Err(JsonError::unlisted("decision")),
        }
    }
}

/// Refuses the addition.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ReviewBlock {
    /// The item is not added.
    pub decision: String,
    /// Shown to the user as plain text.
    pub reason: String,
}

/// Lets the addition go on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ReviewAllow {
    /// The item may be added, unless a later hook blocks it.
    pub decision: String,
}
