//! The format of a file in `spec/events/`.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{rules::ReplyOverrides, schema::SchemaSource};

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
    /// The same in Chinese. Without it, the English text serves both.
    pub notice_zh: Option<String>,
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
