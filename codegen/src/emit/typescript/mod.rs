//! The generated part of the TypeScript package. The rest of it is ordinary source, beside that part.

mod checks;
mod syntax;
mod types;
mod views;

use anyhow::Result;

use super::{BackEnd, Files, templates::Templates};
use crate::model::{Protocol, ReservedNames};

const PACKAGE: &str = "bindings/typescript/src";
const GENERATED: &str = "bindings/typescript/src/generated";

const TEMPLATES: &[(&str, &str)] = &[
    ("constants.ts", include_str!("templates/constants.ts.j2")),
    ("event.ts", include_str!("templates/event.ts.j2")),
    ("index.ts", include_str!("templates/index.ts.j2")),
    ("macros.ts", include_str!("templates/macros.ts.j2")),
    ("shared.ts", include_str!("templates/shared.ts.j2")),
    ("table.ts", include_str!("templates/table.ts.j2")),
    ("tools.ts", include_str!("templates/tools.ts.j2")),
];

#[derive(Debug)]
pub struct TypeScript;

impl BackEnd for TypeScript {
    fn owned_folders(&self) -> &'static [&'static str] {
        &[GENERATED]
    }

    fn reserve(&self, names: &mut ReservedNames) {
        names.add_types("TypeScript", syntax::TAKEN_TYPE_NAMES);
        names.add_functions("TypeScript", syntax::TAKEN_FUNCTION_NAMES);
    }

    fn emit(&self, protocol: &Protocol, files: &mut Files) -> Result<()> {
        let templates = Templates::new(TEMPLATES)?;
        let package = views::package(protocol);
        files.insert(
            format!("{PACKAGE}/index.ts"),
            templates.render("index.ts", &package)?,
        );
        for name in ["constants.ts", "shared.ts", "table.ts", "tools.ts"] {
            files.insert(
                format!("{GENERATED}/{name}"),
                templates.render(name, &package)?,
            );
        }
        for event in &protocol.events {
            let path = format!("{GENERATED}/events/{}.ts", event.slug());
            files.insert(path, templates.render("event.ts", &views::event(event))?);
        }
        Ok(())
    }
}
