//! The kinds of JSON document that get a published schema.

use serde_json::{Value, json};

use super::{Protocol, json_schema, shape::Shape};

#[derive(Debug)]
pub struct Document<'a> {
    /// The start of the schema's file name, such as `Stop.request`.
    pub stem: String,
    pub shape: &'a Shape,
    examples: Vec<Value>,
}

impl Protocol {
    /// Each event's request in both forms and its response, and then the configuration.
    pub fn documents(&self) -> Vec<Document<'_>> {
        let mut documents = Vec::new();
        for event in &self.events {
            let answers = event.answers.iter().map(|answer| event.example_of(answer));
            let kinds = [
                ("request", &event.request, vec![event.example.clone()]),
                (
                    "request.strict",
                    &event.strict_request,
                    vec![event.example.clone()],
                ),
                ("response", &event.response, answers.collect()),
            ];
            for (kind, shape, examples) in kinds {
                let stem = format!("{}.{kind}", event.name);
                documents.push(Document {
                    stem,
                    shape,
                    examples,
                });
            }
        }
        documents.push(Document {
            stem: "config".to_owned(),
            shape: &self.config,
            examples: vec![self.config_example.clone()],
        });
        documents
    }
}

impl Document<'_> {
    /// A schema that stands alone, with its examples.
    pub fn schema(&self) -> Value {
        let mut schema = json_schema::inline(self.shape);
        schema["description"] = json!(self.shape.description);
        schema["examples"] = json!(self.examples);
        schema
    }
}
