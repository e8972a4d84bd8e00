//! Holds the spec's examples and answers to the spec's own schemas, with an independent validator.

use anyhow::Result;
use jsonschema::Validator;
use serde_json::{Value, json};

use super::place::Place;
use crate::{
    model::{Event, Parameter, Shape, Template, json_schema},
    source::ParameterKind,
};

pub fn event(event: &Event, place: &Place) -> Result<()> {
    document(&event.strict_request, &event.example, &place.at("example"))?;
    document(&event.request, &event.example, &place.at("example"))?;

    let validator = compile(&event.response, &place.at("response"))?;
    for answer in &event.answers {
        for additions in subsets(&event.additions) {
            let place = match additions.last() {
                Some(addition) => place
                    .at("additions")
                    .at(format_args!("{} (on `{}`)", addition.name, answer.name)),
                None => place.at("answers").at(&answer.name),
            };
            for argument in [Parameter::example, least_argument] {
                let mut response = json!({});
                answer.apply(&mut response, &event.example, &argument);
                for addition in &additions {
                    addition.apply(&mut response, &event.example, &argument);
                }
                check(&validator, &response, &place)?;
            }
        }
    }
    check(&validator, &event.failure_body(), &place.at("on_failure"))
}

/// Every choice of additions, from none to all.
fn subsets(additions: &[Template]) -> Vec<Vec<&Template>> {
    let mut subsets = vec![Vec::new()];
    for addition in additions {
        for mut subset in subsets.clone() {
            subset.push(addition);
            subsets.push(subset);
        }
    }
    subsets
}

pub fn document(shape: &Shape, document: &Value, place: &Place) -> Result<()> {
    check(&compile(shape, place)?, document, place)
}

/// The emptiest value that a constructor can be made to send.
fn least_argument(parameter: &Parameter) -> Value {
    match parameter.kind {
        ParameterKind::Boolean => json!(false),
        ParameterKind::Object => json!({}),
        ParameterKind::String => json!(parameter.if_blank.as_deref().unwrap_or_default()),
    }
}

fn compile(shape: &Shape, place: &Place) -> Result<Validator> {
    jsonschema::draft202012::new(&json_schema::inline(shape)).map_err(|error| place.error(error))
}

fn check(validator: &Validator, document: &Value, place: &Place) -> Result<()> {
    let explain = |error: jsonschema::ValidationError<'_>| {
        place.error(format_args!(
            "this fails its own schema at \"{}\": {error}",
            error.instance_path()
        ))
    };
    validator.validate(document).map_err(explain)
}
