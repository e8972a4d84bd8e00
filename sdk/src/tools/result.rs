//! The part of a tool's result that the model reads as text.

use std::ops::Range;

use crate::{
    generated::tool_table::RESULTS,
    json::{Json, JsonObject},
    protocol::tool_info::ToolInfo,
};

/// Content blocks lie near the top of a result. The limit keeps the search's time in step with its size.
const MAX_BLOCK_DEPTH: usize = 6;
const NOTE: &str = "[binary content left out]";

/// `result` with a note in place of each picture or other file. As text, its base64 would fill the
/// model's context, and hold chance matches for any detector.
pub(crate) fn without_binary(result: &Json) -> Json {
    let mut spans = Vec::new();
    find_binary(result, 0, 0, &mut spans);
    result.with_spans_replaced(spans, &Json::from(NOTE))
}

/// What the model would have seen of `result`, if that is not all of it.
pub(crate) fn shown_part(result: &Json, tool: Option<&ToolInfo>) -> Option<Json> {
    let members = JsonObject::try_from(result.clone()).ok()?.members();
    if let Some((_, whole)) = members
        .iter()
        .find(|(key, _)| RESULTS.shown.contains(&key.as_str()))
    {
        return Some(whole.clone());
    }
    let shown = tool
        .map(|tool| tool.shown)
        .filter(|shown| !shown.is_empty())?;
    let kept = members
        .into_iter()
        .filter(|(key, _)| shown.contains(&key.as_str()));
    Some(Json::from_members(kept))
}

/// `offset` is where `value` starts in the whole result.
fn find_binary(value: &Json, offset: usize, depth: usize, spans: &mut Vec<Range<usize>>) {
    let mentions = |word: &&str| {
        memchr::memmem::find(value.as_bytes(), format!("\"{word}\"").as_bytes()).is_some()
    };
    let has_marker = || {
        RESULTS
            .media_type_fields
            .iter()
            .chain(RESULTS.binary_types)
            .any(mentions)
    };
    if depth > MAX_BLOCK_DEPTH || !RESULTS.binary_fields.iter().any(mentions) || !has_marker() {
        return;
    }
    let children = value.children();
    let is_block = children.iter().any(|(key, _, child)| {
        let is_binary_type = || {
            child
                .text()
                .is_ok_and(|name| RESULTS.binary_types.contains(&&*name))
        };
        RESULTS.media_type_fields.contains(&key.as_str()) || (key == "type" && is_binary_type())
    });
    for (key, start, child) in children {
        let start = offset + start;
        if is_block && RESULTS.binary_fields.contains(&key.as_str()) && is_base64(&child) {
            spans.push(start..start + child.as_bytes().len());
        } else {
            find_binary(&child, start, depth + 1, spans);
        }
    }
}

/// A record of some other kind may have the same keys, and its text still has to be searched.
fn is_base64(value: &Json) -> bool {
    let Ok(text) = value.text() else {
        return false;
    };
    let content = text.rsplit(";base64,").next().unwrap_or_default();
    let is_in_alphabet = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=\r\n".contains(&byte);
    content.len() >= NOTE.len() && content.bytes().all(is_in_alphabet)
}
