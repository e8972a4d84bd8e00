//! The generated part of the Python package. The rest of it is ordinary source, beside that part.

mod syntax;
mod types;
mod views;

use anyhow::Result;

use super::{BackEnd, Files, NOTICE, templates::Templates};
use crate::model::{Protocol, ReservedNames};

const PACKAGE: &str = "bindings/python/src/qwenwork_hooks";
const GENERATED: &str = "bindings/python/src/qwenwork_hooks/_generated";

const TEMPLATES: &[(&str, &str)] = &[
    ("constants.py", include_str!("templates/constants.py.j2")),
    ("event.py", include_str!("templates/event.py.j2")),
    ("init.py", include_str!("templates/init.py.j2")),
    ("macros.py", include_str!("templates/macros.py.j2")),
    ("service.py", include_str!("templates/service.py.j2")),
    ("shared.py", include_str!("templates/shared.py.j2")),
    ("table.py", include_str!("templates/table.py.j2")),
    ("tools.py", include_str!("templates/tools.py.j2")),
];

#[derive(Debug)]
pub struct Python;

impl BackEnd for Python {
    fn owned_folders(&self) -> &'static [&'static str] {
        &[GENERATED]
    }

    fn reserve(&self, names: &mut ReservedNames) {
        names.add_types("Python", syntax::TAKEN_TYPE_NAMES);
        names.add_functions("Python", syntax::TAKEN_MODULE_NAMES);
    }

    fn emit(&self, protocol: &Protocol, files: &mut Files) -> Result<()> {
        let templates = Templates::new(TEMPLATES)?;
        let package = views::package(protocol);
        files.insert(
            format!("{PACKAGE}/__init__.py"),
            templates.render("init.py", &package)?,
        );
        for name in [
            "constants.py",
            "service.py",
            "shared.py",
            "table.py",
            "tools.py",
        ] {
            files.insert(
                format!("{GENERATED}/{name}"),
                templates.render(name, &package)?,
            );
        }
        for event in &protocol.events {
            let path = format!("{GENERATED}/events/{}.py", event.snake_name());
            files.insert(path, templates.render("event.py", &views::event(event))?);
        }
        for marker in ["__init__.py", "events/__init__.py"] {
            files.insert(format!("{GENERATED}/{marker}"), format!("# {NOTICE}\n"));
        }
        Ok(())
    }
}
