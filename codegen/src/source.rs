//! The format of the files in `spec/`. The doc comments here are what editors show.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// What all events share.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ProtocolSource {
    /// The version of this description.
    pub version: String,
    pub limits: Limits,
    /// Headers that the client sends unless a hook overrides them.
    pub default_headers: IndexMap<String, String>,
    /// The names under which a tool runs a shell command.
    pub shell_tools: Vec<String>,
    /// Other tools that the guides name.
    pub known_tools: Vec<String>,
    /// The file whose front matter names a skill.
    pub skill_file: String,
    /// Where an expert suite's manifest may lie. The first that exists counts.
    pub manifest_files: Vec<String>,
    /// The reply to a failed call whose event is unknown. `{id}` stands for the call's id.
    pub unidentified_failure: Value,
    pub families: IndexMap<String, FamilySource>,
    /// What an answer may take from its caller, as `$name`.
    pub parameters: IndexMap<String, ParameterSource>,
    /// Objects whose fields other objects take in through `x-include`.
    pub field_sets: IndexMap<String, SchemaSource>,
    /// The targets of `$ref`.
    pub types: IndexMap<String, SchemaSource>,
    pub config: ConfigSource,
}

/// The most that a client puts into one package snapshot.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    pub snapshot_bytes: u64,
    pub snapshot_files: usize,
}

/// What a group of events shares.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FamilySource {
    pub description: String,
    pub ordering: Ordering,
    /// Seconds that the client waits when a hook sets no timeout.
    pub default_timeout: u32,
    /// Seconds that generated configuration asks for.
    pub suggested_timeout: u32,
    /// The request field that matchers are tested on, unless an event names its own.
    pub matcher: Option<String>,
    pub matcher_syntax: MatcherSyntax,
    pub replies: Replies,
    /// The fields that begin every request.
    pub request: SchemaSource,
    /// How a reply decides, strongest first. Each applies to the events whose response can say it.
    pub verdicts: Vec<Verdict>,
    /// What a reply changes, strongest first. Each applies to the events that have its field.
    pub changes: Vec<Change>,
    /// Advice for a response field that does not belong, by its name.
    #[serde(default)]
    pub hints: IndexMap<String, String>,
}

/// One event.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EventSource {
    /// The name on the wire, in PascalCase.
    pub name: String,
    /// A key of `families`.
    pub family: String,
    /// The vendor's guides that list the event.
    pub guides: Vec<Guide>,
    pub description: String,
    pub consequences: Consequences,
    /// The request field that matchers are tested on. With none here or in the family, they are ignored.
    pub matcher: Option<String>,
    /// A boolean request field that is true once a block has already been obeyed.
    pub loop_guard: Option<String>,
    /// Seconds that generated configuration asks for, if not the family's.
    pub suggested_timeout: Option<u32>,
    #[serde(default)]
    pub replies: ReplyOverrides,
    pub request: SchemaSource,
    pub response: SchemaSource,
    /// Advice for a response field that does not belong, by its name.
    #[serde(default)]
    pub hints: IndexMap<String, String>,
    /// Whole responses, by the name of their constructor.
    pub answers: IndexMap<String, AnswerSource>,
    /// Parts that can be added to any of the answers.
    #[serde(default)]
    pub additions: IndexMap<String, AnswerSource>,
    /// The answer that changes nothing.
    pub neutral: String,
    pub on_failure: FailureSource,
    /// A harmless request that passes the strict schema.
    pub example: Value,
}

/// A response template.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AnswerSource {
    pub description: String,
    /// JSON in which a string may be `$event`, `$request.FIELD` or `$PARAMETER`.
    pub body: IndexMap<String, Value>,
}

/// What a service answers when it fails.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FailureSource {
    /// A key of `answers`.
    pub answer: String,
    /// The text for that answer's parameters. `{id}` stands for the call's id.
    pub notice: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ParameterSource {
    pub description: String,
    #[serde(default, rename = "type")]
    pub kind: ParameterKind,
    /// What is sent in place of blank text.
    pub if_blank: Option<String>,
}

/// The hook configuration of one event.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ConfigSource {
    pub schema: SchemaSource,
    /// Advice for a field that does not belong, by its name.
    #[serde(default)]
    pub hints: IndexMap<String, String>,
    pub example: Value,
}

/// The supported part of JSON Schema. An object with `properties` is closed, except in the accepted
/// form of a request. A schema with no type takes any JSON.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct SchemaSource {
    /// A key of `types`.
    #[serde(rename = "$ref")]
    pub reference: Option<String>,
    /// The name of the generated type.
    pub title: Option<String>,
    pub description: Option<String>,
    #[serde(rename = "type")]
    pub json_type: Option<JsonType>,
    /// The one string allowed. `$event` stands for the event's name.
    #[serde(rename = "const")]
    pub constant: Option<String>,
    #[serde(rename = "enum")]
    pub values: Option<Vec<String>>,
    /// Objects that a required `const` field tells apart. For responses only.
    pub one_of: Option<Vec<SchemaSource>>,
    pub properties: Option<IndexMap<String, SchemaSource>>,
    pub required: Option<Vec<String>>,
    pub dependent_required: Option<IndexMap<String, Vec<String>>>,
    /// `false`, or the schema of every value in an object without `properties`.
    pub additional_properties: Option<AdditionalProperties>,
    pub items: Option<Box<SchemaSource>>,
    pub min_items: Option<usize>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
    pub pattern: Option<String>,
    pub exclusive_minimum: Option<f64>,
    /// The value may be a secret, so that no message repeats it.
    #[serde(default)]
    pub write_only: bool,
    /// Keys of `field_sets`, whose fields come first.
    #[serde(rename = "x-include")]
    pub include: Option<Vec<String>>,
    /// What each value of `enum` means.
    #[serde(rename = "x-descriptions")]
    pub value_descriptions: Option<IndexMap<String, String>>,
    /// Even the strict form takes values that `enum` does not list.
    #[serde(default, rename = "x-open")]
    pub open: bool,
    /// The accepted form does not require this field.
    #[serde(default, rename = "x-optional")]
    pub optional_when_accepted: bool,
    /// The schema that the accepted form uses instead.
    #[serde(rename = "x-accept")]
    pub accepted: Option<Box<SchemaSource>>,
    #[serde(rename = "x-format")]
    pub format: Option<Format>,
    /// Advice for a value that breaks this schema.
    #[serde(rename = "x-hint")]
    pub hint: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "`false`, or a schema made of supported keywords"
)]
pub enum AdditionalProperties {
    Allowed(bool),
    Values(Box<SchemaSource>),
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum JsonType {
    Array,
    Boolean,
    Integer,
    Number,
    Object,
    String,
}

/// A rule that JSON Schema cannot state, which validators check in a separate step.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Base64,
    Headers,
    Matcher,
    PackagePath,
    Url,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ParameterKind {
    Boolean,
    Object,
    #[default]
    String,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Guide {
    En,
    Zh,
}

/// What happens to the operation, in words that finish the sentence "so ...".
#[derive(Debug, Clone, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Consequences {
    pub proceed: String,
    pub block: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ordering {
    /// All hooks at once, each URL once.
    Parallel,
    /// One after another, until one blocks.
    Sequential,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MatcherSyntax {
    /// Exact names joined by `|`, or else a regular expression.
    NamesOrRegex,
    Regex,
}

/// What the client makes of a 2xx reply that is not a valid response.
#[derive(Debug, Clone, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Replies {
    pub empty: PlainReply,
    pub text: PlainReply,
    pub invalid: InvalidReply,
    /// With this, unknown fields and nulls are ignored instead of voiding the reply.
    pub lenient: Option<Leniency>,
}

/// Where an event departs from its family's `replies`.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReplyOverrides {
    pub text: Option<PlainReply>,
    pub invalid: Option<InvalidReply>,
}

#[derive(Debug, Clone, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Leniency {
    /// A pointer to a field whose undocumented values are ignored...
    pub loose_field: String,
    /// ...except these, which void the reply.
    pub refused_values: Vec<String>,
    /// A pointer to the event's name, which must be right whenever its parent is present.
    pub event_name_at: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PlainReply {
    Allow,
    Context,
    Invalid,
    Neutral,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum InvalidReply {
    Reject,
    Skip,
}

/// If the reply holds `is` at the pointer `at`, it has this outcome.
#[derive(Debug, Clone, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Verdict {
    pub at: String,
    pub is: Value,
    pub outcome: Outcome,
    /// A pointer to the reason.
    pub reason: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Allow,
    Ask,
    Block,
    Stop,
}

/// The value at the pointer `at` changes the operation.
#[derive(Debug, Clone, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub at: String,
    pub sets: Target,
    /// A pointer to the request's own value, which stands until a hook changes it.
    pub initial: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Context,
    FirstTurn,
    McpToolOutput,
    Prompt,
    ToolInput,
    ToolOutput,
}
