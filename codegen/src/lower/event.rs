//! Joins an event's file with what its family provides.

use anyhow::Result;
use indexmap::IndexMap;
use serde_json::Value;

use super::{
    keywords::{Sort, sort_of},
    names::{check_function_name, check_type_name, prose},
    schema::{Form, Scope, append},
    template::Templates,
};
use crate::{
    load::PROTOCOL_FILE,
    model::{Behaviour, Event, Template},
    place::Place,
    shape::{Kind, Shape},
    source::{AnswerSource, EventSource, FamilySource, ParameterKind, ProtocolSource, Replies},
};

pub fn lower(protocol: &ProtocolSource, source: &EventSource, place: &Place) -> Result<Event> {
    let name = &source.name;
    check_type_name(name, &place.at("name"))?;
    let family = protocol.families.get(&source.family);
    let family = family.ok_or_else(|| {
        place
            .at("family")
            .error(format_args!("no family is named `{}`", source.family))
    })?;

    let request = lower_request(protocol, family, source, Form::AcceptedRequest, place)?;
    let response_scope = Scope::new(protocol, name, Form::Response);
    let mut response = response_scope.lower(
        &source.response,
        &format!("{name}Response"),
        &place.at("response"),
    )?;
    let is_closed = matches!(response.kind, Kind::Object { .. } | Kind::Union { .. });
    place.at("response").ensure(
        is_closed,
        "a response is a closed object, or `oneOf` several",
    )?;
    if response.description.is_empty() {
        response.description = format!("A reply to {name}.");
    }

    let templates = Templates {
        protocol,
        event: name,
        request: &request,
    };
    let lower_all =
        |sources: &IndexMap<String, AnswerSource>, key: &str| -> Result<Vec<Template>> {
            sources
                .iter()
                .map(|(name, source)| templates.lower(name, source, &place.at(key).at(name)))
                .collect()
        };
    let (answers, additions) = (
        lower_all(&source.answers, "answers")?,
        lower_all(&source.additions, "additions")?,
    );
    check_additions(source, &additions, &place.at("additions"))?;
    let neutral = find_answer(&answers, &source.neutral, &place.at("neutral"))?;
    place.at("neutral").ensure(
        neutral.parameters.is_empty(),
        "a neutral answer takes no parameters",
    )?;
    let on_failure = find_answer(&answers, &source.on_failure.answer, &place.at("on_failure"))?;
    let notice_fits = source.on_failure.notice.is_some() != on_failure.parameters.is_empty()
        && on_failure
            .parameters
            .iter()
            .all(|parameter| parameter.kind == ParameterKind::String);
    place.at("on_failure").ensure(
        notice_fits,
        "give a `notice` if, and only if, the answer takes text and nothing else",
    )?;

    let event = Event {
        name: name.clone(),
        description: prose(&source.description),
        guides: source.guides.clone(),
        consequences: source.consequences.clone(),
        behaviour: behaviour(family, source, &request, &response, place)?,
        strict_request: lower_request(protocol, family, source, Form::StrictRequest, place)?,
        hints: family
            .hints
            .iter()
            .chain(&source.hints)
            .map(|(field, hint)| (field.clone(), prose(hint)))
            .collect(),
        failure_notice: source.on_failure.notice.clone().unwrap_or_default(),
        example: source.example.clone(),
        request,
        response,
        answers,
        additions,
        neutral,
        on_failure,
    };
    check_function_name(&event.snake_name(), &place.at("name"))?;
    Ok(event)
}

fn lower_request(
    protocol: &ProtocolSource,
    family: &FamilySource,
    source: &EventSource,
    form: Form,
    place: &Place,
) -> Result<Shape> {
    let scope = Scope::new(protocol, &source.name, form);
    let family_place = Place::file(PROTOCOL_FILE)
        .at("families")
        .at(&source.family)
        .at("request");
    let place = place.at("request");
    let mut fields = Vec::new();
    for (schema, place) in [(&family.request, &family_place), (&source.request, &place)] {
        place.ensure(
            sort_of(schema, place)? == Sort::Object,
            "a request has `type: object`",
        )?;
        append(
            &mut fields,
            scope.fields(schema, &source.name, place)?,
            place,
        )?;
    }
    let kind = scope.object(fields, &place)?;
    let request = Shape {
        name: Some(source.name.clone()),
        description: prose(&source.description),
        ..Shape::of(kind)
    };
    let is_routed = request
        .field(super::NAME_FIELD)
        .and_then(|field| field.shape.constant())
        == Some(&source.name);
    family_place.ensure(
        is_routed,
        format_args!(
            "a request needs `{}` with `const: $event`",
            super::NAME_FIELD
        ),
    )?;
    Ok(request)
}

fn behaviour(
    family: &FamilySource,
    source: &EventSource,
    request: &Shape,
    response: &Shape,
    place: &Place,
) -> Result<Behaviour> {
    let matcher = source.matcher.clone().or_else(|| family.matcher.clone());
    for (key, field, json_type) in [
        ("matcher", &matcher, "string"),
        ("loop_guard", &source.loop_guard, "boolean"),
    ] {
        if let Some(name) = field {
            let fits = request
                .field(name)
                .is_some_and(|field| field.required && field.shape.summary() == json_type);
            place.at(key).ensure(
                fits,
                format_args!("the request has no required {json_type} `{name}`"),
            )?;
        }
    }
    let suggested_timeout = source.suggested_timeout.unwrap_or(family.suggested_timeout);
    place
        .at("suggested_timeout")
        .ensure(suggested_timeout > 0, "a timeout is more than 0 seconds")?;
    let can_hold = |shape: &&Shape, value: &Value| match value {
        Value::String(text) => shape.listed_values().contains(&text.as_str()),
        _ => value.is_boolean() && shape.kind == Kind::Boolean,
    };
    let (mut verdicts, mut changes) = (family.verdicts.clone(), family.changes.clone());
    verdicts.retain(|verdict| {
        response
            .at(&verdict.at)
            .iter()
            .any(|shape| can_hold(shape, &verdict.is))
    });
    changes.retain(|change| !response.at(&change.at).is_empty());
    Ok(Behaviour {
        family: source.family.clone(),
        ordering: family.ordering,
        default_timeout: family.default_timeout,
        suggested_timeout,
        matcher,
        matcher_syntax: family.matcher_syntax,
        loop_guard: source.loop_guard.clone(),
        replies: Replies {
            text: source.replies.text.unwrap_or(family.replies.text),
            invalid: source.replies.invalid.unwrap_or(family.replies.invalid),
            ..family.replies.clone()
        },
        verdicts,
        changes,
    })
}

fn check_additions(source: &EventSource, additions: &[Template], place: &Place) -> Result<()> {
    // Every subset of them is tried on every answer.
    place.ensure(additions.len() <= 8, "an event may have 8 additions")?;
    for addition in additions {
        let place = place.at(&addition.name);
        place.ensure(
            !source.answers.contains_key(&addition.name),
            "duplicate name: an answer has it too",
        )?;
        let echoes = addition
            .slots
            .iter()
            .any(|slot| matches!(slot.filler, crate::model::Filler::Echo(_)));
        place.ensure(!echoes, "an addition cannot read the request")?;
    }
    Ok(())
}

fn find_answer(answers: &[Template], name: &str, place: &Place) -> Result<Template> {
    let found = answers.iter().find(|answer| answer.name == name);
    found
        .cloned()
        .ok_or_else(|| place.error(format_args!("no answer is named `{name}`")))
}
