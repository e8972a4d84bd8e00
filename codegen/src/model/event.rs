//! One event, joined with what its family provides.

use heck::{ToKebabCase, ToSnakeCase};
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    answer::{CannedAnswer, Parameter, Template},
    notice::Notice,
    shape::{Shape, named_types},
};
use crate::source::{Change, Consequences, Guide, MatcherSyntax, Ordering, Replies, Verdict};

#[derive(Debug, Serialize)]
pub struct Event {
    pub name: String,
    pub description: String,
    pub guides: Vec<Guide>,
    pub consequences: Consequences,
    pub behaviour: Behaviour,
    pub request: Shape,
    pub strict_request: Shape,
    pub response: Shape,
    pub hints: IndexMap<String, String>,
    pub answers: Vec<Template>,
    pub additions: Vec<Template>,
    pub neutral: Template,
    pub on_failure: Template,
    pub failure_notice: Notice,
    pub example: Value,
}

/// How the client treats an event's hooks and their replies.
#[derive(Debug, Serialize)]
pub struct Behaviour {
    pub family: String,
    pub ordering: Ordering,
    pub default_timeout: u32,
    pub suggested_timeout: u32,
    pub matcher: Option<String>,
    pub matcher_syntax: MatcherSyntax,
    pub loop_guard: Option<String>,
    pub replies: Replies,
    pub verdicts: Vec<Verdict>,
    pub changes: Vec<Change>,
}

impl Event {
    pub fn snake_name(&self) -> String {
        self.name.to_snake_case()
    }

    pub fn slug(&self) -> String {
        self.name.to_kebab_case()
    }

    /// The named types that belong to this event alone, each after its parts.
    pub fn own_types(&self) -> impl Iterator<Item = &Shape> {
        named_types([&self.request, &self.response]).filter(|shape| !shape.shared)
    }

    /// The shared types that the event's own code names, rather than reaching them through another.
    pub fn imported_types(&self) -> impl Iterator<Item = &Shape> {
        let is_mentioned =
            |shared: &Shape| mentions(&self.request, shared) || mentions(&self.response, shared);
        named_types([&self.request, &self.response])
            .filter(move |shape| shape.shared && is_mentioned(shape))
    }

    /// What an answer to the example request looks like.
    pub fn example_of(&self, template: &Template) -> Value {
        let mut response = json!({});
        template.apply(&mut response, &self.example, &Parameter::example);
        response
    }

    /// The answer to a failure, with `{id}` still in its text.
    pub fn failure_body(&self) -> Value {
        let mut response = json!({});
        let unreadable_request = json!({});
        self.on_failure
            .apply(&mut response, &unreadable_request, &|_| {
                json!(self.failure_notice.en)
            });
        response
    }

    pub fn neutral_answer(&self) -> CannedAnswer {
        CannedAnswer::of_template(&self.neutral, &Notice::default())
    }

    pub fn failure_answer(&self) -> CannedAnswer {
        CannedAnswer::of_template(&self.on_failure, &self.failure_notice)
    }

    pub fn runs_in_order(&self) -> bool {
        self.behaviour.ordering == Ordering::Sequential
    }
}

/// Whether the code for `shape` names the type `shared`.
fn mentions(shape: &Shape, shared: &Shape) -> bool {
    if shape.name == shared.name {
        return true;
    }
    let is_defined_elsewhere = shape.shared && shape.name.is_some();
    !is_defined_elsewhere && shape.children().any(|child| mentions(child, shared))
}
