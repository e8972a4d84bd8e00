//! The generator, through its built binary, on copies of the spec.

mod compiling;
mod diff;
mod generate;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;
use walkdir::WalkDir;

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Returns the exit status, and all that was printed.
fn codegen(root: &Path, arguments: &[&str]) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_codegen"))
        .arg("--root")
        .arg(root)
        .args(arguments)
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn copy_of(paths: &[&str]) -> TempDir {
    let (source, copy) = (workspace(), tempfile::tempdir().unwrap());
    for entry in paths
        .iter()
        .flat_map(|path| WalkDir::new(source.join(path)))
        .map(Result::unwrap)
        .filter(|it| it.file_type().is_file())
    {
        let target = copy
            .path()
            .join(entry.path().strip_prefix(&source).unwrap());
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        fs::write(target, fs::read(entry.path()).unwrap()).unwrap();
    }
    copy
}

fn spec() -> TempDir {
    copy_of(&["spec/protocol.yaml", "spec/events", "spec/tools"])
}

/// `file` is a stem under `spec/`.
#[track_caller]
fn edit(root: &Path, file: &str, from: &str, to: &str) {
    let path = root.join(format!("spec/{file}.yaml"));
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains(from), "{from:?} is not in {file}");
    fs::write(path, text.replacen(from, to, 1)).unwrap();
}

fn add_tool(root: &Path) {
    let text = "name: MoveFile\nbasis: inferred\ndescription: Moves a file. */ [a]\naccess: writes\narguments:\n  \
        from: { type: string, required: true, role: path, description: The file. }\n  \
        type: { type: integer, description: How. }\n";
    fs::write(root.join("spec/tools/move-file.yaml"), text).unwrap();
}

fn add_gadget_event(root: &Path) {
    let text = fs::read_to_string(root.join("spec/events/connector-added.yaml")).unwrap();
    fs::write(
        root.join("spec/events/gadget-added.yaml"),
        text.replace("Connector", "Gadget")
            .replace("connector", "gadget"),
    )
    .unwrap();
}
