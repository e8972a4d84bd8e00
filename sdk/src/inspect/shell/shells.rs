//! Commands that run text as code: the shells themselves, `eval` and their like.

use super::{
    Unknown, Word,
    command::{Dialect, Entry},
    flags::spells_parameter,
    launchers::Launch,
    programs::is_among,
};

const POSIX_SHELLS: &str = "ash bash csh dash fish ksh mksh sh tcsh zsh";
const STANDARD_INPUT: &str = "- /dev/stdin /dev/fd/0";
const POWERSHELL_VALUE_PARAMETERS: &[&str] = &[
    "-ConfigurationName",
    "-ep",
    "-ExecutionPolicy",
    "-InputFormat",
    "-OutputFormat",
    "-SettingsFile",
    "-Version",
    "-wd",
    "-WindowStyle",
    "-WorkingDirectory",
];
const START_PROCESS_VALUE_PARAMETERS: &[&str] = &[
    "-Credential",
    "-RedirectStandardError",
    "-RedirectStandardInput",
    "-RedirectStandardOutput",
    "-Verb",
    "-WindowStyle",
    "-WorkingDirectory",
];

pub(super) fn started_by(entry: &Entry) -> Option<Launch> {
    let arguments = entry.arguments.as_slice();
    let code = |words: &[Word], dialect| Launch::Code(Word::joined(words), dialect);
    match entry.cmdlet().unwrap_or(&entry.program) {
        program if is_among(program, POSIX_SHELLS) => posix_shell(arguments),
        "eval" => Some(code(
            arguments
                .strip_prefix(&[Word::of("--")])
                .unwrap_or(arguments),
            Dialect::Posix,
        )),
        "source" | "." => script_file(arguments.first()?),
        "trap" => {
            let action = arguments
                .iter()
                .find(|word| !word.as_written().starts_with('-'))?;
            (arguments.len() > 1).then(|| Launch::Code(action.clone(), Dialect::Posix))
        }
        "su" | "runuser" | "script" => match after_flag(arguments, |flag| {
            flag == "--command" || is_group_with(flag, 'c')
        }) {
            Some([command, ..]) => Some(Launch::Code(command.clone(), Dialect::Posix)),
            _ => Some(Launch::Input(Dialect::Posix)),
        },
        "alias" if !arguments.iter().any(|word| word.as_written().contains('=')) => None,
        "alias" | "set-alias" | "new-alias" => Some(Launch::Unknown(Unknown::Program)),
        "pwsh" | "powershell" => powershell(&entry.program, arguments),
        // Outside PowerShell, `iex` with arguments is Elixir's.
        "iex" if !arguments.is_empty() => None,
        "invoke-expression" | "iex" => match arguments
            .iter()
            .rfind(|word| !spells_parameter(word.as_written(), "-Command"))
        {
            Some(text) => Some(Launch::Code(text.clone(), Dialect::PowerShell)),
            None => Some(Launch::Input(Dialect::PowerShell)),
        },
        "start-process" => start_process(arguments),
        "cmd" => Some(cmd(arguments)),
        "start" if entry.dialect == Dialect::Cmd => {
            let is_own =
                |word: &&Word| word.as_written().starts_with('/') || word.as_written().is_empty();
            Some(Launch::Program(
                arguments.iter().skip_while(is_own).cloned().collect(),
            ))
        }
        "if" if entry.dialect == Dialect::Cmd => Some(cmd_condition(arguments)),
        _ => None,
    }
}

fn posix_shell(arguments: &[Word]) -> Option<Launch> {
    let mut has_command = false;
    let mut reads_input = false;
    let mut rest = arguments;
    while let [word, after @ ..] = rest {
        let flag = word.as_written();
        // In `sh $flags 'a b'`, the next word may be code. In `sh "$file" a`, it hardly is.
        let may_precede_code = after
            .first()
            .is_some_and(|next| word.may_split || next.as_written().contains(' '));
        if word.may_be_any_flag() && !has_command && word.sources.is_empty() && may_precede_code {
            return Some(Launch::Unknown(Unknown::Code));
        }
        if !flag.starts_with(['-', '+']) {
            break;
        }
        rest = after;
        // With `-n`, it only checks the syntax.
        if is_among(flag, "--help --version") || is_group_with(flag, 'n') {
            return None;
        }
        has_command |= is_group_with(flag, 'c');
        reads_input |= is_group_with(flag, 's');
        if is_among(flag, "--init-file --rcfile +o +O")
            || is_group_with(flag, 'o')
            || is_group_with(flag, 'O')
        {
            rest.split_off_first();
        }
    }
    match rest.first() {
        Some(code) if has_command => Some(Launch::Code(code.clone(), Dialect::Posix)),
        Some(file) if !reads_input => script_file(file),
        _ => Some(Launch::Input(Dialect::Posix)),
    }
}

/// A script in a file is not read, unless that file is the input or another command's output.
fn script_file(file: &Word) -> Option<Launch> {
    if is_among(file.as_written(), STANDARD_INPUT) {
        return Some(Launch::Input(Dialect::Posix));
    }
    file.as_written()
        .starts_with("<(")
        .then(|| Launch::Code(file.clone(), Dialect::Posix))
}

fn powershell(program: &str, arguments: &[Word]) -> Option<Launch> {
    let mut rest = arguments;
    while let [word, after @ ..] = rest {
        let Some(name) = word
            .as_written()
            .strip_prefix(['-', '/'])
            .filter(|name| !name.contains('/'))
        else {
            // Without a parameter, the older PowerShell takes a command, and the newer one a file.
            return (program == "powershell")
                .then(|| Launch::Code(Word::joined(rest), Dialect::PowerShell));
        };
        let parameter = format!("-{}", name.trim_start_matches('-'));
        let spells = |wanted: &str| spells_parameter(&parameter, wanted);
        let reads_input = after.first().is_none_or(|next| next.as_written() == "-");
        if (spells("-Command") || spells("-File")) && reads_input {
            break;
        } else if spells("-Command") || spells("-CommandWithArgs") {
            return Some(Launch::Code(Word::joined(after), Dialect::PowerShell));
        } else if spells("-EncodedCommand") || spells("-ec") {
            return Some(decoded_command(after.first()?).unwrap_or(Launch::Unknown(Unknown::Code)));
        } else if spells("-File") || spells("-Help") || (spells("-Version") && after.is_empty()) {
            return None;
        }
        rest = after;
        if POWERSHELL_VALUE_PARAMETERS
            .iter()
            .any(|wanted| spells(wanted))
        {
            rest.split_off_first();
        }
    }
    Some(Launch::Input(Dialect::PowerShell))
}

fn decoded_command(word: &Word) -> Option<Launch> {
    let bytes = base64_simd::forgiving_decode_to_vec(word.literal().ok()?.as_bytes()).ok()?;
    let (code, ..) = encoding_rs::UTF_16LE.decode(&bytes);
    Some(Launch::Code(Word::of(&code), Dialect::PowerShell))
}

/// It joins its argument list into one command line, which the program splits again.
fn start_process(arguments: &[Word]) -> Option<Launch> {
    let mut program = None;
    let mut line = Vec::new();
    let mut is_in_list = false;
    let mut words = arguments.iter();
    while let Some(word) = words.next() {
        let spells =
            |wanted: &str| word.is_parameter && spells_parameter(word.as_written(), wanted);
        if spells("-FilePath") {
            program = words.next();
        } else if START_PROCESS_VALUE_PARAMETERS
            .iter()
            .any(|wanted| spells(wanted))
        {
            words.next();
        } else if word.is_parameter {
            is_in_list = spells("-ArgumentList") || spells("-Args");
        } else if program.is_none() && !is_in_list {
            program = Some(word);
        } else {
            line.push(word);
        }
    }
    let Some(name) = program?.known_file_name() else {
        return Some(Launch::Unknown(Unknown::Program));
    };
    // A variable is then no code, unless the program is a shell, which will say so itself.
    if line.iter().any(|word| word.literal().is_err()) {
        return Some(Launch::Program(
            program.into_iter().chain(line).cloned().collect(),
        ));
    }
    let quoted_name = Word::of(&format!("\"{name}\""));
    Some(Launch::Code(
        Word::joined([&quoted_name].into_iter().chain(line)),
        Dialect::Cmd,
    ))
}

fn cmd(arguments: &[Word]) -> Launch {
    // Git Bash needs the slash doubled.
    let is_run_switch = |flag: &str| is_among(&flag.to_lowercase(), "/c /k /r //c //k");
    match after_flag(arguments, is_run_switch) {
        Some([line]) => Launch::Code(line.clone(), Dialect::Cmd),
        Some(words) => {
            let quote = |word: &Word| match word.literal() {
                Ok(text) if text.contains(' ') => Word::of(&format!("\"{text}\"")),
                _ => word.clone(),
            };
            Launch::Code(
                Word::joined(&words.iter().map(quote).collect::<Vec<_>>()),
                Dialect::Cmd,
            )
        }
        None => Launch::Input(Dialect::Cmd),
    }
}

/// The command after `if [not] exist PATH`. Other conditions are not read.
fn cmd_condition(arguments: &[Word]) -> Launch {
    let is_test = |word: &str| is_among(&word.to_lowercase(), "defined errorlevel exist");
    match after_flag(arguments, is_test) {
        Some([_, command @ ..]) => Launch::Program(command.to_vec()),
        _ => Launch::Unknown(Unknown::Syntax),
    }
}

fn after_flag(arguments: &[Word], is_wanted: impl Fn(&str) -> bool) -> Option<&[Word]> {
    let index = arguments
        .iter()
        .position(|word| is_wanted(word.as_written()))?;
    Some(&arguments[index + 1..])
}

fn is_group_with(flag: &str, letter: char) -> bool {
    let letters = flag.strip_prefix('-').unwrap_or_default();
    letters.contains(letter) && letters.bytes().all(|byte| byte.is_ascii_alphabetic())
}
