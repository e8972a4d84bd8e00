//! Turns an answer as written into a [`Template`].

use anyhow::Result;
use serde_json::Value;

use super::{
    context::Context,
    names::{check_field_name, check_function_name, prose},
    place::Place,
};
use crate::{
    model::{Filler, Kind, Parameter, Shape, Slot, Template},
    source::AnswerSource,
};

#[derive(Debug)]
pub struct Templates<'a> {
    pub context: Context<'a>,
    pub event: &'a str,
    pub request: &'a Shape,
}

impl Templates<'_> {
    pub fn lower(&self, name: &str, source: &AnswerSource, place: &Place) -> Result<Template> {
        check_function_name(name, self.context.reserved, place)?;
        let description = prose(&source.description);
        let mut template = Template {
            name: name.to_owned(),
            description,
            parameters: Vec::new(),
            slots: Vec::new(),
        };
        for (key, value) in &source.body {
            self.add(&mut template, "", key, value, &place.at("body"))?;
        }
        Ok(template)
    }

    /// Adds a slot for each leaf of the member `key`, whose object stands at the pointer `parent`.
    fn add(
        &self,
        template: &mut Template,
        parent: &str,
        key: &str,
        value: &Value,
        place: &Place,
    ) -> Result<()> {
        let pointer = format!("{parent}/{key}");
        let place = place.at(key);
        check_field_name(key, &place)?;
        if let Some(members) = value.as_object().filter(|members| !members.is_empty()) {
            return members
                .iter()
                .try_for_each(|(key, value)| self.add(template, &pointer, key, value, &place));
        }
        let filler = match value.as_str().and_then(|text| text.strip_prefix('$')) {
            None => Filler::Literal(value.clone()),
            Some("event") => Filler::Literal(self.event.into()),
            Some(variable) => match variable.strip_prefix("request.") {
                Some(field) => self.echo(field, &place)?,
                None => self.parameter(template, variable, &place)?,
            },
        };
        template.slots.push(Slot { pointer, filler });
        Ok(())
    }

    /// Only a boolean has a value to fall back on when the request cannot be read.
    fn echo(&self, field: &str, place: &Place) -> Result<Filler> {
        let is_usable = self.request.field(field).is_some_and(|field| {
            field.required && matches!(field.shape.kind, Kind::Boolean { .. })
        });
        place.ensure(
            is_usable,
            format_args!("the request has no required boolean `{field}`"),
        )?;
        Ok(Filler::Echo(field.to_owned()))
    }

    fn parameter(&self, template: &mut Template, name: &str, place: &Place) -> Result<Filler> {
        let source = self.context.protocol.parameters.get(name);
        let source =
            source.ok_or_else(|| place.error(format_args!("no parameter is named `{name}`")))?;
        check_function_name(name, self.context.reserved, place)?;
        if template.parameter(name).is_none() {
            template.parameters.push(Parameter {
                name: name.to_owned(),
                description: prose(&source.description),
                kind: source.kind,
                if_blank: source.if_blank.clone(),
            });
        }
        Ok(Filler::Parameter(name.to_owned()))
    }
}
