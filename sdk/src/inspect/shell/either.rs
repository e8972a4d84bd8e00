//! Reads a script that either bash or PowerShell may run.

use std::sync::LazyLock;

use regex::Regex;

use super::{
    Command, Script, Shell, Unknown,
    command::{Dialect, Surroundings},
    reader::Reader,
};
use crate::inspect::regex;

/// An assignment as only PowerShell writes it, or one of its own variables.
static POWERSHELL_VARIABLE: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?im-u)(?:^|;)\s*\$\w+\s*=|\$(?:env:|lastexitcode|psversiontable)"));

/// The script has bash's commands, and then PowerShell's.
pub(super) fn read(text: &str) -> Script {
    let mut posix = Script::read(text, Shell::Posix);
    let posix_unknown = posix.unknown.take();
    let posix_count = posix.entries.len();
    let has_document = text.contains("<<")
        && posix
            .known_commands()
            .any(|command| command.input_text().is_some());

    let mut reader = Reader::new(posix);
    reader.read(text, Dialect::PowerShell, &Surroundings::default());
    let mut script = reader.script;
    let powershell_unknown = script.unknown;
    let as_powershell = || script.known_commands().skip(posix_count);
    let is_powershell =
        as_powershell().any(Command::is_cmdlet) || POWERSHELL_VARIABLE.is_match(text);
    // PowerShell takes such an assignment for a program. In bash, it may name the one that `$X` runs.
    let assigns_as_posix = as_powershell()
        .any(|command| command.program().contains('=') || command.program() == "export");

    let posix_parses = posix_unknown != Some(Unknown::Syntax);
    let powershell_parses = powershell_unknown != Some(Unknown::Syntax);
    // PowerShell runs nothing of a script that it cannot parse, such as one with a here-document.
    if !powershell_parses && posix_parses && (has_document || !is_powershell) {
        script.entries.truncate(posix_count);
        script.downloads.retain(|&place| place < posix_count);
        script.unknown = posix_unknown;
        return script;
    }

    // Only bash needs PowerShell's `$_` escaped, in the code that it hands to PowerShell.
    let as_posix = || script.known_commands().take(posix_count);
    let is_escaped_for_bash = text.contains(r"\$_")
        && as_posix().any(|command| ["powershell", "pwsh"].contains(&command.program()));

    // Each shell takes the other's assignments and variables for programs of unknown name.
    script.unknown = if posix_parses && is_escaped_for_bash {
        posix_unknown
    } else if !posix_parses || (is_powershell && !assigns_as_posix) {
        powershell_unknown.or(posix_unknown.filter(|cause| cause.hides_code()))
    } else {
        posix_unknown.or(powershell_unknown.filter(|cause| *cause != Unknown::Program))
    };
    script
}
