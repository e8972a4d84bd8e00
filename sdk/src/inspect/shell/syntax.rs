//! Runs tree-sitter, on a stand-in for the script.
//!
//! Each grammar misreads a few things that are plain text to its shell. So it is given a copy of the
//! same length in which those are masked, and the words are then taken from the script itself.

use std::{
    cell::Cell,
    ops::{ControlFlow, Range},
    time::Instant,
};

use tree_sitter::{Language, Node, ParseOptions, ParseState, Parser, Tree};

use super::{Unknown, reader::Reader};

/// After a mistake, bash's grammar needs memory in the square of a pipeline's length.
const MAX_PIPES: usize = 2000;
/// tree-sitter reports its progress this often. Any more bars between two reports were quoted text.
const STEPS_BETWEEN_REPORTS: usize = 100;

/// A parser holds on to the memory that its largest script needed.
const MAX_BYTES_TO_KEEP_PARSER: usize = 4096;

thread_local! {
    /// A new parser has to allocate what a used one has at hand, which for one line is much of the work.
    static PARSER: Cell<Option<Parser>> = const { Cell::new(None) };
}

pub(super) struct Source<'a> {
    pub(super) original: &'a str,
    pub(super) masked: Vec<u8>,
}

impl<'a> Source<'a> {
    /// It starts with letters in place of all that is not printable ASCII. The grammars' C code
    /// would take some of those for white space, and is not safe with every character.
    pub(super) fn new(original: &'a str) -> Self {
        let mask = |byte: u8| match byte {
            b'\t' | b'\n' | b' '..=b'~' => byte,
            _ => b'a' + byte % 26,
        };
        Self {
            original,
            masked: original.bytes().map(mask).collect(),
        }
    }

    /// A grammar may cut through a masked character, though only where it has already gone wrong.
    pub(super) fn text(&self, range: Range<usize>) -> &'a str {
        self.original.get(range).unwrap_or("\u{fffd}")
    }

    pub(super) fn parse(&self, language: impl Into<Language>, reader: &mut Reader) -> Option<Tree> {
        // Setting a language also resets the parser, after a script at which it was stopped.
        let mut parser = PARSER.take().unwrap_or_default();
        parser
            .set_language(&language.into())
            .expect("the grammar fits this version of tree-sitter");
        let mut pipes = 0;
        let mut counted = 0;
        let mut keep_limits = |state: &ParseState| {
            let parsed = state
                .current_byte_offset()
                .clamp(counted, self.masked.len());
            let bars = memchr::memchr_iter(b'|', &self.masked[counted..parsed]).count();
            pipes += bars.min(STEPS_BETWEEN_REPORTS);
            counted = parsed;
            if pipes <= MAX_PIPES && Instant::now() < reader.deadline {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let options = ParseOptions::new().progress_callback(&mut keep_limits);
        let mut input = |offset: usize, _| self.masked.get(offset..).unwrap_or_default();
        let tree = parser.parse_with_options(&mut input, None, Some(options));
        if self.masked.len() <= MAX_BYTES_TO_KEEP_PARSER {
            PARSER.set(Some(parser));
        }
        match &tree {
            None => reader.doubt(Unknown::TooLarge),
            Some(tree) if tree.root_node().has_error() => reader.doubt(Unknown::Syntax),
            Some(_) => {}
        }
        tree
    }
}

pub(super) fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.children(&mut node.walk()).collect()
}
