//! `docs/events.md`, the reference of the events.

use std::fmt::Write;

use anyhow::Result;

use super::row;
use crate::{
    emit::{
        NOTICE,
        text::{markdown, pretty_json, visible},
    },
    model::{Event, Field, Kind, Protocol, Shape, Template},
    source::{Guide, InvalidReply, PlainReply},
};

pub fn page(protocol: &Protocol) -> Result<String> {
    let mut page = format!("<!-- {NOTICE} -->\n\n# Events\n\n");
    writeln!(
        page,
        "Version {} of our description of the protocol.\n",
        protocol.version
    )?;
    writeln!(
        page,
        "| Event | Family | Matcher tests | Default timeout | Neutral answer | Answer to a failure |"
    )?;
    writeln!(page, "|---|---|---|---|---|---|")?;
    for event in &protocol.events {
        overview_row(&mut page, event)?;
    }
    for (name, description) in &protocol.families {
        writeln!(page, "\n**The {name} family.** {}", markdown(description))?;
    }
    let limits = protocol.limits;
    writeln!(
        page,
        "\nAfter a status other than 2xx, a failed connection or a timeout, the client goes ahead as if the hook \
         were not there. A package snapshot holds at most {} bytes in {} files.\n\n\
         The request tables show what a service must accept. It also accepts fields and values that are not listed, \
         and `null` in an optional field. \"Expected\" marks a field that the guides promise but that no decision \
         rests on. A response takes the listed fields only, and never `null`.",
        limits.snapshot_bytes, limits.snapshot_files,
    )?;
    for event in &protocol.events {
        section(&mut page, event)?;
    }
    writeln!(
        page,
        "\n## Configuration\n\n{}\n",
        markdown(&protocol.config.description)
    )?;
    table(&mut page, &protocol.config, &protocol.config)?;
    write!(
        page,
        "\n```json\n{}```\n",
        pretty_json(&protocol.config_example)?
    )?;
    Ok(page)
}

fn overview_row(page: &mut String, event: &Event) -> Result<()> {
    let behaviour = &event.behaviour;
    let matcher = match &behaviour.matcher {
        Some(field) => format!("`{field}`"),
        None => "nothing".to_owned(),
    };
    row(
        page,
        &[
            &format!("[{}](#{})", event.name, event.name.to_lowercase()),
            &behaviour.family,
            &matcher,
            &format!("{} s", behaviour.default_timeout),
            &format!("`{}`", event.neutral.name),
            &format!("`{}`", event.on_failure.name),
        ],
    )
}

fn section(page: &mut String, event: &Event) -> Result<()> {
    let guides = event.guides.iter().map(|guide| {
        if *guide == Guide::En {
            "English"
        } else {
            "Chinese"
        }
    });
    let guides = guides.collect::<Vec<_>>().join(", ");
    writeln!(
        page,
        "\n## {}\n\n{}\n\nVendor's guides that list it: {guides}.",
        event.name,
        markdown(&event.description)
    )?;
    writeln!(page, "\n### Request\n")?;
    table(page, &event.request, &event.strict_request)?;
    write!(
        page,
        "\n```json\n{}```\n\n### Response\n\n",
        pretty_json(&event.example)?
    )?;
    response_tables(page, event)?;
    answers(page, event)
}

fn response_tables(page: &mut String, event: &Event) -> Result<()> {
    let variants = match &event.response.kind {
        Kind::Union { variants, .. } => variants.as_slice(),
        _ => std::slice::from_ref(&event.response),
    };
    for variant in variants
        .iter()
        .filter(|variant| !variant.fields().is_empty())
    {
        if variants.len() > 1 {
            writeln!(page, "{}\n", markdown(&variant.description))?;
        }
        table(page, variant, variant)?;
        page.push('\n');
    }
    Ok(())
}

fn answers(page: &mut String, event: &Event) -> Result<()> {
    writeln!(page, "| Answer | Meaning | Example |\n|---|---|---|")?;
    for answer in &event.answers {
        answer_row(page, event, answer, "")?;
    }
    for addition in &event.additions {
        answer_row(page, event, addition, ".")?;
    }

    let replies = &event.behaviour.replies;
    let invalid = match replies.invalid {
        InvalidReply::Reject => "rejects the operation",
        InvalidReply::Skip => "is skipped",
    };
    let empty = plain_reply(replies.empty);
    let text = plain_reply(replies.text);
    writeln!(
        page,
        "\nAn empty reply {empty}. Plain text {text}. Invalid JSON or a failed validation {invalid}."
    )?;
    Ok(())
}

fn plain_reply(reply: PlainReply) -> &'static str {
    match reply {
        PlainReply::Allow => "allows the operation, whatever it says",
        PlainReply::Context => "becomes context",
        PlainReply::Invalid => "is skipped",
        PlainReply::Neutral => "changes nothing",
    }
}

fn answer_row(page: &mut String, event: &Event, template: &Template, prefix: &str) -> Result<()> {
    let parameters = template
        .parameters
        .iter()
        .map(|parameter| parameter.name.as_str())
        .collect::<Vec<_>>()
        .join(", ");
    let example = visible(&event.example_of(template).to_string()).replace('`', "\\u0060");
    let call = format!("`{prefix}{}({parameters})`", template.name);
    row(
        page,
        &[
            &call,
            &markdown(&template.description),
            &format!("`{example}`"),
        ],
    )
}

fn table(page: &mut String, shape: &Shape, strict: &Shape) -> Result<()> {
    writeln!(
        page,
        "| Field | Type | Presence | Meaning |\n|---|---|---|---|"
    )?;
    field_rows(page, "", shape, strict)
}

fn field_rows(page: &mut String, path: &str, shape: &Shape, strict: &Shape) -> Result<()> {
    if let (Kind::Array { items, .. }, Kind::Array { items: strict, .. }) =
        (&shape.kind, &strict.kind)
    {
        return field_rows(page, &format!("{path}[]"), items, strict);
    }
    for field in shape.fields() {
        let path = if path.is_empty() {
            field.name.clone()
        } else {
            format!("{path}.{}", field.name)
        };
        let strict = strict.field(&field.name).unwrap_or(field);
        let presence = match (field.required, strict.required) {
            (true, _) => "required",
            (false, true) => "expected",
            (false, false) => "optional",
        };
        let meaning = meaning(field)?;
        row(
            page,
            &[
                &format!("`{path}`"),
                &field.shape.summary(),
                presence,
                &markdown(&meaning),
            ],
        )?;
        field_rows(page, &path, &field.shape, &strict.shape)?;
    }
    Ok(())
}

/// The field's description, and what its schema adds to that.
fn meaning(field: &Field) -> Result<String> {
    let mut meaning = field.description.clone();
    match &field.shape.kind {
        Kind::Boolean { only: Some(value) } => write!(meaning, " Always `{value}`.")?,
        Kind::Const { value } => write!(meaning, " Always `{}`.", value.escape_debug())?,
        Kind::Enum { values, .. } => {
            for listed in values {
                write!(
                    meaning,
                    " `{}`: {}",
                    listed.value.escape_debug(),
                    listed.description
                )?;
            }
        }
        Kind::String {
            pattern: Some(_), ..
        } if field.shape.shared && field.shape.description != field.description => {
            write!(meaning, " It must be {}.", field.shape.description)?;
        }
        Kind::String {
            min_length: Some(1),
            ..
        } => meaning.push_str(" It must not be empty."),
        _ => {}
    }
    Ok(meaning)
}
