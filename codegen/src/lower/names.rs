//! Rules for the names and prose that end up in source code of three languages.

use anyhow::Result;
use heck::ToUpperCamelCase;

use crate::place::Place;

/// Names that generated modules import or define for themselves.
const TAKEN_TYPE_NAMES: &str = "\
    Answer AnswerOf AnyAnswer AnyRequest Array BTreeMap Boolean Box Canned Change Client Decode Deserialize Error Event \
    EventInfo EventName False Field FileContent Format Handlers Headers HookUrl InvalidRequest Json JsonObject None \
    Number Object Option Outcome PackagePath Pattern Problem Reader Record RequestOf Result Self \
    Serialize Service Shape Some String Target True UnknownEvent Vec Verdict";

/// Keywords of Python and JavaScript, and names that generated functions use. `syn` knows Rust's.
const TAKEN_FUNCTION_NAMES: &str = "and answer arguments assert case catch class debugger def default del delete \
    elif eval except export extends finally from function gen global implements import instanceof interface is \
    lambda new nonlocal not null or package private protected public raise request switch this throw var void with";

pub fn check_type_name(name: &str, place: &Place) -> Result<()> {
    let well_formed = name.starts_with(|first: char| first.is_ascii_uppercase())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric());
    place.ensure(
        well_formed,
        format_args!("`{name}` is not a PascalCase name"),
    )?;
    place.ensure(
        !is_among(name, TAKEN_TYPE_NAMES),
        format_args!("generated code already uses the name `{name}`"),
    )
}

pub fn check_function_name(name: &str, place: &Place) -> Result<()> {
    let well_formed = name.starts_with(|first: char| first.is_ascii_lowercase())
        && name
            .chars()
            .all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '_'));
    place.ensure(
        well_formed,
        format_args!("`{name}` is not a snake_case name"),
    )?;
    let free = syn::parse_str::<syn::Ident>(name).is_ok() && !is_among(name, TAKEN_FUNCTION_NAMES);
    place.ensure(
        free,
        format_args!("`{name}` is reserved in a language that we generate"),
    )
}

pub fn check_field_name(name: &str, place: &Place) -> Result<()> {
    let well_formed = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || letter == '_' || letter == '-');
    place.ensure(
        well_formed,
        "a field's name starts with a letter, and holds letters, digits, `_` and `-`",
    )
}

/// The Rust variant for an enumeration's value.
pub fn variant_name(value: &str) -> String {
    let ascii: String = value
        .chars()
        .map(|letter| if letter.is_ascii() { letter } else { ' ' })
        .collect();
    let name = ascii.to_upper_camel_case();
    let usable = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name != "Self"
        && name != "Unlisted";
    if usable { name } else { format!("Value{name}") }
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

fn is_among(name: &str, words: &str) -> bool {
    words.split_whitespace().any(|word| word == name)
}
