//! Prints tokens as Rust source that reads as if written by hand.

use anyhow::{Context, Result};
use proc_macro2::TokenStream;

use super::imports::Imports;
use crate::emit::NOTICE;

pub fn file(tokens: TokenStream, imports: &Imports) -> Result<String> {
    let parsed: syn::File =
        syn::parse2(tokens.clone()).with_context(|| format!("emitted invalid Rust: {tokens}"))?;
    let uses = imports.needed_by(&parsed)?;

    // prettyplease leaves no blank lines, so each paragraph is printed on its own.
    let mut paragraphs = vec![
        format!("// {NOTICE}\n"),
        unparse(&parsed.attrs, &[]),
        unparse(&[], &uses),
    ];
    let runs = parsed
        .items
        .chunk_by(|one, other| is_listing(one) && is_listing(other));
    paragraphs.extend(runs.map(|items| space_methods(&unparse(&[], items))));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    Ok(paragraphs.join("\n"))
}

fn unparse(attributes: &[syn::Attribute], items: &[syn::Item]) -> String {
    let mut file: syn::File = syn::parse_quote!();
    file.attrs = attributes.to_vec();
    file.items = items.to_vec();
    prettyplease::unparse(&file)
}

fn is_listing(item: &syn::Item) -> bool {
    matches!(item, syn::Item::Use(_) | syn::Item::Mod(_))
}

/// Puts a blank line after each method of an `impl` but the last.
fn space_methods(item: &str) -> String {
    item.replace("\n    }\n    ", "\n    }\n\n    ")
}
