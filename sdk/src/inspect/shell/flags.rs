//! Tells a command's flags from its operands.

use super::{
    Command, Unknown, Word,
    command::Dialect,
    programs::{self, is_among},
    unknown,
};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Flag,
    /// It belongs to the flag before it, or is the `--` that ends the flags.
    Value,
    Operand,
    OperandAfterFlags,
}

impl<'a> Command<'a> {
    /// Whether it has any of these flags, however that is written.
    ///
    /// | Asking for | Also finds |
    /// |---|---|
    /// | `-r` | `-fr` |
    /// | `--recursive` | `--recursive=yes`, and the shortened `--rec` |
    /// | `-Recurse`, on a cmdlet | `-r`, `-REC` and `-Recurse:$true` |
    /// | `/s` | `/S` and `/q/s` |
    ///
    /// If none is there, and a word such as `$flags` could be one, the answer is unknown.
    pub fn has_flag(self, flags: &[&str]) -> Result<bool, Unknown> {
        let is_cmdlet = self.entry.cmdlet().is_some();
        unknown::any(self.flag_candidates().map(|word| {
            let given = word.known_start();
            if flags.iter().any(|wanted| spells(given, wanted, is_cmdlet)) && !is_switched_off(word)
            {
                return Ok(true);
            }
            self.doubt_about(word)
        }))
    }

    /// The arguments that are no flags. For common programs with subcommands, such as git and
    /// kubectl, the values of their general flags are left out too.
    pub fn operands(self) -> impl Iterator<Item = &'a Word> {
        let parts = self.parts();
        parts.filter_map(|(part, word)| {
            matches!(part, Part::Operand | Part::OperandAfterFlags).then_some(word)
        })
    }

    /// The words that are flags, or may be.
    pub(super) fn flag_candidates(self) -> impl Iterator<Item = &'a Word> {
        self.parts()
            .filter_map(|(part, word)| matches!(part, Part::Flag | Part::Operand).then_some(word))
    }

    /// No, unless this word could be a flag. A cmdlet takes a variable as a value, unless it is splatted.
    pub(super) fn doubt_about(self, word: &Word) -> Result<bool, Unknown> {
        let is_value = self.entry.cmdlet().is_some() && !word.may_split;
        if word.may_be_any_flag() && !is_value {
            Err(Unknown::Argument)
        } else {
            Ok(false)
        }
    }

    fn parts(self) -> impl Iterator<Item = (Part, &'a Word)> {
        let value_flags = programs::value_flags(self.program());
        let flag_marks: &[char] = if self.entry.dialect == Dialect::Cmd {
            &['-', '/']
        } else {
            &['-']
        };
        let mut awaits_value = false;
        let mut have_flags_ended = false;
        self.arguments().iter().map(move |word| {
            let text = word.as_written();
            let looks_like_flag = text.starts_with(flag_marks) && text.len() > 1;
            // The same letter may take no value after a subcommand, so a plain flag is never taken for one.
            let is_value = awaits_value && (!looks_like_flag || text.contains(char::is_whitespace));
            awaits_value = is_among(text, value_flags);
            let part = if have_flags_ended {
                Part::OperandAfterFlags
            } else if is_value || text == "--" {
                have_flags_ended = text == "--";
                Part::Value
            } else if looks_like_flag {
                Part::Flag
            } else {
                Part::Operand
            };
            (part, word)
        })
    }
}

fn spells(given: &str, wanted: &str, is_cmdlet: bool) -> bool {
    if let Some(switch) = wanted.strip_prefix('/') {
        return spells_switch(given, switch);
    }
    if wanted.starts_with("--") {
        let name = given.split('=').next().unwrap_or_default();
        return name.len() > 2 && wanted.starts_with(name);
    }
    if is_cmdlet {
        return spells_parameter(given, wanted);
    }
    match (wanted.strip_prefix('-'), given.strip_prefix('-')) {
        (Some(letter), Some(group)) if letter.len() == 1 => {
            let mut letters = group.chars().take_while(char::is_ascii_alphanumeric);
            !group.contains(' ') && letters.any(|own| letter.starts_with(own))
        }
        _ => given == wanted,
    }
}

/// As cmd reads `/s`, alone or in `/s/q`.
pub(super) fn spells_switch(given: &str, switch: &str) -> bool {
    let switches = given.trim_start_matches('/').split('/');
    let is_switches = given.starts_with('/')
        && switches
            .clone()
            .all(|own| own.len() == 1 || own.contains(':') || own.eq_ignore_ascii_case(switch));
    is_switches
        && switches
            .into_iter()
            .any(|own| own.eq_ignore_ascii_case(switch))
}

/// As PowerShell reads a parameter: in any case, and shortened.
pub(super) fn spells_parameter(given: &str, wanted: &str) -> bool {
    let name = given.split(':').next().unwrap_or_default();
    name.len() > 1
        && wanted
            .get(..name.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(name))
}

pub(super) fn is_switched_off(word: &Word) -> bool {
    word.as_written()
        .split_once(':')
        .is_some_and(|(_, value)| value.eq_ignore_ascii_case("$false"))
}
