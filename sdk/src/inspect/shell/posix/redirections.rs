//! Reads a POSIX command's redirections and here-documents.

use std::sync::Arc;

use tree_sitter::Node;

use super::{Walk, quoting, words};
use crate::inspect::shell::{
    Direction, Redirection, Unknown, Word,
    command::{Input, Surroundings},
    syntax::children,
};

/// What redirections make of a command's surroundings, and what else the grammar put into their nodes.
pub(super) struct Redirected<'tree> {
    pub(super) surroundings: Surroundings,
    /// The command's own arguments, as in `rm > log -r x`.
    pub(super) stray_words: Vec<Node<'tree>>,
    pub(super) rest_of_line: Vec<Node<'tree>>,
    files: Vec<Redirection>,
}

impl Walk<'_> {
    pub(super) fn redirect<'tree>(
        &mut self,
        mut nodes: Vec<Node<'tree>>,
        outer: &Surroundings,
    ) -> Redirected<'tree> {
        let mut redirected = Redirected {
            surroundings: outer.clone(),
            stray_words: Vec::new(),
            rest_of_line: Vec::new(),
            files: Vec::new(),
        };
        nodes.reverse();
        while let Some(node) = nodes.pop() {
            match node.kind() {
                "file_redirect" => self.file(node, &mut redirected, outer),
                "heredoc_redirect" => {
                    let inner = self.document(node, &mut redirected, outer);
                    nodes.extend(inner.into_iter().rev());
                }
                _ => redirected.rest_of_line.push(node),
            }
        }
        if !redirected.files.is_empty() {
            let files = std::mem::take(&mut redirected.files);
            redirected.surroundings.redirections.push(files.into());
        }
        redirected
    }

    fn file<'tree>(
        &mut self,
        node: Node<'tree>,
        redirected: &mut Redirected<'tree>,
        outer: &Surroundings,
    ) {
        let parts = children(node);
        let Some(index) = parts.iter().position(|part| !part.is_named()) else {
            return;
        };
        let unmasked = self.source.text(parts[index].start_byte()..node.end_byte());
        let masked_operator = ["<<<", "<>"]
            .into_iter()
            .find(|operator| unmasked.starts_with(operator));
        let operator = masked_operator.unwrap_or(parts[index].kind());
        let source = self.source;
        let operands = &parts[index + 1..];
        let mut groups =
            operands.chunk_by(|first, second| words::gap(source, first, second).is_empty());
        let target_nodes = if operator.ends_with('-') {
            &[]
        } else {
            groups.next().unwrap_or_default()
        };
        redirected
            .stray_words
            .extend(&operands[target_nodes.len()..]);
        let target = self.word(target_nodes, outer);

        let descriptor = self
            .source
            .text(node.start_byte()..parts[index].start_byte());
        // After joined lines, the grammar may take a descriptor for an argument.
        let before = self.source.text(0..node.start_byte());
        let without_digits = before.trim_end_matches(|letter: char| letter.is_ascii_digit());
        if without_digits.len() < before.len() && without_digits.ends_with([' ', '\t', '\n']) {
            self.reader.doubt(Unknown::Syntax);
        }
        let input = &mut redirected.surroundings.input;
        if operator.starts_with('<') && matches!(descriptor, "" | "0") {
            let is_text = operator == "<<<";
            // A device or a descriptor may lead back to the pipe.
            let is_file = operator == "<"
                && !target.as_written().starts_with('<')
                && !target.as_written().starts_with("/dev/");
            *input = Input {
                sources: target.sources.clone(),
                text: is_text.then(|| Arc::new(target.clone())),
                is_file: is_file || target.as_written() == "/dev/null",
            };
        }
        let is_descriptor = operator.contains('&')
            && target
                .as_written()
                .bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b'-');
        let direction = match operator {
            "<" => Direction::Read,
            ">>" | "&>>" => Direction::Append,
            "<<<" => return,
            _ if is_descriptor && !operator.starts_with('&') => return,
            _ => Direction::Write,
        };
        redirected.files.push(Redirection { direction, target });
    }

    /// Returns the further redirections that are inside its node.
    fn document<'tree>(
        &mut self,
        node: Node<'tree>,
        redirected: &mut Redirected<'tree>,
        outer: &Surroundings,
    ) -> Vec<Node<'tree>> {
        let start = self.reader.position();
        let mut inner = Vec::new();
        let mut marker = "";
        let mut text = Word::default();
        for part in children(node) {
            let source = self.source.text(part.byte_range());
            match part.kind() {
                "heredoc_start" => marker = source,
                "heredoc_body" => {
                    if marker.contains(['\'', '"', '\\']) {
                        text.push_literal(source);
                    } else {
                        self.push_expanding_text(
                            &mut text,
                            part,
                            part.byte_range(),
                            quoting::IN_DOCUMENT,
                            outer,
                        );
                    }
                }
                "heredoc_end" => self.check_end(part, marker),
                "file_redirect" => inner.push(part),
                _ if !part.is_named() || part.kind() == "file_descriptor" => {}
                _ if words::is_word(part) || part.kind() == "number" => {
                    redirected.stray_words.push(part)
                }
                _ => redirected.rest_of_line.push(part),
            }
        }
        text.sources = start..self.reader.position();
        redirected.surroundings.input = Input {
            sources: text.sources.clone(),
            text: Some(Arc::new(text)),
            is_file: false,
        };
        inner
    }

    /// The grammar also ends a document at a line that only starts with the marker, or indents it.
    fn check_end(&mut self, end: Node<'_>, marker: &str) {
        let before = self.source.text(0..end.start_byte()).trim_end_matches('\t');
        let after = self.source.text(end.end_byte()..self.source.original.len());
        let is_whole_line =
            before.ends_with('\n') && (after.is_empty() || after.starts_with(['\n', ')']));
        if !is_whole_line
            || self.source.text(end.byte_range()) != marker.replace(['\'', '"', '\\'], "")
        {
            self.reader.doubt(Unknown::Syntax);
        }
    }
}
