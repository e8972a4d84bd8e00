//! The generated part of the Java library. It is a second source folder of the hand-written package.

mod syntax;
mod types;
mod views;

use anyhow::Result;
use serde_json::Value;

use super::{BackEnd, Files, runtime_table, templates::Templates, text::pretty_json};
use crate::model::{Protocol, named_types};

const GENERATED: &str = "bindings/java/library/src/generated";

const TEMPLATES: &[(&str, &str)] = &[
    ("Answer", include_str!("templates/Answer.java.j2")),
    ("Event", include_str!("templates/Event.java.j2")),
    ("EventName", include_str!("templates/EventName.java.j2")),
    ("Handlers", include_str!("templates/Handlers.java.j2")),
    ("Protocol", include_str!("templates/Protocol.java.j2")),
    ("Request", include_str!("templates/Request.java.j2")),
    ("Requests", include_str!("templates/Requests.java.j2")),
    ("Tool", include_str!("templates/Tool.java.j2")),
    ("Tools", include_str!("templates/Tools.java.j2")),
    ("Type", include_str!("templates/Type.java.j2")),
    ("macros", include_str!("templates/macros.java.j2")),
];

#[derive(Debug)]
pub struct Java;

impl BackEnd for Java {
    fn owned_folders(&self) -> &'static [&'static str] {
        &[GENERATED]
    }

    fn emit(&self, protocol: &Protocol, files: &mut Files) -> Result<()> {
        let templates = Templates::new(TEMPLATES)?;
        let mut write_class = |class: &str, template: &str, view: &Value| -> Result<()> {
            let path = format!("{GENERATED}/java/qwenwork/hooks/{class}.java");
            files.insert(path, templates.render(template, view)?);
            Ok(())
        };
        let package = views::package(protocol);
        for name in [
            "EventName",
            "Handlers",
            "Protocol",
            "Request",
            "Requests",
            "Tool",
            "Tools",
        ] {
            write_class(name, name, &package)?;
        }
        for event in &protocol.events {
            let class = syntax::type_name(&event.name);
            let view = views::event(event);
            write_class(&class, "Event", &view)?;
            write_class(&format!("{class}Answer"), "Answer", &view)?;
        }
        let parts = protocol
            .events
            .iter()
            .flat_map(|event| event.request.children());
        for shape in named_types(parts) {
            if let Some(view) = views::definition(shape, &[]) {
                write_class(&syntax::type_name(shape.type_name()), "Type", &view)?;
            }
        }
        let table = pretty_json(&runtime_table::whole(protocol))?;
        files.insert(
            format!("{GENERATED}/resources/qwenwork/hooks/table.json"),
            table,
        );
        Ok(())
    }
}
