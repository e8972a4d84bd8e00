//! The format of the files in `spec/tools/`.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A tool that the agent can call.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ToolSource {
    /// Its usual `tool_name`, after which its generated types are named.
    pub name: String,
    /// Other values of `tool_name` that mean this tool.
    #[serde(default)]
    pub other_names: Vec<String>,
    pub basis: Basis,
    pub description: String,
    pub access: Access,
    /// The shell that runs its command, if it has one.
    pub shell: Option<ShellKind>,
    #[serde(default)]
    pub arguments: IndexMap<String, ArgumentSource>,
    /// The fields of its result that the model sees. Without this, it sees all of them.
    #[serde(default)]
    pub shown: Vec<String>,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ArgumentSource {
    #[serde(rename = "type")]
    pub kind: ArgumentKind,
    #[serde(default)]
    pub required: bool,
    pub role: Option<Role>,
    /// Other keys under which it may come.
    #[serde(default)]
    pub other_names: Vec<String>,
    #[serde(default)]
    pub basis: Basis,
    pub description: String,
}

/// What all tools' results share.
#[derive(Debug, Clone, Default, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Results {
    /// In a result that has one of these fields, the model sees only that.
    pub shown: Vec<String>,
    /// The fields that hold a picture or another file, in base64.
    pub binary_fields: Vec<String>,
    /// They do so in an object that has one of these fields, which name a media type.
    pub media_type_fields: Vec<String>,
    /// They also do so in an object whose `type` is one of these.
    pub binary_types: Vec<String>,
}

/// Where a fact comes from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    /// The vendor's guides.
    Documented,
    /// Third parties' reports, or a related client.
    #[default]
    Inferred,
}

/// What a tool does on the user's machine.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    /// It reads the files at its paths.
    Reads,
    /// It changes the files at its paths.
    Writes,
    /// It runs a command.
    Runs,
    /// It calls the tool that its arguments name.
    Wraps,
    /// None of these.
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ShellKind {
    Posix,
    PowerShell,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ArgumentKind {
    Boolean,
    Integer,
    Number,
    Object,
    String,
}

/// What an argument means to a policy.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Command,
    Path,
    /// A glob, under the tool's path.
    PathPattern,
    Url,
    /// In a wrapper, the real tool's name.
    ToolName,
    /// In a wrapper, the real tool's arguments.
    ToolArguments,
}
