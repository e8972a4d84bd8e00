//! Reads a script into the commands that it would run.
//!
//! tree-sitter parses, and `posix` and `powershell` walk its trees. They hand each command to
//! `reader`, which asks `launchers` and `shells` whether that command starts another.

mod cmd;
mod command;
mod either;
mod flags;
mod launchers;
mod posix;
mod powershell;
mod programs;
mod reader;
mod rules;
mod script;
mod shells;
mod syntax;
mod unknown;
mod word;

pub(super) use self::programs::DOWNLOADERS;
pub use self::{
    command::{Command, Direction, Redirection},
    script::{Script, Shell},
    unknown::Unknown,
    word::Word,
};
