//! Reads `spec/cases/`.

use std::{fs, path::PathBuf};

use qwenwork_hooks::EventName;
use serde_json::Value;

pub fn root() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The cases in one file, or in every file of one folder, each with its event.
pub fn load(name: &str) -> Vec<(EventName, Value)> {
    let path = root().join("spec/cases").join(name);
    let mut files: Vec<_> = fs::read_dir(&path).map_or(vec![path], |dir| {
        dir.map(|entry| entry.unwrap().path()).collect()
    });
    files.sort();
    let cases = files
        .iter()
        .flat_map(|file| serde_json::from_slice::<Vec<Value>>(&fs::read(file).unwrap()).unwrap());
    cases
        .map(|case| (case["event"].as_str().unwrap().parse().unwrap(), case))
        .collect()
}

/// Damages a document's text: by bytes, so that the result need not be JSON.
pub fn mangle(text: &[u8], random: &mut fastrand::Rng) -> Vec<u8> {
    const PIECES: [&[u8]; 14] = [
        b"\"",
        b"\\",
        b"{",
        b"}",
        b"[",
        b"]",
        b",",
        b":",
        b"null",
        br"\ud83d",
        b"\xff",
        b"\0",
        b"1e999",
        b"\xEF\xBB\xBF",
    ];
    let mut text = text.to_vec();
    for _ in 0..random.usize(1..4) {
        let start = random.usize(..=text.len());
        let end = (start + random.usize(..6)).min(text.len());
        match random.u8(..8) {
            0 => text.truncate(start),
            1 | 2 => drop(text.drain(start..end)),
            3 => text.insert(start, random.u8(..)),
            _ => drop(text.splice(start..start, random.choice(PIECES).unwrap().iter().copied())),
        }
    }
    text
}
