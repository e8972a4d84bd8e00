//! The type [`Command`].

use std::{fmt, ops::Range, sync::Arc};

use super::{Script, Unknown, Word, programs};

/// One command of a [`Script`]: a program and its arguments.
///
/// ```
/// # use qwenwork_hooks::inspect::{Script, Shell};
/// let script = Script::read("cat notes | /usr/bin/git -C app commit -aF - > log", Shell::Posix);
/// let git = script.commands()?.last().unwrap();
/// assert_eq!((git.program(), git.subcommand()?), ("git", Some("commit")));
/// assert!(git.is("git commit")? && git.has_flag(&["-a", "--all"])?);
/// assert_eq!(git.redirections().next().unwrap().target.literal()?, "log");
/// assert_eq!(git.piped_from().next().unwrap().program(), "cat");
/// # Ok::<(), qwenwork_hooks::inspect::Unknown>(())
/// ```
#[derive(Clone, Copy)]
pub struct Command<'a> {
    pub(super) script: &'a Script,
    pub(super) entry: &'a Entry,
}

/// A file that takes the place of a command's input or output.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Redirection {
    /// What is done with the file.
    pub direction: Direction,
    /// The file's path.
    pub target: Word,
}

/// What a [`Redirection`] does with its file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Direction {
    /// Reads it, as `<` does.
    Read,
    /// Overwrites it, as `>` does.
    Write,
    /// Adds to it, as `>>` does.
    Append,
}

/// The syntax in which a command was written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Posix,
    PowerShell,
    Cmd,
}

/// A command as its script keeps it.
#[derive(Debug, Clone)]
pub(super) struct Entry {
    pub(super) program: String,
    pub(super) arguments: Vec<Word>,
    pub(super) dialect: Dialect,
    pub(super) surroundings: Surroundings,
    /// If it runs code, these are the commands whose output that code holds.
    pub(super) code_sources: Range<usize>,
}

/// What a command takes over from the pipe, the group or the launcher that it stands in.
#[derive(Debug, Clone, Default)]
pub(super) struct Surroundings {
    pub(super) input: Input,
    /// Those of each enclosing group, and then its own. Many commands may share a group's.
    pub(super) redirections: Vec<Arc<[Redirection]>>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Input {
    /// The commands whose output may reach it.
    pub(super) sources: Range<usize>,
    /// The input itself, where the script spells it out.
    pub(super) text: Option<Arc<Word>>,
    pub(super) is_file: bool,
}

impl<'a> Command<'a> {
    pub(super) fn new(script: &'a Script, index: usize) -> Self {
        Self {
            script,
            entry: &script.entries[index],
        }
    }

    /// The program's name in lower case, without its folder or an extension such as `.exe`.
    pub fn program(self) -> &'a str {
        &self.entry.program
    }

    /// Whether this is the program that `name` gives, with any subcommands after it, as in
    /// `"git push"`. A cmdlet's name also matches its aliases.
    pub fn is(self, name: &str) -> Result<bool, Unknown> {
        let mut wanted = name.split_whitespace();
        if !wanted
            .next()
            .is_some_and(|program| self.is_program(program))
        {
            return Ok(false);
        }
        let mut operands = self.operands();
        for subcommand in wanted {
            if operands.next().map(Word::literal).transpose()? != Some(subcommand) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Every word after the program, flags included.
    pub fn arguments(self) -> &'a [Word] {
        &self.entry.arguments
    }

    /// The first of its [`operands`](Self::operands), such as `push` in `git -C app push`.
    pub fn subcommand(self) -> Result<Option<&'a str>, Unknown> {
        self.operands().next().map(Word::literal).transpose()
    }

    /// The files that it reads or writes by redirection, those of an enclosing group included.
    pub fn redirections(self) -> impl Iterator<Item = &'a Redirection> {
        self.entry
            .surroundings
            .redirections
            .iter()
            .flat_map(|group| group.iter())
    }

    /// The commands whose output may reach its input, through any number of pipes.
    pub fn piped_from(self) -> impl Iterator<Item = Self> {
        let sources = self.entry.surroundings.input.sources.clone();
        sources.map(move |index| Self::new(self.script, index))
    }

    /// Its input, if that is a here-document, a here-string or what a plain `echo` pipes in.
    pub fn input_text(self) -> Option<&'a Word> {
        self.entry.surroundings.input.text.as_deref()
    }

    pub(super) fn is_program(self, name: &str) -> bool {
        self.program().eq_ignore_ascii_case(name)
            || self
                .entry
                .cmdlet()
                .is_some_and(|cmdlet| cmdlet.eq_ignore_ascii_case(name))
    }

    /// Whether it is written with a cmdlet's full name.
    pub(super) fn is_cmdlet(self) -> bool {
        programs::is_cmdlet(self.program())
    }
}

impl Entry {
    /// The cmdlet that its program is, or is an alias of.
    pub(super) fn cmdlet(&self) -> Option<&str> {
        if programs::is_cmdlet(&self.program) {
            return Some(&self.program);
        }
        programs::aliased_cmdlet(&self.program, self.dialect == Dialect::PowerShell)
    }
}

impl fmt::Debug for Command<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments = self.arguments().iter().map(Word::as_written);
        formatter
            .debug_list()
            .entry(&self.program())
            .entries(arguments)
            .finish()
    }
}
