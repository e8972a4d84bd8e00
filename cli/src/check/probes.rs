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

use crate::{reference, synthetic};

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

/// An event's sample, from which each probe is made by a change or two.
struct Sample<'a> {
    event: EventName,
    body: Json,
    /// The whole sample comes first.
    places: Vec<Place<'a>>,
}

pub fn for_event(event: EventName) -> Result<Vec<Probe>> {
    let schema = reference::schema(&format!("{event}.request"))?;
    let value = synthetic::sample(event, "")?;
    let sample = Sample {
        event,
        body: Json::from_serialize(&value)?,
        places: places(String::new(), &value, &schema),
    };

    let mut probes = vec![
        Probe::new("an ordinary request", &sample.body),
        Probe::new("half an emoji", sample.with_half_emoji()?),
        Probe::new("new fields and values", sample.with_novelties()?),
    ];
    probes.extend(sample.tool_probes()?);
    probes.extend(sample.snapshot_probes()?);
    probes.extend(sample.loop_probes()?);
    if event.info().fails_closed() {
        probes.extend(sample.malformed_probes()?);
    }
    Ok(probes)
}

impl Probe {
    fn new(name: &'static str, body: impl ToString) -> Self {
        Self {
            name,
            body: body.to_string().into(),
            is_malformed: false,
            must_not_block: false,
        }
    }

    fn malformed(name: &'static str, body: impl ToString) -> Self {
        Self {
            is_malformed: true,
            ..Self::new(name, body)
        }
    }
}

impl Sample<'_> {
    /// A client that cuts text short can end it on the first half of a surrogate pair.
    fn with_half_emoji(&self) -> Result<String> {
        let routing_field = self.event.info().matcher.map(|field| format!("/{field}"));
        let mut body = self.body.clone();
        for place in &self.places {
            if let Some(text) = place.value.as_str()
                && Some(&place.pointer) != routing_field.as_ref()
            {
                let changed = body.with_pointer(&place.pointer, format!("{text}\u{fffd}"))?;
                // A constant or a digest cannot be cut short, and stays as it was.
                body = Validator::strict_request(self.event)
                    .check(changed.as_bytes().clone())
                    .unwrap_or(body);
            }
        }
        Ok(body.source().replace('\u{fffd}', r"\ud83d"))
    }

    /// What a newer client might send: an unknown field, and an unknown value wherever some are listed.
    fn with_novelties(&self) -> Result<Json> {
        let mut body = self.body.clone();
        for place in &self.places {
            if place.schema["examples"].is_array() && place.value.is_string() {
                body = body.with_pointer(&place.pointer, "added_later")?;
            }
        }
        Ok(body.with_pointer("/added_later", "added_later")?)
    }

    fn tool_probes(&self) -> Result<Vec<Probe>> {
        let info = self.event.info();
        let mut probes = Vec::new();
        // Only a tool's arguments are the model's to shape, and only a tool's name has no listed values.
        let has_tool = info.matches_tools();
        let free_form = self
            .find(|place| place.schema["type"] == "object" && place.schema["properties"].is_null());
        if let Some(arguments) = free_form
            && has_tool
        {
            let pointer = format!("{arguments}/synthetic");
            let deep = (1..200).fold(json!([]), |inner, _| json!([inner]));
            let long = "synthetic\n".repeat(300_000);
            probes.push(Probe::new(
                "arguments 200 deep",
                self.body.with_pointer(&pointer, deep)?,
            ));
            probes.push(Probe::new(
                "3 MB of arguments",
                self.body.with_pointer(&pointer, long)?,
            ));
        }
        if let Some(result) =
            self.find(|place| place.schema["type"].is_null() && place.value.is_object())
        {
            let list = json!([{ "type": "text", "text": "synthetic" }]);
            probes.push(Probe::new(
                "a result that is a list",
                self.body.with_pointer(result, list)?,
            ));
        }
        Ok(probes)
    }

    fn snapshot_probes(&self) -> Result<Vec<Probe>> {
        // The pointer of the first file's content ends in its index and that field's name.
        let Some(files) = self
            .file_content()
            .and_then(|content| content.rsplitn(3, '/').last())
        else {
            return Ok(Vec::new());
        };
        let large = snapshot(4, MAX_SNAPSHOT_BYTES as usize / 4)?;
        let single = snapshot(1, MAX_SNAPSHOT_BYTES as usize)?;
        let many = snapshot(MAX_SNAPSHOT_FILES, 100)?;
        Ok(vec![
            Probe::new(
                "a snapshot of 20 MiB",
                self.body.with_pointer(files, large)?,
            ),
            Probe::new(
                "a snapshot of one 20 MiB file",
                self.body.with_pointer(files, single)?,
            ),
            Probe::new(
                "a snapshot of 5000 files",
                self.body.with_pointer(files, many)?,
            ),
        ])
    }

    fn loop_probes(&self) -> Result<Vec<Probe>> {
        let Some(flag) = self.event.info().loop_guard else {
            return Ok(Vec::new());
        };
        let body = self.body.with_pointer(&format!("/{flag}"), true)?;
        let probes = [
            Probe::new("a second round", &body),
            Probe::malformed("a second round, cut off", cut_off(&body)),
        ];
        Ok(probes
            .map(|probe| Probe {
                must_not_block: true,
                ..probe
            })
            .into())
    }

    fn malformed_probes(&self) -> Result<Vec<Probe>> {
        let root = &self.places[0];
        let required = root.schema["required"].as_array();
        let key = required
            .and_then(|keys| keys.last()?.as_str())
            .context("a request has fields")?;
        let mut incomplete = root.value.clone();
        if let Some(members) = incomplete.as_object_mut() {
            members.shift_remove(key);
        }
        let mut probes = vec![
            Probe::malformed("JSON that is cut off", cut_off(&self.body)),
            Probe::malformed("a missing field", incomplete),
            Probe::malformed(
                "a field of the wrong type",
                self.body.with_pointer(&format!("/{key}"), 7)?,
            ),
        ];
        if let Some(content) = self.file_content() {
            let body = self.body.with_pointer(content, "?not base64?")?;
            probes.push(Probe::malformed("content that is not base64", body));
            let (file, _) = content
                .rsplit_once('/')
                .context("content is a file's field")?;
            let body = self
                .body
                .with_pointer(&format!("{file}/path"), "../../synthetic.txt")?;
            probes.push(Probe::malformed("a path that climbs out", body));
        }
        // A field that takes any JSON has no wrong type.
        probes.retain(|probe| {
            Validator::request(self.event)
                .check(probe.body.clone())
                .is_err()
        });
        Ok(probes)
    }

    fn file_content(&self) -> Option<&str> {
        self.find(|place| place.schema["contentEncoding"] == "base64")
    }

    /// The pointer of the first place that is wanted.
    fn find(&self, is_wanted: impl Fn(&Place<'_>) -> bool) -> Option<&str> {
        Some(&self.places.iter().find(|place| is_wanted(place))?.pointer)
    }
}

/// `value` and all within it, apart from the later items of an array.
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

fn cut_off(body: &Json) -> &str {
    body.source().strip_suffix('}').unwrap_or_default()
}

fn snapshot(count: usize, bytes_each: usize) -> Result<Vec<SnapshotFile>> {
    let content = "synthetic\n".repeat(bytes_each / 10);
    let file = |index| {
        let path: PackagePath = format!("synthetic/{index}.txt").parse()?;
        Ok(SnapshotFile::new(path, content.as_str()))
    };
    (0..count).map(file).collect()
}
