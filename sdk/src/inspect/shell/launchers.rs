//! Programs that start another program, such as `sudo`, `xargs` and `find`.

use super::{
    Unknown, Word,
    command::{Dialect, Entry},
    programs::is_among,
    shells,
};

/// Something that a command starts.
pub(super) enum Launch {
    /// A program, with its arguments.
    Program(Vec<Word>),
    /// Text that a shell reads.
    Code(Word, Dialect),
    /// A shell that reads its input.
    Input(Dialect),
    Unknown(Unknown),
}

/// A program whose own arguments are followed by another program's command line.
struct Launcher {
    names: &'static str,
    /// Its flags that take a value.
    value_flags: &'static str,
    /// How many operands of its own it has, such as the time after `timeout`.
    own_operands: usize,
}

const fn launcher(names: &'static str, value_flags: &'static str, own_operands: usize) -> Launcher {
    Launcher {
        names,
        value_flags,
        own_operands,
    }
}

const LAUNCHERS: &[Launcher] = &[
    launcher(
        "builtin busybox call command coproc nocorrect noglob nohup setsid toybox unbuffer winpty",
        "",
        0,
    ),
    launcher("cross-env proxychains proxychains4 shx", "-f", 0),
    launcher("arch", "-arch -d -e", 0),
    launcher("caffeinate", "-t -w", 0),
    launcher("chroot", "--groups --userspec", 1),
    launcher("chrt taskset", "", 1),
    launcher(
        "env",
        "-C -P -S -a -u --argv0 --chdir --split-string --unset",
        0,
    ),
    launcher("exec", "-a", 0),
    launcher("flock", "-E -w --conflict-exit-code --timeout --wait", 1),
    launcher("ionice nice", "-c -n --adjustment --class --classdata", 0),
    launcher(
        "npx bunx pnpx uvx",
        "-c -p --call --from --package --python --with",
        0,
    ),
    launcher("parallel", "-I -N -P -j -n --jobs", 0),
    launcher("stdbuf", "-e -i -o --error --input --output", 0),
    launcher("strace ltrace", "-E -P -e -o -p -s -u", 0),
    launcher(
        "sudo doas gsudo pkexec",
        "-C -D -R -T -U -g -h -p -r -t -u --chdir --group --host --prompt --user",
        0,
    ),
    launcher("time", "-f -o --format --output", 0),
    launcher("timeout gtimeout", "-k -s --kill-after --signal", 1),
    launcher("watch", "-n --interval", 0),
    launcher("wsl", "-d -u --cd --distribution --user", 0),
    launcher(
        "xargs",
        "-E -I -J -L -P -a -d -n -s --arg-file --delimiter --max-args --max-chars --max-procs",
        0,
    ),
];

/// Tools that run a program in a project's environment, with the subcommands that do so.
const PROJECT_RUNNERS: &[(&str, Launcher)] = &[
    (
        "run",
        launcher(
            "conda mamba micromamba pdm pipenv poetry uv",
            "-n -p --directory --extra --group --name --prefix --project --python --with",
            0,
        ),
    ),
    (
        "exec dlx",
        launcher("bundle npm pnpm yarn", "-p --package", 0),
    ),
];

/// A launcher's own flags, each with any value, and the words that are left.
struct Split<'a> {
    flags: Vec<(String, Option<Word>)>,
    rest: &'a [Word],
}

pub(super) fn started_by(entry: &Entry) -> Vec<Launch> {
    let program = entry.program.as_str();
    let arguments = entry.arguments.as_slice();
    if let Some(launch) = shells::started_by(entry) {
        return vec![launch];
    }
    if program == "find" {
        return started_by_find(arguments);
    }
    if let Some(launcher) = LAUNCHERS
        .iter()
        .find(|launcher| is_among(program, launcher.names))
    {
        return started_by_launcher(program, launcher.split(arguments));
    }
    // These two also run a package's program by its name alone.
    if is_among(program, "pnpm yarn")
        && arguments
            .first()
            .is_some_and(|name| is_among(name.as_written(), "rimraf shx"))
    {
        return vec![Launch::Program(arguments.to_vec())];
    }
    for (subcommands, runner) in PROJECT_RUNNERS {
        if let [subcommand, rest @ ..] = arguments
            && is_among(program, runner.names)
            && is_among(subcommand.as_written(), subcommands)
        {
            return started_by_launcher(program, runner.split(rest));
        }
    }
    Vec::new()
}

fn started_by_launcher(program: &str, split: Option<Split<'_>>) -> Vec<Launch> {
    let Some(split) = split else {
        return vec![Launch::Unknown(Unknown::Program)];
    };
    let rest = split.rest;
    let as_code = |words: &[Word]| Launch::Code(Word::joined(words), Dialect::Posix);
    let launch = match program {
        "command" if split.has("-v -V") => return Vec::new(),
        "sudo" if split.has("-e -l -v --edit --list") => return Vec::new(),
        "sudo" | "doas" if rest.is_empty() && split.has("-i -s --login --shell") => {
            Launch::Input(Dialect::Posix)
        }
        "env" | "npx" if let Some(code) = split.value("-S --split-string -c --call") => {
            Launch::Code(Word::joined([code].into_iter().chain(rest)), Dialect::Posix)
        }
        "flock"
            if let [flag, code @ ..] = rest
                && is_among(flag.as_written(), "-c --command") =>
        {
            as_code(code)
        }
        "watch" if !split.has("-x --exec") => as_code(rest),
        "parallel" => match rest
            .split(|word| word.as_written().starts_with(":::"))
            .next()
        {
            Some([]) | None => Launch::Unknown(Unknown::Code),
            Some(command) => as_code(command),
        },
        "xargs" => return started_by_xargs(&split),
        _ => Launch::Program(rest.to_vec()),
    };
    vec![launch]
}

/// Its input takes the place of a placeholder, or else is added to the command.
fn started_by_xargs(split: &Split<'_>) -> Vec<Launch> {
    let default = split.has("-i --replace").then_some("{}");
    let placeholder = split
        .value("-I -J --replace")
        .map(Word::as_written)
        .or(default);
    let mut words = split.rest.to_vec();
    match placeholder {
        Some(placeholder) => {
            words = words
                .iter()
                .map(|word| word.with_placeholder(placeholder))
                .collect()
        }
        None if !words.is_empty() => words.push(Word::of("{}").with_placeholder("{}")),
        None => {}
    }
    vec![Launch::Program(words)]
}

fn started_by_find(arguments: &[Word]) -> Vec<Launch> {
    let mut launches = Vec::new();
    let mut words = arguments.iter();
    while words.any(|word| is_among(word.as_written(), "-exec -execdir -ok -okdir")) {
        let mut command: Vec<Word> = Vec::new();
        for word in words.by_ref() {
            let follows_placeholder = command.last().is_some_and(|last| last.as_written() == "{}");
            if word.as_written() == ";" || (word.as_written() == "+" && follows_placeholder) {
                break;
            }
            command.push(word.with_placeholder("{}"));
        }
        launches.push(Launch::Program(command));
    }
    launches
}

impl Launcher {
    /// It is `None` if a word such as `$options` leaves open where the other program's name stands.
    fn split<'a>(&self, arguments: &'a [Word]) -> Option<Split<'a>> {
        let mut flags = Vec::new();
        let mut own_operands = self.own_operands;
        let mut rest = arguments;
        while let [word, after @ ..] = rest {
            let text = word.known_start();
            if text.starts_with('-') && (own_operands > 0 || self.own_operands == 0) {
                rest = after;
                if text == "--" && own_operands == 0 {
                    break;
                }
                if word.may_be_any_flag() {
                    return None;
                }
                self.read_flag(word, &mut rest, &mut flags);
            } else if own_operands > 0 {
                own_operands -= 1;
                rest = after;
            } else if is_assignment(text) {
                rest = after;
            } else {
                break;
            }
        }
        Some(Split { flags, rest })
    }

    /// Reads a long flag or a group of short ones. A value is the rest of the word, or the next word.
    fn read_flag(&self, word: &Word, rest: &mut &[Word], flags: &mut Vec<(String, Option<Word>)>) {
        let text = word.known_start();
        if text.starts_with("--") || is_among(text, self.value_flags) {
            let (name, value) = match text.split_once('=') {
                Some((name, _)) => (name, Some(word.after(name.len() + 1))),
                None if is_among(text, self.value_flags) => (text, rest.split_off_first().cloned()),
                None => (text, None),
            };
            return flags.push((name.to_owned(), value));
        }
        for (index, letter) in text.char_indices().skip(1) {
            let name = format!("-{letter}");
            if is_among(&name, self.value_flags) {
                let attached =
                    Some(word.after(index + 1)).filter(|value| !value.as_written().is_empty());
                return flags.push((name, attached.or_else(|| rest.split_off_first().cloned())));
            }
            flags.push((name, None));
        }
    }
}

impl Split<'_> {
    fn has(&self, names: &str) -> bool {
        self.flags.iter().any(|(name, _)| is_among(name, names))
    }

    fn value(&self, names: &str) -> Option<&Word> {
        let (_, value) = self.flags.iter().find(|(name, _)| is_among(name, names))?;
        value.as_ref()
    }
}

fn is_assignment(text: &str) -> bool {
    let name = text.split_once('=').map(|(name, _)| name);
    name.is_some_and(|name| !name.is_empty() && !name.contains(['/', ' ']))
}
