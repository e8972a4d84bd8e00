//! Prints tokens as Rust source that reads as if written by hand.

use anyhow::{Context, Result};
use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;

use crate::emit::{
    NOTICE,
    text::{markdown, wrap},
};

pub fn file(tokens: TokenStream) -> Result<String> {
    let parsed: syn::File =
        syn::parse2(tokens.clone()).with_context(|| format!("emitted invalid Rust: {tokens}"))?;
    let mut text = format!("// {NOTICE}\n\n");
    let mut previous = "";
    let printed = prettyplease::unparse(&parsed);
    // prettyplease leaves no blank line between items.
    for line in printed.lines() {
        let starts_item = |line: &str| {
            ["///", "#[", "pub", "fn ", "impl", "static ", "const "]
                .iter()
                .any(|start| line.starts_with(start))
        };
        let after_item = matches!(previous, "}" | "    }")
            || (previous.ends_with(';') && !previous.starts_with(' '));
        let is_listing =
            |line: &str| line.ends_with(';') && (line.contains("mod ") || line.contains("use "));
        if after_item
            && starts_item(line.trim_start())
            && !(is_listing(line) && is_listing(previous))
        {
            text.push('\n');
        }
        text.push_str(line);
        text.push('\n');
        previous = line;
    }
    Ok(text)
}

/// Doc attributes for a paragraph of the spec's text.
pub fn docs(text: &str) -> TokenStream {
    let lines = wrap(&markdown(text))
        .into_iter()
        .map(|line| format!(" {line}"));
    quote! { #(#[doc = #lines])* }
}

/// The caller has checked the name, in `lower::names`.
pub fn ident(name: &str) -> Ident {
    Ident::new(name, Span::call_site())
}

/// A variant of the runtime's enum that mirrors one of the spec format's.
pub fn variant(value: impl std::fmt::Debug) -> Ident {
    ident(&format!("{value:?}"))
}

pub fn number(value: impl TryInto<u64>) -> Literal {
    Literal::u64_unsuffixed(value.try_into().unwrap_or(u64::MAX))
}

pub fn option(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(None), |value| quote!(Some(#value)))
}

/// A string literal of JSON text: a raw one where that is safe, since it reads better.
pub fn json(value: &serde_json::Value) -> TokenStream {
    let text = value.to_string();
    let is_plain = text.is_ascii() && text.contains('"') && !text.contains('#');
    let raw = is_plain
        .then(|| format!("r#\"{text}\"#").parse().ok())
        .flatten();
    raw.unwrap_or_else(|| quote!(#text))
}
