//! Keeps the spec's text as text in each kind of output.

use std::fmt::Write;

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};

/// Pretty JSON, with invisible characters written as escapes so that a reader can see them.
pub fn pretty_json(value: &impl Serialize) -> Result<String> {
    Ok(visible(&serde_json::to_string_pretty(value)?) + "\n")
}

/// A compact JSON object in which a change to one member shows as one changed line.
pub fn one_member_a_line(members: impl IntoIterator<Item = (String, Value)>) -> String {
    let mut lines = Vec::new();
    for (key, value) in members {
        lines.push(format!("{}:{}", json!(key), visible(&value.to_string())));
    }
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

/// Writes each unusual space in JSON text as an escape.
pub fn visible(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    for letter in json.chars() {
        let is_invisible = letter.is_whitespace()
            || matches!(letter, '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if is_invisible && !letter.is_ascii() {
            let _ = write!(text, "\\u{:04x}", u32::from(letter));
        } else {
            text.push(letter);
        }
    }
    text
}

/// Markdown in which nothing but `code spans` has a meaning.
pub fn markdown(text: &str) -> String {
    let has_spans = text.matches('`').count().is_multiple_of(2) && !text.contains("``");
    let mut in_span = false;
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter == '`' && has_spans {
            in_span = !in_span;
        } else if !in_span && "`\\[]<>*#~&".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}

/// `name`, with an underscore at its end if it is one of the words in `taken`.
pub fn unless_taken(name: String, taken: &str) -> String {
    let is_taken = taken.split_whitespace().any(|word| word == name);
    if is_taken { name + "_" } else { name }
}

/// Lines that fit in a comment.
pub fn wrap(text: &str) -> Vec<String> {
    let options = textwrap::Options::new(92)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(String::from)
        .collect()
}
