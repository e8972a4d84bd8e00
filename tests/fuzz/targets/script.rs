//! Any text is read in every shell, and can be asked every question. Nothing is ever run.
#![no_main]

use qwenwork_hooks::inspect::{Command, Script, Shell, line_that_runs_download};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for shell in [Shell::Posix, Shell::Cmd, Shell::PosixOrPowerShell] {
        let script = Script::read(text, shell);
        let rules = [
            Command::deletes_recursively,
            Command::runs_download,
            Command::force_pushes,
        ];
        for answer in rules.map(|rule| script.runs(rule)) {
            assert!(
                answer != Ok(false) || script.commands().is_ok(),
                "an unknown was overlooked"
            );
        }
        for command in script.known_commands() {
            let _ = (
                command.subcommand(),
                command.has_flag(&["-a", "--all", "/a", "-All"]),
            );
            assert!(command.piped_from().count() < script.known_commands().count());
        }
    }
    assert!(line_that_runs_download(text).is_none_or(|line| line <= text.lines().count()));
});
