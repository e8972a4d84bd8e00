//! `cargo codegen diff`: how two versions of the spec differ, and whom that hurts.

mod shapes;

use std::fmt;

use serde::Serialize;
use serde_json::{Value, json};

use self::shapes::Flow;
use crate::model::{Event, Protocol, Template};

#[derive(Debug, Serialize)]
pub struct Change {
    subject: String,
    change: String,
    /// Who stops working if they stay on the old spec while the other side moves on.
    breaks_wire: Vec<Side>,
    /// Whether code that uses the generated code may stop compiling.
    breaks_source: bool,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Side {
    Clients,
    Configuration,
    Services,
}

#[derive(Debug, Default)]
struct Changes(Vec<Change>);

pub fn between(old: &Protocol, new: &Protocol) -> Vec<Change> {
    let mut changes = Changes::default();
    for (name, pair) in paired(&old.events, &new.events, |event| &event.name) {
        match pair {
            Pair::Added(_) => changes.note(name, "event added", &[], false),
            Pair::Removed(_) => changes.note(
                name,
                "event removed",
                &[Side::Clients, Side::Services],
                true,
            ),
            Pair::Kept(old, new) => changes.event(old, new),
        }
    }
    changes.or_else_note("config", &old.config, &new.config, |changes| {
        changes.shape("config", Flow::Configuration, &old.config, &new.config);
    });
    let has_grown = new.limits.snapshot_bytes > old.limits.snapshot_bytes
        || new.limits.snapshot_files > old.limits.snapshot_files;
    for (key, change) in differences(old, new).filter(|(key, _)| key != "events" && key != "config")
    {
        let affects_services = (key == "limits" && has_grown)
            || key == "default_headers"
            || key == "unidentified_failure";
        changes.note(
            &key,
            change,
            if affects_services {
                &[Side::Services]
            } else {
                &[]
            },
            false,
        );
    }
    changes.0
}

impl Change {
    pub fn is_breaking(&self) -> bool {
        self.breaks_source || !self.breaks_wire.is_empty()
    }
}

impl Changes {
    fn note(&mut self, subject: &str, change: impl ToString, sides: &[Side], breaks_source: bool) {
        let (subject, change) = (subject.to_owned(), change.to_string());
        self.0.push(Change {
            subject,
            change,
            breaks_wire: sides.to_vec(),
            breaks_source,
        });
    }

    /// Runs `compare`. If it finds nothing though the two differ, what differs is harmless.
    fn or_else_note<T: Serialize>(
        &mut self,
        subject: &str,
        old: &T,
        new: &T,
        compare: impl FnOnce(&mut Self),
    ) {
        let before = self.0.len();
        compare(self);
        if self.0.len() == before && json!(old) != json!(new) {
            self.note(
                subject,
                "wording, an example or the strict form changed",
                &[],
                false,
            );
        }
    }

    fn event(&mut self, old: &Event, new: &Event) {
        let name = &new.name;
        self.or_else_note(name, old, new, |changes| {
            changes.shape(
                &format!("{name}.request"),
                Flow::Request,
                &old.request,
                &new.request,
            );
            changes.shape(
                &format!("{name}.response"),
                Flow::Response,
                &old.response,
                &new.response,
            );
            for (key, change) in differences(&old.behaviour, &new.behaviour) {
                let sides: &[Side] = if key == "suggested_timeout" {
                    &[]
                } else {
                    &[Side::Services]
                };
                changes.note(
                    &format!("{name}.{key}"),
                    format_args!("behaviour {change}"),
                    sides,
                    false,
                );
            }
            for (key, old, new) in [
                ("neutral", &old.neutral, &new.neutral),
                ("on_failure", &old.on_failure, &new.on_failure),
            ] {
                if old.name != new.name {
                    let change =
                        format_args!("behaviour changed from `{}` to `{}`", old.name, new.name);
                    changes.note(&format!("{name}.{key}"), change, &[Side::Services], false);
                }
            }
            changes.templates(&format!("{name}.answers"), &old.answers, &new.answers);
            changes.templates(&format!("{name}.additions"), &old.additions, &new.additions);
        });
    }

    fn templates(&mut self, subject: &str, old: &[Template], new: &[Template]) {
        let signature = |template: &Template| {
            template
                .parameters
                .iter()
                .map(|it| (it.name.clone(), it.kind))
                .collect::<Vec<_>>()
        };
        for (name, pair) in paired(old, new, |template| &template.name) {
            let subject = format!("{subject}.{name}");
            match pair {
                Pair::Added(_) => self.note(&subject, "answer added", &[], false),
                Pair::Removed(_) => self.note(&subject, "answer removed", &[], true),
                Pair::Kept(old, new)
                    if old.slots != new.slots || signature(old) != signature(new) =>
                {
                    self.note(
                        &subject,
                        "what it sends changed",
                        &[Side::Services],
                        signature(old) != signature(new),
                    );
                }
                Pair::Kept(..) => {}
            }
        }
    }
}

enum Pair<'a, T> {
    Added(&'a T),
    Kept(&'a T, &'a T),
    Removed(&'a T),
}

fn paired<'a, T>(
    old: &'a [T],
    new: &'a [T],
    name: impl Fn(&'a T) -> &'a str,
) -> Vec<(&'a str, Pair<'a, T>)> {
    let find = |items: &'a [T], wanted: &'a T| items.iter().find(|item| name(item) == name(wanted));
    let earlier = old.iter().map(|old| {
        (
            name(old),
            find(new, old).map_or(Pair::Removed(old), |new| Pair::Kept(old, new)),
        )
    });
    earlier
        .chain(
            new.iter()
                .filter(|new| find(old, new).is_none())
                .map(|new| (name(new), Pair::Added(new))),
        )
        .collect()
}

/// Each field in which two structs differ, with a few words on how.
fn differences<T: Serialize>(old: &T, new: &T) -> impl Iterator<Item = (String, String)> {
    let (Value::Object(old), new) = (json!(old), json!(new)) else {
        unreachable!("a struct serializes as an object")
    };
    old.into_iter().filter_map(move |(key, old)| {
        let new = new.get(&key).filter(|new| **new != old)?;
        let change = format!("changed from {old} to {new}");
        Some((
            key,
            if change.len() <= 160 {
                change
            } else {
                "changed".to_owned()
            },
        ))
    })
}

impl fmt::Display for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sides: Vec<_> = self
            .breaks_wire
            .iter()
            .map(|side| format!("{side:?}").to_lowercase())
            .collect();
        let verdict = match (sides.join(" and "), self.breaks_source) {
            (sides, false) if sides.is_empty() => "compatible".to_owned(),
            (sides, true) if sides.is_empty() => "breaking generated source".to_owned(),
            (sides, false) => format!("breaking on the wire for {sides}"),
            (sides, true) => format!("breaking on the wire for {sides}, and generated source"),
        };
        write!(formatter, "{}: {} [{verdict}]", self.subject, self.change)
    }
}
