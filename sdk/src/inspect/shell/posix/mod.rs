//! Walks the tree of a POSIX script, and hands its commands to the reader.

mod masking;
mod quoting;
mod redirections;
mod words;

use tree_sitter::Node;

use super::{
    Unknown, Word,
    command::{Dialect, Surroundings},
    programs::is_among,
    reader::Reader,
    syntax::{Source, children},
};

/// Each compound command has one of these, and no program is called so.
const CLOSING_WORDS: &str = "! } do done elif else esac fi then";

struct Walk<'a> {
    reader: &'a mut Reader,
    source: &'a Source<'a>,
    dialect: Dialect,
}

/// A node that is still to be read, with the redirections that follow it. The grammar hangs those on
/// a whole list or pipeline, though they belong to its last command.
type Pending<'tree> = (Node<'tree>, Vec<Node<'tree>>);

pub(super) fn read(reader: &mut Reader, text: &str, dialect: Dialect, surroundings: &Surroundings) {
    // Git Bash forgives Windows line ends, and so a rule has to.
    let text = text.replace("\r\n", "\n");
    let source = masking::masked(&text);
    // The shell joins the lines first, which may make an expansion of what follows this dollar.
    if memchr::memmem::find(&source.masked, b"$\\\n").is_some() {
        reader.doubt(Unknown::Syntax);
    }
    if let Some(tree) = source.parse(tree_sitter_bash::LANGUAGE, reader) {
        let mut walk = Walk {
            reader,
            source: &source,
            dialect,
        };
        walk.statements((tree.root_node(), Vec::new()), surroundings);
    }
}

impl Walk<'_> {
    /// A chain of `&&` nests as deep as it is long, so this keeps its own stack.
    fn statements(&mut self, first: Pending<'_>, surroundings: &Surroundings) {
        if !self.reader.descend() {
            return;
        }
        let mut pending = vec![first];
        while let Some((node, mut redirections)) = pending.pop() {
            match node.kind() {
                "redirected_statement" => {
                    let body = node.child_by_field_name("body");
                    let own = children(node)
                        .into_iter()
                        .filter(|child| Some(*child) != body);
                    redirections.splice(0..0, own);
                    match body {
                        Some(body) => pending.push((body, redirections)),
                        None => self.command(Vec::new(), redirections, surroundings),
                    }
                }
                "list" | "negated_command" => {
                    let parts = children(node).into_iter().rev();
                    pending.extend(parts.map(|part| (part, std::mem::take(&mut redirections))));
                }
                "pipeline" => self.pipeline(node, redirections, surroundings),
                "command" | "declaration_command" | "unset_command" => {
                    self.command(children(node), redirections, surroundings);
                }
                "ERROR" => {}
                "comment" => self.check_comment(node),
                _ if !redirections.is_empty() => self.group(node, redirections, surroundings),
                _ if words::is_word(node) => drop(self.word(&[node], surroundings)),
                _ => pending.extend(
                    children(node)
                        .into_iter()
                        .rev()
                        .map(|child| (child, Vec::new())),
                ),
            }
        }
        self.reader.ascend();
    }

    fn pipeline<'tree>(
        &mut self,
        node: Node<'tree>,
        mut redirections: Vec<Node<'tree>>,
        outer: &Surroundings,
    ) {
        let mut stages = children(node);
        stages.retain(|stage| stage.is_named() && stage.kind() != "comment");
        let start = self.reader.position();
        let mut surroundings = outer.clone();
        for (index, stage) in stages.iter().enumerate() {
            let stage_start = self.reader.position();
            let own = if index + 1 == stages.len() {
                std::mem::take(&mut redirections)
            } else {
                Vec::new()
            };
            self.statements((*stage, own), &surroundings);
            surroundings.input = self.reader.piped_input(&outer.input, start, stage_start);
        }
    }

    fn command<'tree>(
        &mut self,
        parts: Vec<Node<'tree>>,
        following: Vec<Node<'tree>>,
        outer: &Surroundings,
    ) {
        let start = self.reader.position();
        let mut word_nodes = Vec::new();
        let mut redirections = Vec::new();
        for part in parts {
            match part.kind() {
                "variable_assignment" if word_nodes.is_empty() => {
                    self.statements((part, Vec::new()), outer)
                }
                "file_redirect" | "heredoc_redirect" => redirections.push(part),
                "comment" => self.check_comment(part),
                _ => word_nodes.push(part),
            }
        }
        redirections.extend(following);
        let redirected = self.redirect(redirections, outer);
        word_nodes.extend(&redirected.stray_words);
        word_nodes.sort_by_key(Node::start_byte);
        let mut words = self.words(&word_nodes, outer);
        // A bare `> file` still empties the file.
        if words.is_empty() {
            words.push(Word::of(":"));
        }
        // The grammar takes `! { a; }` and `time for ...` for plain commands, and misreads what follows `=~`.
        let name = word_nodes
            .first()
            .map_or("", |name| self.source.text(name.byte_range()));
        if is_among(name, CLOSING_WORDS)
            || word_nodes.iter().any(|node| is_among(node.kind(), "== =~"))
        {
            self.reader.doubt(Unknown::Syntax);
        }
        self.reader
            .add(words, self.dialect, &redirected.surroundings);
        self.rest_of_line(&redirected, start, outer);
    }

    /// A loop, a subshell or the like, with redirections for all that is in it.
    fn group<'tree>(
        &mut self,
        node: Node<'tree>,
        redirections: Vec<Node<'tree>>,
        outer: &Surroundings,
    ) {
        let start = self.reader.position();
        let redirected = self.redirect(redirections, outer);
        if !redirected.stray_words.is_empty() {
            self.reader.doubt(Unknown::Syntax);
        }
        self.statements((node, Vec::new()), &redirected.surroundings);
        self.rest_of_line(&redirected, start, outer);
    }

    /// The grammar puts what follows `<<END` on its line inside the here-document's node.
    fn rest_of_line(
        &mut self,
        redirected: &redirections::Redirected<'_>,
        start: usize,
        outer: &Surroundings,
    ) {
        for node in &redirected.rest_of_line {
            let mut surroundings = outer.clone();
            if node
                .child(0)
                .is_some_and(|first| first.kind().starts_with('|'))
            {
                surroundings.input = self.reader.piped_input(&outer.input, start, start);
            }
            self.statements((*node, Vec::new()), &surroundings);
        }
    }

    /// In the middle of a word, the shell takes `#` for text, and runs what comes after it.
    fn check_comment(&mut self, comment: Node<'_>) {
        let before = &self.source.masked[..comment.start_byte()];
        let follows_word = before
            .last()
            .is_some_and(|byte| !b" \t\n;&|(".contains(byte));
        let follows_joined_line =
            matches!(before, [.., last, b'\\', b'\n'] if !last.is_ascii_whitespace());
        if follows_word || follows_joined_line {
            self.reader.doubt(Unknown::Syntax);
        }
    }
}
