//! Step three: turn the model into the text of every generated file.

mod bundle;
mod index;
pub mod json_schema;
mod packages;
mod reference;
mod rust;
mod schemas;
mod text;

use std::collections::BTreeMap;

use anyhow::Result;

use crate::model::Protocol;

/// Contents, by path from the workspace's root.
pub type Files = BTreeMap<String, String>;

/// Folders in which every file is generated, so that any other is an orphan.
pub const OWNED_FOLDERS: &[&str] = &[
    "bindings/python/src/qwenwork_hooks",
    "bindings/schemas",
    "bindings/typescript/src",
    "cli/src/generated",
    "sdk/src/generated",
    "spec/schema",
];

const NOTICE: &str = "Generated from spec/ by `cargo codegen`. Do not edit.";

pub fn all(protocol: &Protocol) -> Result<Files> {
    let mut files = Files::new();
    rust::emit(protocol, &mut files)?;
    schemas::emit(protocol, &mut files)?;
    bundle::emit(protocol, &mut files)?;
    index::emit(protocol, &mut files)?;
    packages::emit(protocol, &mut files)?;
    files.insert("docs/events.md".to_owned(), reference::page(protocol)?);
    Ok(files)
}
