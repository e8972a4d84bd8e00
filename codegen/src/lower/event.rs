//! Joins an event's file with what its family provides.

use anyhow::Result;
use indexmap::IndexMap;
use serde_json::Value;

use super::{
    context::Context,
    keywords::{Category, category_of},
    names::{check_function_name, check_type_name, prose},
    place::Place,
    schema::{Form, Scope, append},
    template::Templates,
};
use crate::{
    load::PROTOCOL_FILE,
    model::{Behaviour, Event, Kind, NAME_FIELD, Notice, Shape, Template},
    source::{AnswerSource, EventSource, FamilySource, ParameterKind, Replies, Verdict},
};

pub fn lower(context: Context<'_>, source: &EventSource, place: &Place) -> Result<Event> {
    check_type_name(&source.name, context.reserved, &place.at("name"))?;
    let Some(family) = context.protocol.families.get(&source.family) else {
        return Err(place
            .at("family")
            .error(format_args!("no family is named `{}`", source.family)));
    };
    let request = lower_request(context, family, source, Form::AcceptedRequest, place)?;
    let response = lower_response(context, source, &place.at("response"))?;

    let templates = Templates {
        context,
        event: &source.name,
        request: &request,
    };
    let answers = lower_templates(&templates, &source.answers, &place.at("answers"))?;
    let additions = lower_templates(&templates, &source.additions, &place.at("additions"))?;
    check_additions(source, &additions, &place.at("additions"))?;

    let hints = family.hints.iter().chain(&source.hints);
    let event = Event {
        name: source.name.clone(),
        description: prose(&source.description),
        guides: source.guides.clone(),
        consequences: source.consequences.clone(),
        neutral: neutral_answer(source, &answers, &place.at("neutral"))?,
        on_failure: failure_answer(source, &answers, &place.at("on_failure"))?,
        behaviour: behaviour(family, source, &request, &response, place)?,
        strict_request: lower_request(context, family, source, Form::StrictRequest, place)?,
        hints: hints
            .map(|(field, hint)| (field.clone(), prose(hint)))
            .collect(),
        failure_notice: Notice::new(
            source.on_failure.notice.as_deref().unwrap_or_default(),
            source.on_failure.notice_zh.as_deref(),
        ),
        example: source.example.clone(),
        request,
        response,
        answers,
        additions,
    };
    check_function_name(&event.snake_name(), context.reserved, &place.at("name"))?;
    Ok(event)
}

fn lower_response(context: Context<'_>, source: &EventSource, place: &Place) -> Result<Shape> {
    let name = &source.name;
    let scope = Scope::new(context, name, Form::Response);
    let mut response = scope.lower(&source.response, &format!("{name}Response"), place)?;
    let is_closed = matches!(response.kind, Kind::Object { .. } | Kind::Union { .. });
    place.ensure(
        is_closed,
        "a response is a closed object, or `oneOf` several",
    )?;
    if response.description.is_empty() {
        response.description = format!("A reply to {name}.");
    }
    Ok(response)
}

fn lower_templates(
    templates: &Templates<'_>,
    sources: &IndexMap<String, AnswerSource>,
    place: &Place,
) -> Result<Vec<Template>> {
    sources
        .iter()
        .map(|(name, source)| templates.lower(name, source, &place.at(name)))
        .collect()
}

fn neutral_answer(source: &EventSource, answers: &[Template], place: &Place) -> Result<Template> {
    let answer = find_answer(answers, &source.neutral, place)?;
    place.ensure(
        answer.parameters.is_empty(),
        "a neutral answer takes no parameters",
    )?;
    Ok(answer)
}

fn failure_answer(source: &EventSource, answers: &[Template], place: &Place) -> Result<Template> {
    let answer = find_answer(answers, &source.on_failure.answer, place)?;
    let needs_notice = !answer.parameters.is_empty();
    let takes_only_text = answer
        .parameters
        .iter()
        .all(|parameter| parameter.kind == ParameterKind::String);
    place.ensure(
        takes_only_text && source.on_failure.notice.is_some() == needs_notice,
        "give a `notice` if, and only if, the answer takes text and nothing else",
    )?;
    if let Some(chinese) = &source.on_failure.notice_zh {
        let english = source.on_failure.notice.as_deref();
        place.at("notice_zh").ensure(
            english.is_some_and(|english| english.contains("{id}") == chinese.contains("{id}")),
            "it translates `notice`, and has `{id}` if that does",
        )?;
        place.at("notice_zh").ensure(
            !chinese.trim().is_empty(),
            "a blank reason would void the block",
        )?;
    }
    Ok(answer)
}

fn lower_request(
    context: Context<'_>,
    family: &FamilySource,
    source: &EventSource,
    form: Form,
    place: &Place,
) -> Result<Shape> {
    let scope = Scope::new(context, &source.name, form);
    let family_place = Place::file(PROTOCOL_FILE)
        .at("families")
        .at(&source.family)
        .at("request");
    let place = place.at("request");
    let mut fields = Vec::new();
    for (schema, place) in [(&family.request, &family_place), (&source.request, &place)] {
        place.ensure(
            category_of(schema, place)? == Category::Object,
            "a request has `type: object`",
        )?;
        append(
            &mut fields,
            scope.fields(schema, &source.name, place)?,
            place,
        )?;
    }
    let kind = scope.object(fields);
    let request = Shape {
        name: Some(source.name.clone()),
        description: prose(&source.description),
        ..Shape::of(kind)
    };
    let is_routed = request
        .field(NAME_FIELD)
        .and_then(|field| field.shape.constant())
        == Some(&source.name);
    family_place.ensure(
        is_routed,
        format_args!("a request needs `{}` with `const: $event`", NAME_FIELD),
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

    // A family's rule applies to the events whose response can say what it looks for.
    let mut verdicts = family.verdicts.clone();
    verdicts.retain(|verdict| can_give(response, verdict));
    let mut changes = family.changes.clone();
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

fn can_give(response: &Shape, verdict: &Verdict) -> bool {
    response
        .at(&verdict.at)
        .iter()
        .any(|shape| match &verdict.is {
            Value::String(text) => shape.listed_values().contains(&text.as_str()),
            Value::Bool(value) => matches!(shape.kind, Kind::Boolean { only } if only.is_none_or(|only| only == *value)),
_ => false,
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
        place.ensure(
            !addition.reads_request(),
            "an addition cannot read the request",
        )?;
    }
    Ok(())
}

fn find_answer(answers: &[Template], name: &str, place: &Place) -> Result<Template> {
    let found = answers.iter().find(|answer| answer.name == name);
    found
        .cloned()
        .ok_or_else(|| place.error(format_args!("no answer is named `{name}`")))
}
