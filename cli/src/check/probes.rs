//! The requests that `check` sends, derived from each event's sample and schema.

use anyhow::{Context, Result};
use bytes::Bytes;
use qwenwork_hooks::{
    EventName, Json, PackagePath,
    events::SnapshotFile,
    protocol::{MAX_SNAPSHOT_BYTES, MAX_SNAPSHOT_FILES},
    validate::Validator,
};
use serde_json::{Value, json};

use crate::reference;

#[derive(Debug, Clone)]
pub struct Probe {
    pub name: &'static str,
    pub body: Bytes,
    pub is_malformed: bool,
    /// Whether a block would send the agent round the same loop again.
    pub must_not_block: bool,
}

/// A value in the sample, with its part of the schema.
struct Place<'a> {
    pointer: String,
    value: &'a Value,
    schema: &'a Value,
}

pub fn for_event(event: EventName) -> Result<Vec<Probe>> {
    let (info, schema) = (
        event.info(),
        reference::schema(&format!("{event}.request"))?,
    );
    let mut sample: Value = serde_json::from_str(info.sample)?;
    for (key, value) in sample
        .as_object_mut()
        .into_iter()
        .flatten()
        .filter(|(key, _)| key.ends_with("_id"))
    {
        *value = if value.is_string() {
            format!("synthetic-{key}").into()
        } else {
            value.take()
        };
    }
    let (base, places) = (
        Json::from_serialize(&sample)?,
        places(String::new(), &sample, &schema),
    );
    let find = |is_wanted: fn(&Value) -> bool| places.iter().find(|place| is_wanted(place.schema));
    let with = |pointer: &str, value: Value| {
        Ok::<_, anyhow::Error>(
            base.with(pointer, &Json::from_serialize(&value)?)?
                .to_string(),
        )
    };

    let mut valid = vec![
        ("an ordinary request", base.to_string()),
        ("half an emoji", half_emoji(event, &base, &places)?),
    ];
    let novel = places
        .iter()
        .filter(|place| place.schema["examples"].is_array() && place.value.is_string());
    let mut novel = novel.map(|place| &*place.pointer).chain(["/added_later"]);
    valid.push((
        "new fields and values",
        novel
            .try_fold(base.clone(), |body, at| {
                body.with(at, &"added_later".into())
            })?
            .to_string(),
    ));
    let free_form = find(|schema| schema["type"] == "object" && schema["properties"].is_null());
    // Only a tool's arguments are the model's to shape, and only a tool's name has no listed values.
    if let Some(arguments) =
        free_form.filter(|_| info.matcher.is_some() && info.matcher_values.is_empty())
    {
        let at = format!("{}/synthetic", arguments.pointer);
        valid.push((
            "arguments 200 deep",
            with(&at, (1..200).fold(json!([]), |inner, _| json!([inner])))?,
        ));
        valid.push((
            "3 MB of arguments",
            with(&at, json!("synthetic\n".repeat(300_000)))?,
        ));
    }
    if let Some(result) = places
        .iter()
        .find(|place| place.schema["type"].is_null() && place.value.is_object())
    {
        valid.push((
            "a result that is a list",
            with(
                &result.pointer,
                json!([{ "type": "text", "text": "synthetic" }]),
            )?,
        ));
    }
    let content = find(|schema| schema["contentEncoding"] == "base64");
    if let Some(files) = content.and_then(|content| content.pointer.rsplitn(3, '/').last()) {
        valid.push((
            "a snapshot of 20 MiB",
            snapshot(&base, files, 4, MAX_SNAPSHOT_BYTES as usize / 4)?,
        ));
        valid.push((
            "a snapshot of 5000 files",
            snapshot(&base, files, MAX_SNAPSHOT_FILES, 100)?,
        ));
    }

    let mut probes: Vec<_> = valid
        .into_iter()
        .map(|(name, body)| Probe::new(name, body))
        .collect();
    let looping = info
        .loop_guard
        .map(|flag| with(&format!("/{flag}"), json!(true)))
        .transpose()?;
    if let Some(body) = looping {
        let cut_off = Probe::new("a second round, cut off", body[..body.len() - 1].to_owned());
        probes.push(Probe {
            must_not_block: true,
            ..Probe::new("a second round", body)
        });
        probes.push(Probe {
            must_not_block: true,
            is_malformed: true,
            ..cut_off
        });
    }
    if info.fails_closed() {
        let key = schema["required"]
            .as_array()
            .and_then(|keys| keys.last()?.as_str())
            .context("a request has fields")?;
        let mut without = sample.clone();
        without
            .as_object_mut()
            .map(|members| members.shift_remove(key));
        let mut malformed = vec![
            (
                "JSON that is cut off",
                base.as_str()
                    .strip_suffix('}')
                    .unwrap_or_default()
                    .to_owned(),
            ),
            ("a missing field", without.to_string()),
            (
                "a field of the wrong type",
                with(&format!("/{key}"), json!(7))?,
            ),
        ];
        if let Some(content) = content {
            malformed.push((
                "content that is not base64",
                with(&content.pointer, json!("?not base64?"))?,
            ));
        }
        // A field that takes any JSON has no wrong type.
        malformed.retain(|(_, body)| Validator::request(event).check(body.clone()).is_err());
        probes.extend(malformed.into_iter().map(|(name, body)| Probe {
            is_malformed: true,
            ..Probe::new(name, body)
        }));
    }
    Ok(probes)
}

impl Probe {
    fn new(name: &'static str, body: String) -> Self {
        Self {
            name,
            body: body.into(),
            is_malformed: false,
            must_not_block: false,
        }
    }
}

fn places<'a>(pointer: String, value: &'a Value, schema: &'a Value) -> Vec<Place<'a>> {
    let inner: Vec<_> = match value {
        Value::Object(members) => members
            .iter()
            .flat_map(|(key, value)| {
                places(
                    format!("{pointer}/{key}"),
                    value,
                    &schema["properties"][key],
                )
            })
            .collect(),
        Value::Array(items) => items
            .iter()
            .take(1)
            .flat_map(|item| places(format!("{pointer}/0"), item, &schema["items"]))
            .collect(),
        _ => Vec::new(),
    };
    [Place {
        pointer,
        value,
        schema,
    }]
    .into_iter()
    .chain(inner)
    .collect()
}

/// A client that cuts text short can end it on the first half of a surrogate pair.
fn half_emoji(event: EventName, base: &Json, places: &[Place<'_>]) -> Result<String> {
    let routing = event.info().matcher.map(|field| format!("/{field}"));
    let mut body = base.clone();
    for place in places
        .iter()
        .filter(|place| Some(&place.pointer) != routing.as_ref())
    {
        let Some(text) = place.value.as_str() else {
            continue;
        };
        let changed = body.with(&place.pointer, &Json::from(&*format!("{text}\u{fffd}")))?;
        body = Validator::strict_request(event)
            .check(changed.as_bytes().clone())
            .unwrap_or(body);
    }
    Ok(body.as_str().replace('\u{fffd}', r"\ud83d"))
}

fn snapshot(base: &Json, pointer: &str, count: usize, size: usize) -> Result<String> {
    let content = "synthetic\n".repeat(size / 10);
    let file = |index| {
        Ok(SnapshotFile::new(
            format!("synthetic/{index}.txt").parse::<PackagePath>()?,
            content.as_str(),
        ))
    };
    let files: Vec<_> = (0..count).map(file).collect::<Result<_>>()?;
    Ok(base
        .with(pointer, &Json::from_serialize(&files)?)?
        .to_string())
}
