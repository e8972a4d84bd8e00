//! The type [`Script`].

use super::{
    Command, Unknown, Word,
    command::{Dialect, Entry, Surroundings},
    either,
    reader::Reader,
    unknown,
};

/// The shell that would run a script.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shell {
    /// bash, and the shells that are like it.
    Posix,
    /// Windows PowerShell, or PowerShell 7.
    PowerShell,
    /// `cmd.exe`, for simple command lines.
    Cmd,
    /// Either, as the tool `Bash` on Windows. The script has the commands of both readings.
    PosixOrPowerShell,
}

/// The commands that a script would run, on any of its branches.
///
/// It sees through lists, pipes, substitutions, functions and here-documents, and through programs
/// that start another, such as `sudo`, `xargs`, `find -exec` and `sh -c`. Quoted text and comments
/// are no commands. A script in a file is a program like any other, and is not read.
///
/// ```
/// # use qwenwork_hooks::inspect::{Command, Script, Shell, Unknown};
/// let deletes = |text| Script::read(text, Shell::Posix).runs(Command::deletes_recursively);
/// assert_eq!(deletes("cd /tmp && sudo rm -fr x"), Ok(true));
/// assert_eq!(deletes(r#"git commit -m "no rm -rf""#), Ok(false));
/// assert_eq!(deletes("$REMOVE -r x"), Err(Unknown::Program));
/// ```
///
/// # Limits
///
/// A script may have 2 MiB, 100,000 words and 2000 pipes, nest 32 deep, and take 2 s to parse.
/// Past that, it is [`Unknown::TooLarge`].
#[derive(Debug, Clone, Default)]
pub struct Script {
    pub(super) entries: Vec<Entry>,
    /// The places of the commands that download, in order.
    pub(super) downloads: Vec<usize>,
    pub(super) unknown: Option<Unknown>,
}

impl Script {
    /// Reads a script. Whatever it cannot tell, it reports when it is asked.
    pub fn read(text: &str, shell: Shell) -> Self {
        let dialect = match shell {
            Shell::Posix => Dialect::Posix,
            Shell::PowerShell => Dialect::PowerShell,
            Shell::Cmd => Dialect::Cmd,
            Shell::PosixOrPowerShell => return either::read(text),
        };
        let mut reader = Reader::new(Self::default());
        reader.read(text, dialect, &Surroundings::default());
        reader.script
    }

    /// A program that is started with these arguments, and no shell.
    pub fn of_program(program: &str, arguments: &[impl AsRef<str>]) -> Self {
        let words = [program]
            .into_iter()
            .chain(arguments.iter().map(AsRef::as_ref));
        let mut reader = Reader::new(Self::default());
        reader.add(
            words.map(Word::of).collect(),
            Dialect::Posix,
            &Surroundings::default(),
        );
        reader.script
    }

    /// Whether any command passes `test`. If no known one does, and something is unknown, so is the answer.
    pub fn runs<'a>(
        &'a self,
        test: impl FnMut(Command<'a>) -> Result<bool, Unknown>,
    ) -> Result<bool, Unknown> {
        let rest = self.unknown.map(Err);
        unknown::any(self.known_commands().map(test).chain(rest))
    }

    /// All its commands, or why they cannot all be known. A command comes after the substitutions in
    /// its words, and before the command that it starts.
    pub fn commands(&self) -> Result<impl Iterator<Item = Command<'_>>, Unknown> {
        self.unknown.map_or_else(|| Ok(self.known_commands()), Err)
    }

    /// The commands that are known, even if there are others. It suits a log, and no rule that allows.
    pub fn known_commands(&self) -> impl Iterator<Item = Command<'_>> {
        (0..self.entries.len()).map(|index| Command::new(self, index))
    }
}
