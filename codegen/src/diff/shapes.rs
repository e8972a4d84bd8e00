//! Compares two shapes. A rule that tightens breaks old writers, and a promise that is dropped
//! breaks old readers.

use super::{
    change::{Changes, Side},
    pairs::{Pair, paired},
};
use crate::model::{Field, Kind, Shape};

#[derive(Debug, Clone, Copy)]
pub(super) enum Flow {
    Configuration,
    Request,
    Response,
}

impl Flow {
    /// The writer, and the reader.
    fn sides(self) -> [Side; 2] {
        match self {
            Self::Configuration => [Side::Configuration, Side::Clients],
            Self::Request => [Side::Clients, Side::Services],
            Self::Response => [Side::Services, Side::Clients],
        }
    }

    fn breaks(self, breaks_writer: bool, breaks_reader: bool) -> Vec<Side> {
        let [writer, reader] = self.sides();
        let mut broken = Vec::new();
        broken.extend(breaks_writer.then_some(writer));
        broken.extend(breaks_reader.then_some(reader));
        broken
    }
}

impl Changes {
    pub(super) fn shape(&mut self, subject: &str, flow: Flow, old: &Shape, new: &Shape) {
        if let (Some(old), Some(new)) = (&old.name, &new.name)
            && old != new
        {
            self.note(
                subject,
                format_args!("type renamed from {old} to {new}"),
                &[],
                true,
            );
        }
        match (&old.kind, &new.kind) {
            (Kind::Object { fields: old, .. }, Kind::Object { fields: new, open }) => {
                for (name, pair) in paired(old, new, |field| &field.name) {
                    self.field(&format!("{subject}.{name}"), flow, pair, *open);
                }
            }
            (
                Kind::Enum {
                    values: old,
                    open: was_open,
                },
                Kind::Enum { values: new, open },
            ) if was_open == open => {
                self.alternatives(
                    subject,
                    "value",
                    flow.breaks(!open, false),
                    paired(old, new, |listed| &listed.value),
                );
            }
            (Kind::Union { variants: old, .. }, Kind::Union { variants: new, tag }) => {
                let pairs = paired(old, new, |variant| variant.tag_value(tag));
                for (name, old, new) in
                    self.alternatives(subject, "variant", flow.breaks(true, false), pairs)
                {
                    self.shape(&format!("{subject}({name})"), flow, old, new);
                }
            }
            (
                Kind::Array {
                    items: old,
                    min_items: was,
                },
                Kind::Array {
                    items: new,
                    min_items,
                },
            ) => {
                if was != min_items {
                    self.note(
                        subject,
                        "minItems changed",
                        &flow.breaks(min_items > was, min_items < was),
                        false,
                    );
                }
                self.shape(&format!("{subject}[]"), flow, old, new);
            }
            (Kind::Map { values: old }, Kind::Map { values: new }) => {
                self.shape(&format!("{subject}.*"), flow, old, new)
            }
            (was, is) if was == is && old.format == new.format => {}
            // Each constant has a type of its own in generated code.
            (Kind::Const { .. }, Kind::Const { .. }) => {
                self.note(subject, "constant changed", &flow.sides(), true);
            }
            (was, is)
                if std::mem::discriminant(was) == std::mem::discriminant(is)
                    && old.summary() == new.summary() =>
            {
                self.note(
                    subject,
                    "constraint changed",
                    &flow.sides(),
                    old.format != new.format,
                );
            }
            (was, is) => {
                let change = format_args!("type changed from {} to {}", noun(old), noun(new));
                self.note(
                    subject,
                    change,
                    &flow.breaks(*is != Kind::Any, *was != Kind::Any),
                    true,
                );
            }
        }
    }

    fn field(&mut self, subject: &str, flow: Flow, pair: Pair<'_, Field>, is_open: bool) {
        match pair {
            Pair::Added(Field {
                required: false, ..
            }) => self.note(subject, "optional field added", &[], false),
            Pair::Added(_) => self.note(
                subject,
                "required field added",
                &flow.breaks(true, !is_open),
                true,
            ),
            Pair::Removed(old) => self.note(
                subject,
                "field removed",
                &flow.breaks(!is_open, old.required),
                true,
            ),
            Pair::Kept(old, new) => {
                if old.required != new.required {
                    let change = if new.required {
                        "field made required"
                    } else {
                        "field made optional"
                    };
                    self.note(
                        subject,
                        change,
                        &flow.breaks(new.required, old.required),
                        true,
                    );
                }
                if old.needs != new.needs {
                    let has_more = |one: &Field, other: &Field| {
                        one.needs.iter().any(|name| !other.needs.contains(name))
                    };
                    self.note(
                        subject,
                        "dependentRequired changed",
                        &flow.breaks(has_more(new, old), has_more(old, new)),
                        false,
                    );
                }
                self.shape(subject, flow, &old.shape, &new.shape);
            }
        }
    }

    /// Notes the values or variants that came or went, and returns those that stayed.
    fn alternatives<'a, T>(
        &mut self,
        subject: &str,
        noun: &str,
        removal_breaks: Vec<Side>,
        pairs: Vec<(&'a str, Pair<'a, T>)>,
    ) -> Vec<(&'a str, &'a T, &'a T)> {
        let mut kept = Vec::new();
        for (name, pair) in pairs {
            match pair {
                Pair::Added(_) => {
                    self.note(subject, format_args!("{noun} {name:?} added"), &[], false)
                }
                Pair::Removed(_) => self.note(
                    subject,
                    format_args!("{noun} {name:?} removed"),
                    &removal_breaks,
                    true,
                ),
                Pair::Kept(old, new) => kept.push((name, old, new)),
            }
        }
        kept
    }
}

fn noun(shape: &Shape) -> String {
    match (&shape.name, shape.constant()) {
        (Some(name), _) => name.clone(),
        (None, Some(value)) => format!("{value:?}"),
        (None, None) => shape.summary(),
    }
}
