//! Guesses what the author of a near miss meant.

use super::shape::{Field, Kind, Shape};

/// The candidate that `word` is most likely a misspelling of.
pub(crate) fn nearest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    // The distance takes quadratic time, and no name is this long.
    if word.len() > 64 {
        return None;
    }
    let word = letters_and_digits(word);
    let distance_to =
        |candidate: &str| strsim::damerau_levenshtein(&word, &letters_and_digits(candidate));
    let nearest = candidates
        .into_iter()
        .min_by_key(|candidate| distance_to(candidate))?;
    let allowed_mistakes = word.len() / 4 + usize::from(word.len() > 2);
    (distance_to(nearest) <= allowed_mistakes).then_some(nearest)
}

fn letters_and_digits(text: &str) -> String {
    text.to_ascii_lowercase()
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .collect()
}

pub(super) fn did_you_mean(
    word: &str,
    candidates: impl IntoIterator<Item = &'static str>,
) -> Option<String> {
    nearest(word, candidates).map(|candidate| format!("Did you mean \"{candidate}\"?"))
}

/// Advice for `key`, which an object with `siblings` may not have.
pub(super) fn for_unknown_field(
    key: &str,
    siblings: &[Field],
    root: &Shape,
    hints: &[(&str, &str)],
) -> String {
    let hint = hints
        .iter()
        .find(|(field, _)| *field == key)
        .map(|(_, hint)| (*hint).to_owned());
    hint.or_else(|| home_of(key, root, ""))
        .or_else(|| did_you_mean(key, siblings.iter().map(|field| field.name)))
        .or_else(|| {
            let meant = nearest(key, names_within(root))?;
            Some(format!(
                "Did you mean \"{meant}\"? {}",
                home_of(meant, root, "")?
            ))
        })
        .unwrap_or_else(|| "Remove it.".to_owned())
}

/// Says where in `shape` a field of this name does belong.
fn home_of(key: &str, shape: &Shape, path: &str) -> Option<String> {
    match shape.kind {
        Kind::Array { items, .. } => home_of(key, items, &format!("{path}/0")),
        Kind::Union { tag, variants } => {
            let variant = variants
                .iter()
                .find(|variant| variant.fields().iter().any(|field| field.name == key))?;
            Some(format!(
                "It goes only with \"{tag}\": \"{}\".",
                variant.values_of(tag).first()?
            ))
        }
        _ if shape.fields().iter().any(|field| field.name == key) => {
            Some(format!("It belongs at {path}/{key}."))
        }
        _ => shape
            .fields()
            .iter()
            .find_map(|field| home_of(key, &field.shape, &format!("{path}/{}", field.name))),
    }
}

fn names_within(shape: &Shape) -> Vec<&'static str> {
    match shape.kind {
        Kind::Array { items, .. } => names_within(items),
        Kind::Union { variants, .. } => variants.iter().flat_map(names_within).collect(),
        _ => shape
            .fields()
            .iter()
            .flat_map(|field| [field.name].into_iter().chain(names_within(&field.shape)))
            .collect(),
    }
}
