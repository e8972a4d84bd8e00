//! Step two: check the spec and resolve it into the [`Protocol`] model.

mod event;
mod keywords;
pub mod names;
mod schema;
mod template;
mod verify;

use std::collections::BTreeMap;

use anyhow::Result;

use self::schema::{Form, Scope};
use crate::{
    load::{PROTOCOL_FILE, Sources},
    model::{Event, Protocol},
    place::Place,
    shape::{Kind, Shape},
    source::ProtocolSource,
};

/// The request field on which every runtime routes.
pub const NAME_FIELD: &str = "hook_event_name";

pub fn lower(sources: &Sources) -> Result<Protocol> {
    let source = &sources.protocol;
    let place = Place::file(PROTOCOL_FILE);
    let is_version = source
        .version
        .split('.')
        .all(|part| part.parse::<u32>().is_ok());
    place
        .at("version")
        .ensure(is_version, "write numbers joined by dots")?;
    for name in source.families.keys() {
        names::check_function_name(name, &place.at("families").at(name))?;
    }
    check_unused_too(source, &place)?;

    let config_place = place.at("config");
    let config = Scope::new(source, "", Form::Config).lower(
        &source.config.schema,
        "Config",
        &config_place.at("schema"),
    )?;
    verify::document(&config, &source.config.example, &config_place.at("example"))?;

    let mut types = TypeNames::default();
    types.claim(&config, Form::Config, &config_place)?;
    let mut events: Vec<Event> = Vec::new();
    for (file, event_source) in &sources.events {
        let place = Place::file(file);
        let event = event::lower(source, event_source, &place)?;
        if let Some(index) = events.iter().position(|other| other.slug() == event.slug()) {
            let (name, other) = (&event.name, &sources.events[index].0);
            return Err(place.at("name").error(format_args!(
                "duplicate name: {other} also defines `{name}`"
            )));
        }
        types.claim(&event.request, Form::AcceptedRequest, &place.at("request"))?;
        types.claim(&event.response, Form::Response, &place.at("response"))?;
        verify::event(&event, &place)?;
        events.push(event);
    }

    Ok(Protocol {
        version: source.version.clone(),
        limits: source.limits,
        default_headers: source.default_headers.clone(),
        shell_tools: source.shell_tools.clone(),
        known_tools: source.known_tools.clone(),
        skill_file: source.skill_file.clone(),
        manifest_files: source.manifest_files.clone(),
        unidentified_failure: source.unidentified_failure.clone(),
        non_blank_pattern: non_blank_pattern(source, &place)?,
        families: source
            .families
            .iter()
            .map(|(name, family)| (name.clone(), names::prose(&family.description)))
            .collect(),
        config_hints: source
            .config
            .hints
            .iter()
            .map(|(field, hint)| (field.clone(), names::prose(hint)))
            .collect(),
        config_example: source.config.example.clone(),
        config,
        events,
    })
}

/// Finds mistakes in types and field sets that no event uses yet.
fn check_unused_too(source: &ProtocolSource, place: &Place) -> Result<()> {
    for (key, schemas) in [("types", &source.types), ("field_sets", &source.field_sets)] {
        for (name, schema) in schemas {
            let lower = |form| {
                Scope::new(source, "Event", form).lower(schema, "Unused", &place.at(key).at(name))
            };
            lower(Form::Response).or_else(|_| lower(Form::StrictRequest))?;
        }
    }
    Ok(())
}

fn non_blank_pattern(source: &ProtocolSource, place: &Place) -> Result<String> {
    let pattern = source
        .types
        .get("NonBlank")
        .and_then(|schema| schema.pattern.clone());
    pattern.ok_or_else(|| {
        place
            .at("types")
            .error("answers need a type `NonBlank` with a `pattern`")
    })
}

/// All generated types share one namespace.
#[derive(Debug, Default)]
struct TypeNames(BTreeMap<String, (Kind, Form, bool, Place)>);

impl TypeNames {
    fn claim(&mut self, root: &Shape, form: Form, place: &Place) -> Result<()> {
        for shape in root.descendants() {
            let Some(name) = &shape.name else { continue };
            if let Some((kind, other_form, shared, other)) = self.0.get(name) {
                let is_same = shape.shared && *shared && *kind == shape.kind && *other_form == form;
                place.ensure(
                    is_same,
                    format_args!("duplicate name: `{name}` is also a different type in {other}"),
                )?;
            }
            self.0.insert(
                name.clone(),
                (shape.kind.clone(), form, shape.shared, place.clone()),
            );
        }
        Ok(())
    }
}
