//! Step three: turn the model into the text of every generated file.
//!
//! Each output is a [`BackEnd`] that knows nothing of the others. To add a language, write one and
//! list it in [`BACK_ENDS`].

mod go;
mod java;
mod python;
mod reference;
mod runtime_table;
mod rust;
mod schemas;
mod templates;
mod text;
mod typescript;

use std::collections::BTreeMap;

use anyhow::Result;

use crate::model::{Protocol, ReservedNames};

/// Contents, by path from the workspace's root.
pub type Files = BTreeMap<String, String>;

const NOTICE: &str = "Generated from spec/ by `cargo codegen`. Do not edit.";

const BACK_ENDS: &[&dyn BackEnd] = &[
    &rust::Rust,
    &python::Python,
    &typescript::TypeScript,
    &go::Go,
    &java::Java,
    &schemas::Schemas,
    &reference::Reference,
];

trait BackEnd {
    /// Folders in which every file is generated, so that any other is an orphan. `FOLDER/*END`
    /// stands for those of its files whose names end in `END`.
    fn owned_folders(&self) -> &'static [&'static str] {
        &[]
    }

    /// Adds the names that its language, or the code that it writes, has already taken.
    fn reserve(&self, _names: &mut ReservedNames) {}

    fn emit(&self, protocol: &Protocol, files: &mut Files) -> Result<()>;
}

pub fn all(protocol: &Protocol) -> Result<Files> {
    let mut files = Files::new();
    for back_end in BACK_ENDS {
        back_end.emit(protocol, &mut files)?;
    }
    Ok(files)
}

pub fn owned_folders() -> Vec<&'static str> {
    let folders = BACK_ENDS
        .iter()
        .flat_map(|back_end| back_end.owned_folders());
    folders.copied().collect()
}

pub fn reserved_names() -> ReservedNames {
    let mut names = ReservedNames::default();
    for back_end in BACK_ENDS {
        back_end.reserve(&mut names);
    }
    names
}
