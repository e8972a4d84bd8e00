//! The reference pages in `docs/`.

mod events;
mod tools;

use std::fmt::Write;

use anyhow::Result;

use super::{BackEnd, Files};
use crate::model::Protocol;

#[derive(Debug)]
pub struct Reference;

impl BackEnd for Reference {
    fn emit(&self, protocol: &Protocol, files: &mut Files) -> Result<()> {
        files.insert("docs/events.md".to_owned(), events::page(protocol)?);
        files.insert("docs/tools.md".to_owned(), tools::page(protocol)?);
        Ok(())
    }
}

fn row(page: &mut String, cells: &[&str]) -> Result<()> {
    let cells: Vec<_> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
    Ok(writeln!(page, "| {} |", cells.join(" | "))?)
}
