//! Step one: read the spec's files, from the working tree or from git.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;

use crate::{
    migrate,
    source::{EventSource, ProtocolSource, ToolSource},
};

pub const PROTOCOL_FILE: &str = "spec/protocol.yaml";
const EVENTS_FOLDER: &str = "spec/events/";
const TOOLS_FOLDER: &str = "spec/tools/";

#[derive(Debug)]
pub struct Sources {
    pub protocol: ProtocolSource,
    /// Each with its file's path, in the order of those paths.
    pub events: Vec<(String, EventSource)>,
    pub tools: Vec<(String, ToolSource)>,
}

pub fn from_folder(root: &Path) -> Result<Sources> {
    let mut files = Vec::new();
    for folder in [EVENTS_FOLDER, TOOLS_FOLDER] {
        if root.join(folder).exists() {
            for entry in fs::read_dir(root.join(folder)).context(folder)? {
                files.push(format!("{folder}{}", entry?.file_name().display()));
            }
        }
    }
    load(files, |file| {
        fs::read(root.join(file)).with_context(|| file.to_owned())
    })
}

pub fn from_revision(root: &Path, revision: &str) -> Result<Sources> {
    let listing = git(
        root,
        &[
            "ls-tree",
            "-z",
            "--name-only",
            "--end-of-options",
            revision,
            EVENTS_FOLDER,
            TOOLS_FOLDER,
        ],
    )?;
    let files = String::from_utf8(listing)?
        .split_terminator('\0')
        .map(str::to_owned)
        .collect();
    load(files, |file| {
        git(
            root,
            &["show", "--end-of-options", &format!("{revision}:./{file}")],
        )
    })
}

fn load(mut files: Vec<String>, read: impl Fn(&str) -> Result<Vec<u8>>) -> Result<Sources> {
    // Editors and file managers leave hidden files and backups beside the real ones.
    files
        .retain(|file| !file.contains("/.") && (file.ends_with(".yaml") || file.ends_with(".yml")));
    files.sort();
    let protocol = parse(PROTOCOL_FILE, &read(PROTOCOL_FILE)?)?;
    let events = parse_folder(EVENTS_FOLDER, &files, &read)?;
    ensure!(!events.is_empty(), "{EVENTS_FOLDER} holds no .yaml file");
    let mut tools = parse_folder(TOOLS_FOLDER, &files, &read)?;
    migrate::add_listed_tools(&protocol, PROTOCOL_FILE, &mut tools);
    Ok(Sources {
        protocol,
        events,
        tools,
    })
}

fn parse_folder<T: DeserializeOwned>(
    folder: &str,
    files: &[String],
    read: impl Fn(&str) -> Result<Vec<u8>>,
) -> Result<Vec<(String, T)>> {
    let in_folder = files.iter().filter(|file| file.starts_with(folder));
    in_folder
        .map(|file| Ok((file.clone(), parse(file, &read(file)?)?)))
        .collect()
}

fn parse<T: DeserializeOwned>(file: &str, bytes: &[u8]) -> Result<T> {
    // YAML 1.1 would read the enumeration values `on`, `no` and `y` as booleans.
    let options = serde_saphyr::options! { strict_booleans: true };
    serde_saphyr::from_reader_with_options(bytes, options)
        .map_err(|error| anyhow!("{file}: {error}"))
}

fn git(root: &Path, arguments: &[&str]) -> Result<Vec<u8>> {
    let output = Command::new("git")
        .arg("-C")
        .arg(root)
        .args(arguments)
        .output()
        .context("cannot run git")?;
    ensure!(
        output.status.success(),
        "git: {}",
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(output.stdout)
}
