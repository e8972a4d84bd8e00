//! The checked protocol, from which every output is made.

use heck::{ToKebabCase, ToSnakeCase};
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    shape::Shape,
    source::{
        Change, Consequences, Guide, Limits, MatcherSyntax, Ordering, ParameterKind, Replies,
        Verdict,
    },
};

#[derive(Debug, Serialize)]
pub struct Protocol {
    pub version: String,
    pub limits: Limits,
    pub default_headers: IndexMap<String, String>,
    pub shell_tools: Vec<String>,
    pub known_tools: Vec<String>,
    pub skill_file: String,
    pub manifest_files: Vec<String>,
    pub unidentified_failure: Value,
    /// Matches text that is not blank.
    pub non_blank_pattern: String,
    /// Descriptions, by name.
    pub families: IndexMap<String, String>,
    pub events: Vec<Event>,
    pub config: Shape,
    pub config_hints: IndexMap<String, String>,
    pub config_example: Value,
}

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
    pub failure_notice: String,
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

/// An answer or an addition, as the values that it puts at JSON pointers.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Template {
    pub name: String,
    pub description: String,
    pub parameters: Vec<Parameter>,
    pub slots: Vec<Slot>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Slot {
    pub pointer: String,
    #[serde(flatten)]
    pub filler: Filler,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Filler {
    Literal(Value),
    Parameter(String),
    /// A boolean field of the request.
    Echo(String),
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Parameter {
    pub name: String,
    pub description: String,
    pub kind: ParameterKind,
    pub if_blank: Option<String>,
}

impl Event {
    pub fn snake_name(&self) -> String {
        self.name.to_snake_case()
    }

    pub fn slug(&self) -> String {
        self.name.to_kebab_case()
    }

    /// The named types of the request and the response, each after its parts.
    pub fn types(&self) -> impl Iterator<Item = &Shape> {
        named([&self.request, &self.response])
    }

    /// The shared types that the event's own code names, rather than reaching them through another.
    pub fn imported_types(&self) -> impl Iterator<Item = &Shape> {
        fn names(shape: &Shape, shared: &Shape) -> bool {
            shape.name == shared.name
                || (!(shape.shared && shape.name.is_some())
                    && shape.children().any(|child| names(child, shared)))
        }
        self.types().filter(|shape| {
            shape.shared && (names(&self.request, shape) || names(&self.response, shape))
        })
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
        self.on_failure
            .apply(&mut response, &json!({}), &|_| json!(self.failure_notice));
        response
    }
}

/// The named types within `roots`, each once and after its parts.
pub fn named<'a>(roots: impl IntoIterator<Item = &'a Shape>) -> impl Iterator<Item = &'a Shape> {
    let shapes = roots
        .into_iter()
        .flat_map(Shape::descendants)
        .filter(|shape| shape.name.is_some());
    shapes
        .map(|shape| (shape.type_name(), shape))
        .collect::<IndexMap<_, _>>()
        .into_values()
}

impl Template {
    pub fn apply(
        &self,
        response: &mut Value,
        request: &Value,
        argument: &dyn Fn(&Parameter) -> Value,
    ) {
        for slot in &self.slots {
            let value = match &slot.filler {
                Filler::Literal(value) => value.clone(),
                Filler::Echo(field) => request.get(field).cloned().unwrap_or(Value::Bool(false)),
                Filler::Parameter(name) => self.parameter(name).map(argument).unwrap_or_default(),
            };
            put(response, &slot.pointer, value);
        }
    }

    /// The part of the response that never varies.
    pub fn literals(&self) -> Value {
        let mut response = json!({});
        for slot in &self.slots {
            if let Filler::Literal(value) = &slot.filler {
                put(&mut response, &slot.pointer, value.clone());
            }
        }
        response
    }

    pub fn parameter(&self, name: &str) -> Option<&Parameter> {
        self.parameters
            .iter()
            .find(|parameter| parameter.name == name)
    }
}

impl Parameter {
    pub fn example(&self) -> Value {
        match self.kind {
            ParameterKind::Boolean => json!(true),
            ParameterKind::Object => json!({ "name": "value" }),
            ParameterKind::String => json!(format!("Your {}.", self.name)),
        }
    }
}

/// Sets the value at a pointer, making objects on the way.
pub fn put(root: &mut Value, pointer: &str, value: Value) {
    let target = pointer.split('/').skip(1).fold(root, |parent, key| {
        if !parent.is_object() {
            *parent = json!({});
        }
        &mut parent[key]
    });
    *target = value;
}
