//! The words in which the spec says how the client runs hooks and reads their replies.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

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
