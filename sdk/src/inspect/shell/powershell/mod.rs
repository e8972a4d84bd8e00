//! Walks the tree of a PowerShell script, and hands its commands to the reader.

mod words;

use std::sync::{Arc, LazyLock};

use regex::{Regex, bytes};
use tree_sitter::Node;

use super::{
    Direction, Redirection, Unknown, Word,
    command::{Dialect, Surroundings},
    programs::DOWNLOADERS,
    reader::Reader,
    syntax::{Source, children},
};
use crate::inspect::regex;

/// Each group is plain text that the grammar takes for an operator: a lone `--`, an escape, the
/// dot in `--a.b`, or the `@` of an npm package.
static MISREAD: LazyLock<bytes::Regex> = LazyLock::new(|| {
    bytes::Regex::new(r"(?-u)\B(--)(?:\s|\z)|(`[^\n'>])| --?[\w-]+(\.[\w.=-]*)| (@)[\w-]+/")
        .expect("a valid regex")
});
/// The .NET calls that run text as code, or start a program.
static RUNS_CODE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?i-u)(?:scriptblock\]::create|process\]::start|\.(?:addscript|invokescript|newscriptblock))$";
    regex(pattern)
});

/// The arguments of a `Delete` method that end in `$true`.
static DELETES_RECURSIVELY: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?i)\A\((?:[^()\n]*,)?\s*\$true\s*\)"));

struct Walk<'a> {
    reader: &'a mut Reader,
    source: &'a Source<'a>,
}

pub(super) fn read(reader: &mut Reader, text: &str, surroundings: &Surroundings) {
    // PowerShell takes typographic quotes, dashes and spaces for the plain ones.
    let plain = |letter| match letter {
        '\u{2018}'..='\u{201b}' => '\'',
        '\u{201c}'..='\u{201e}' => '"',
        '\u{2013}'..='\u{2015}' => '-',
        '\r' | '\n' => '\n',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    };
    let text: String = text.replace("\r\n", "\n").chars().map(plain).collect();
    let mut source = Source::new(&text);
    // The grammar knows `1mb` in lower case only.
    source.masked.make_ascii_lowercase();
    for found in MISREAD.captures_iter(text.as_bytes()) {
        for group in found.iter().skip(1).flatten() {
            source.masked[group.range()].fill(b'_');
        }
    }
    if text.trim().is_empty() {
        return;
    }
    if let Some(tree) = source.parse(tree_sitter_powershell::LANGUAGE, reader) {
        Walk {
            reader,
            source: &source,
        }
        .statements(tree.root_node(), surroundings);
    }
}

impl Walk<'_> {
    fn statements(&mut self, first: Node<'_>, surroundings: &Surroundings) {
        if !self.reader.descend() {
            return;
        }
        let mut pending = vec![first];
        while let Some(node) = pending.pop() {
            let parts = children(node);
            match node.kind() {
                "command" => self.command(node, surroundings),
                "pipeline_chain" if parts.iter().any(|part| part.kind() == "|") => {
                    self.pipeline(&parts, surroundings)
                }
                "ERROR" => {}
                "comment" => self.check_comment(node),
                kind => {
                    if kind == "member_name" {
                        self.member(node, surroundings);
                    }
                    pending.extend(parts.into_iter().rev());
                }
            }
        }
        self.reader.ascend();
    }

    fn pipeline(&mut self, parts: &[Node<'_>], outer: &Surroundings) {
        let start = self.reader.position();
        let mut surroundings = outer.clone();
        for stage in parts.split(|part| part.kind() == "|") {
            let stage_start = self.reader.position();
            for node in stage {
                self.statements(*node, &surroundings);
            }
            surroundings.input = self.reader.piped_input(&outer.input, start, stage_start);
            if let [node] = stage
                && let Some(text) = words::lone_string(self.source.text(node.byte_range()).trim())
            {
                surroundings.input.text = Some(Arc::new(text));
            }
        }
    }

    fn command(&mut self, node: Node<'_>, outer: &Surroundings) {
        let source = self.source;
        let parts = self.parts_of(node);
        let mut words = Vec::new();
        let mut files = Vec::new();
        for group in parts.chunk_by(|first, second| are_one_word(source, *first, *second)) {
            let start = self.reader.position();
            for node in group {
                self.statements(*node, outer);
            }
            let sources = start..self.reader.position();
            let written = source
                .text(group[0].start_byte()..group[group.len() - 1].end_byte())
                .trim();
            if words::is_misread(written) || (sources.is_empty() && words::holds_command(written)) {
                self.reader.doubt(Unknown::Syntax);
            }
            if group[0].kind() == "redirection" {
                files.extend(redirection(written));
                continue;
            }
            for mut word in words::read(written) {
                word.sources = sources.clone();
                words.push(word);
            }
        }
        let mut surroundings = outer.clone();
        if !files.is_empty() {
            surroundings.redirections.push(files.into());
        }

        let name = parts
            .first()
            .map_or("", |name| source.text(name.byte_range()))
            .trim_start();
        // In `& { ... }`, the block's own commands are all that runs.
        if name.starts_with('{') {
            return;
        }
        // The grammar cuts a name wrongly at an escaped space, a joined line or a redirection.
        let has_redirection = name.contains('>') && !name.starts_with('(');
        if name.starts_with("` ") || name.ends_with('`') || has_redirection {
            self.reader.doubt(Unknown::Syntax);
        }
        self.reader.add(words, Dialect::PowerShell, &surroundings);
    }

    /// A command's name, arguments and redirections, without the spaces and comments between them.
    fn parts_of<'tree>(&mut self, command: Node<'tree>) -> Vec<Node<'tree>> {
        let mut parts = Vec::new();
        let mut has_line_ended = false;
        let flatten = |part: Node<'tree>| match part.kind() {
            "command_elements" => children(part),
            "command_invokation_operator" => Vec::new(),
            _ => vec![part],
        };
        for part in children(command).into_iter().flat_map(flatten) {
            let text = self.source.text(part.byte_range());
            if part.kind() == "comment" {
                self.check_comment(part);
            } else if text.trim_matches([' ', '\n', '`']).is_empty() {
                has_line_ended |= text.replace("`\n", "").contains('\n');
            } else {
                // The grammar carries a command on past a blank line that follows a joined one.
                if has_line_ended {
                    self.reader.doubt(Unknown::Syntax);
                }
                parts.push(part);
            }
        }
        parts
    }

    /// In the middle of a word, PowerShell takes `#` for text, and runs what comes after it.
    fn check_comment(&mut self, comment: Node<'_>) {
        let before = self.source.masked[..comment.start_byte()].last();
        if before.is_some_and(u8::is_ascii_alphanumeric)
            && self.source.text(comment.byte_range()).starts_with('#')
        {
            self.reader.doubt(Unknown::Syntax);
        }
    }

    /// A few .NET methods download, delete or run code, and so count as commands.
    fn member(&mut self, name: Node<'_>, surroundings: &Surroundings) {
        let method = self.source.text(name.byte_range()).to_lowercase();
        if DOWNLOADERS.contains(&method.as_str()) {
            self.reader
                .add(vec![Word::of(&method)], Dialect::PowerShell, surroundings);
        }
        let original = self.source.original;
        // A folder's `Delete` takes `$true` for "recursively".
        if method == "delete"
            && DELETES_RECURSIVELY.is_match(self.source.text(name.end_byte()..original.len()))
        {
            let words = ["Remove-Item", "-Recurse"].map(Word::of);
            self.reader
                .add(words.into(), Dialect::PowerShell, surroundings);
        }
        let with_type =
            original.ceil_char_boundary(name.start_byte().saturating_sub(16))..name.end_byte();
        if RUNS_CODE.is_match(self.source.text(with_type)) {
            self.reader.doubt(Unknown::Code);
        }
    }
}

fn are_one_word(source: &Source<'_>, first: Node<'_>, second: Node<'_>) -> bool {
    let first_text = source.text(first.byte_range()).trim_start();
    let second_text = source.text(second.byte_range());
    let touches = first.end_byte() == second.start_byte() && !second_text.starts_with(' ');
    // A word that begins with a quote ends with it, unless a member or another item follows.
    let is_closed =
        first_text.starts_with(['"', '\'']) && !second_text.starts_with(['.', ',', '[']);
    touches && !is_closed && first.kind() != "redirection" && second.kind() != "redirection"
}

fn redirection(written: &str) -> Option<Redirection> {
    let (operator, target) =
        written.split_at(written.find(|letter: char| !"*123456<>".contains(letter))?);
    if target.starts_with('&') {
        return None;
    }
    let direction = if operator.contains(">>") {
        Direction::Append
    } else {
        Direction::Write
    };
    Some(Redirection {
        direction,
        target: words::read(target.trim_start()).pop()?,
    })
}
