//! The generated part of the Go package. Its files lie among the hand-written ones, with `.gen.` in their names.

mod gbk;
mod syntax;
mod types;
mod views;

use anyhow::Result;

use super::{BackEnd, Files, runtime_table, templates::Templates, text::pretty_json};
use crate::model::Protocol;

const PACKAGE: &str = "bindings/go";

const TEMPLATES: &[(&str, &str)] = &[
    ("constants", include_str!("templates/constants.go.j2")),
    ("event", include_str!("templates/event.go.j2")),
    ("events", include_str!("templates/events.go.j2")),
    ("macros", include_str!("templates/macros.go.j2")),
    ("shared", include_str!("templates/shared.go.j2")),
    ("tools", include_str!("templates/tools.go.j2")),
];

#[derive(Debug)]
pub struct Go;

impl BackEnd for Go {
    fn owned_folders(&self) -> &'static [&'static str] {
        &["bindings/go/*.gen.go"]
    }

    fn emit(&self, protocol: &Protocol, files: &mut Files) -> Result<()> {
        let templates = Templates::new(TEMPLATES)?;
        let package = views::package(protocol);
        for name in ["constants", "events", "shared", "tools"] {
            files.insert(
                format!("{PACKAGE}/{name}.gen.go"),
                templates.render(name, &package)?,
            );
        }
        for event in &protocol.events {
            // Hyphens, since Go gives a meaning to a name that ends in `_test` or `_windows`.
            let path = format!("{PACKAGE}/event-{}.gen.go", event.slug());
            files.insert(path, templates.render("event", &views::event(event))?);
        }
        files.insert(
            format!("{PACKAGE}/table.gen.json"),
            pretty_json(&runtime_table::whole(protocol))?,
        );
        files.insert(format!("{PACKAGE}/gbk.gen.txt"), gbk::table());
        Ok(())
    }
}
