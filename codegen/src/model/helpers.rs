//! Which of the small helpers an event or a type gets, in the languages where they are generated.

use super::{
    answer::{Filler, Template},
    event::Event,
    shape::{Field, Shape},
};
use crate::source::{Format, ParameterKind, Target};

/// The fields from which a runtime works out the real tool of a call.
const TOOL_CALL_FIELDS: &[&str] = &[
    "tool_name",
    "tool_input",
    "original_request_name",
    "mcp_context",
];

/// The parts of `block_once`.
#[derive(Debug)]
pub struct BlockOnce<'a> {
    /// The request field that is true once a block has been obeyed.
    pub flag: &'a Field,
    pub block: &'a Template,
}

impl Event {
    pub fn has_tool_call(&self) -> bool {
        TOOL_CALL_FIELDS
            .iter()
            .all(|name| self.request.field(name).is_some())
    }

    /// The answer that replaces a tool's arguments and takes nothing else.
    pub fn rewrite_answer(&self) -> Option<&Template> {
        let changes = &self.behaviour.changes;
        let change = changes
            .iter()
            .find(|change| change.sets == Target::ToolInput)?;
        let rewrites = |answer: &&Template| {
            takes_only(answer, ParameterKind::Object)
                && answer.slots.iter().any(|slot| slot.pointer == change.at)
        };
        self.answers
            .iter()
            .find(rewrites)
            .filter(|_| self.has_tool_call())
    }

    pub fn block_once(&self) -> Option<BlockOnce<'_>> {
        let is_block = |answer: &&Template| {
            answer.name == "block" && takes_only(answer, ParameterKind::String)
        };
        Some(BlockOnce {
            flag: self.request.field(self.behaviour.loop_guard.as_ref()?)?,
            block: self.answers.iter().find(is_block)?,
        })
    }

    /// The request's booleans that its neutral answer or its answer to a failure repeats.
    pub fn echoed_fields(&self) -> impl Iterator<Item = &Field> {
        self.request.fields().iter().filter(|field| {
            let mut slots = self.neutral.slots.iter().chain(&self.on_failure.slots);
            slots.any(|slot| matches!(&slot.filler, Filler::Echo(name) if *name == field.name))
        })
    }

    /// Whether a service refuses this event when it fails.
    pub fn fails_closed(&self) -> bool {
        self.on_failure.name != self.neutral.name
    }
}

impl Shape {
    /// For a file: the field with its bytes.
    pub fn content_field(&self) -> Option<&Field> {
        let is_content =
            |field: &&Field| field.required && field.shape.format == Some(Format::Base64);
        self.fields().iter().find(is_content)
    }
}

fn takes_only(template: &Template, kind: ParameterKind) -> bool {
    matches!(template.parameters.as_slice(), [parameter] if parameter.kind == kind)
}
