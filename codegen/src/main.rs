//! `cargo codegen`: load the spec, lower it to a checked model, emit every output, write what changed.

mod diff;
mod emit;
mod load;
mod lower;
mod migrate;
mod model;

mod source;
mod write;

use std::{
    env,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};

/// Regenerates the SDK, the schemas, the bindings and the reference from spec/.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo codegen")]
struct Arguments {
    /// Write nothing; fail if a generated file is stale, missing or orphaned
    #[arg(long)]
    check: bool,
    /// The folder that holds spec/ [default: this workspace]
    #[arg(long, global = true, value_name = "DIR")]
    root: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// List how the spec differs from a git revision; fail if a change breaks something
    Diff {
        /// The earlier revision, such as HEAD or a tag
        #[arg(value_name = "REV")]
        revision: String,
        /// Print the changes as JSON
        #[arg(long)]
        json: bool,
    },
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    // Cargo sets this when it runs us, so it stays right in a checkout that was moved or copied.
    let workspace = env::var_os("CARGO_MANIFEST_DIR").map(|folder| Path::new(&folder).join(".."));
    let root = arguments.root.or(workspace).unwrap_or_else(|| ".".into());
    let outcome = match arguments.command {
        Some(Command::Diff { revision, json }) => compare(&root, &revision, json),
        None => generate(&root, arguments.check),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn generate(root: &Path, check: bool) -> Result<ExitCode> {
    let protocol = lower::lower(&load::from_folder(root)?, &emit::reserved_names())?;
    let files = emit::all(&protocol)?;
    let drift = write::drift(root, &files, &emit::owned_folders())?;
    if check && !drift.is_empty() {
        for file in &drift {
            eprintln!("{file}");
        }
        eprintln!("Run `cargo codegen` and commit the result.");
        return Ok(ExitCode::FAILURE);
    }
    for file in &drift {
        write::repair(root, &files, file)?;
    }
    println!(
        "{} events, {} files, {} changed",
        protocol.events.len(),
        files.len(),
        drift.len()
    );
    Ok(ExitCode::SUCCESS)
}

fn compare(root: &Path, revision: &str, as_json: bool) -> Result<ExitCode> {
    let reserved = emit::reserved_names();
    let old =
        load::from_revision(root, revision).and_then(|sources| lower::lower(&sources, &reserved));
    let old = old.with_context(|| format!("the spec at {revision}"))?;
    let new = lower::lower(&load::from_folder(root)?, &reserved)?;

    let changes = diff::between(&old, &new);
    let breaks = changes.iter().filter(|change| change.is_breaking()).count();
    if as_json {
        println!(
            "{:#}",
            serde_json::json!({ "breaking": breaks > 0, "changes": changes })
        );
    } else {
        for change in &changes {
            println!("{change}");
        }
        println!(
            "{} change(s), of which {breaks} break something",
            changes.len()
        );
    }
    Ok(if breaks > 0 {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}
