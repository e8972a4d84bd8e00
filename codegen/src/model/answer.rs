//! Answers, as the values that they put at JSON pointers.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Value, json};

use super::notice::Notice;
use crate::source::ParameterKind;

/// An answer or an addition, which becomes a method in every language.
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

/// An answer that a runtime completes by itself, even if the request cannot be read.
///
/// The keys of its maps are JSON pointers.
#[derive(Debug, Default)]
pub struct CannedAnswer {
    pub name: String,
    /// Values that never vary.
    pub literals: IndexMap<String, Value>,
    /// The boolean request fields that the answer repeats.
    pub echoes: IndexMap<String, String>,
    pub notices: IndexMap<String, Notice>,
}

impl Template {
    /// Puts this template's values into `response`.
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
    pub fn literal_body(&self) -> Value {
        CannedAnswer::of_template(self, &Notice::default()).literal_body()
    }

    pub fn parameter(&self, name: &str) -> Option<&Parameter> {
        self.parameters
            .iter()
            .find(|parameter| parameter.name == name)
    }

    pub fn reads_request(&self) -> bool {
        self.slots
            .iter()
            .any(|slot| matches!(slot.filler, Filler::Echo(_)))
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

impl CannedAnswer {
    /// The answer that `template` makes when each of its parameters is `notice`.
    pub fn of_template(template: &Template, notice: &Notice) -> Self {
        let mut answer = Self {
            name: template.name.clone(),
            ..Self::default()
        };
        for slot in &template.slots {
            let pointer = slot.pointer.clone();
            match &slot.filler {
                Filler::Literal(value) => {
                    answer.literals.insert(pointer, value.clone());
                }
                Filler::Echo(field) => {
                    answer.echoes.insert(pointer, field.clone());
                }
                Filler::Parameter(_) => {
                    answer.notices.insert(pointer, notice.clone());
                }
            }
        }
        answer
    }

    /// The answer with this body, in which a member that holds `{id}` is a notice.
    pub fn of_body(name: &str, body: &Value, chinese: Option<&str>) -> Self {
        let mut answer = Self {
            name: name.to_owned(),
            ..Self::default()
        };
        for (key, value) in body.as_object().into_iter().flatten() {
            let pointer = format!("/{key}");
            if let Some(notice) = value.as_str().filter(|text| text.contains("{id}")) {
                answer.notices.insert(pointer, Notice::new(notice, chinese));
            } else {
                answer.literals.insert(pointer, value.clone());
            }
        }
        answer
    }

    /// The literals, as one JSON object.
    pub fn literal_body(&self) -> Value {
        let mut body = json!({});
        for (pointer, value) in &self.literals {
            put(&mut body, pointer, value.clone());
        }
        body
    }
}

/// Sets the value at a pointer, making objects on the way.
fn put(root: &mut Value, pointer: &str, value: Value) {
    let mut target = root;
    for key in pointer.split('/').skip(1) {
        if !target.is_object() {
            *target = json!({});
        }
        target = &mut target[key];
    }
    *target = value;
}
