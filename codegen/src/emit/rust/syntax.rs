//! Rust's names, literals and doc comments.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, quote};
use serde_json::Value;

use crate::emit::text::{markdown, wrap};

/// The prelude's names that generated code uses. It also takes those that it imports.
pub const TAKEN_TYPE_NAMES: &str = "AsRef Box Default Err Fn From Future Into None Ok Option \
    Result Self Send Some String Sync TryFrom Vec";

/// Keywords, and the names that generated functions and modules use.
pub const TAKEN_FUNCTION_NAMES: &str = "abstract as async await become box break const continue \
    crate do dyn else enum extern false final fn for gen if impl in let loop macro match mod move \
    mut override priv pub ref return self static struct super trait true try type typeof unsafe \
    unsized use virtual where while yield by_rule literals new rule_name \
    patterns tags";

/// The name has passed lowering, which checks it against the lists above.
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

pub fn option(value: Option<impl ToTokens>) -> TokenStream {
    match value {
        Some(value) => quote!(Some(#value)),
        None => quote!(None),
    }
}

/// A slice of pairs of strings.
pub fn pairs<'a>(pairs: impl IntoIterator<Item = (&'a String, &'a String)>) -> TokenStream {
    let pairs = pairs
        .into_iter()
        .map(|(first, second)| quote!((#first, #second)));
    quote!(&[#(#pairs),*])
}

/// A string literal that holds JSON text.
pub fn json(value: &Value) -> TokenStream {
    let text = value.to_string();
    // A raw string reads better, but cannot escape a character that would be invisible in it.
    let reads_better_raw = text.is_ascii() && text.contains('"');
    match raw_string(&text).parse() {
        Ok(raw) if reads_better_raw => raw,
        _ => quote!(#text),
    }
}

/// The source of a raw string literal, with enough hashes that `text` cannot end it.
pub fn raw_string(text: &str) -> String {
    let mut hashes = "#".to_owned();
    while text.contains(&format!("\"{hashes}")) {
        hashes.push('#');
    }
    format!("r{hashes}\"{text}\"{hashes}")
}

/// Doc attributes for a paragraph of the spec's text.
pub fn docs(text: &str) -> TokenStream {
    doc_lines(wrap(&markdown(text)))
}

/// Doc attributes for lines that are already Markdown.
pub fn doc_lines(lines: impl IntoIterator<Item = impl AsRef<str>>) -> TokenStream {
    let lines = lines
        .into_iter()
        .map(|line| format!(" {}", line.as_ref()).trim_end().to_owned());
    quote! { #(#[doc = #lines])* }
}
