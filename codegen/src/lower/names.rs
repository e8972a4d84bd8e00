//! Rules for the names and the prose that end up in source code.

use anyhow::Result;

use super::place::Place;
use crate::model::ReservedNames;

pub fn check_type_name(name: &str, reserved: &ReservedNames, place: &Place) -> Result<()> {
    let is_well_formed = name.starts_with(|first: char| first.is_ascii_uppercase())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric());
    place.ensure(
        is_well_formed,
        format_args!("`{name}` is not a PascalCase name"),
    )?;
    match reserved.types.get(name) {
        Some(language) => Err(place.error(format_args!(
            "generated {language} already uses the name `{name}`"
        ))),
        None => Ok(()),
    }
}

pub fn check_function_name(name: &str, reserved: &ReservedNames, place: &Place) -> Result<()> {
    let is_well_formed = name.starts_with(|first: char| first.is_ascii_lowercase())
        && name
            .chars()
            .all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '_'));
    place.ensure(
        is_well_formed,
        format_args!("`{name}` is not a snake_case name"),
    )?;
    match reserved.functions.get(name) {
        Some(language) => Err(place.error(format_args!("`{name}` is reserved in {language}"))),
        None => Ok(()),
    }
}

pub fn check_field_name(name: &str, place: &Place) -> Result<()> {
    let is_well_formed = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || letter == '_' || letter == '-');
    place.ensure(
        is_well_formed,
        "a field's name starts with a letter, and holds letters, digits, `_` and `-`",
    )
}

/// Makes one line of a description, without the characters that could end a comment or disguise code.
pub fn prose(text: &str) -> String {
    let is_gap = |letter: char| {
        letter.is_whitespace()
            || letter.is_control()
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.split(is_gap)
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}
