//! Prints what the SDK reads in scripts, for the tests that compare it with real shells.
//!
//! Each line of input is a JSON pair of a shell's name and a script. An argument that is not
//! known is printed as `null`.

use std::{error::Error, io};

use qwenwork_hooks::inspect::{Script, Shell};
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let (shell, text): (String, String) = serde_json::from_str(&line?)?;
        let shell = match shell.as_str() {
            "posix" => Shell::Posix,
            "powershell" => Shell::PowerShell,
            other => return Err(format!("unknown shell {other}").into()),
        };
        let script = Script::read(&text, shell);
        let commands = script.known_commands().map(|command| {
            let arguments = command.arguments().iter().map(|word| word.literal().ok());
            json!([command.program(), arguments.collect::<Vec<_>>()])
        });
        let unknown = script.commands().err().map(|cause| format!("{cause:?}"));
        println!(
            "{}",
            json!({ "commands": commands.collect::<Vec<_>>(), "unknown": unknown })
        );
    }
    Ok(())
}
