//! The type [`Word`].

use std::ops::Range;

use super::Unknown;

/// One word of a command, without its quotes and escapes.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Word {
    text: String,
    /// From the first to the last byte that the shell will replace.
    replaced: Option<Range<usize>>,
    /// Whether any of it is there to read, be it only a glob.
    pub(super) has_own_text: bool,
    /// Whether it may turn into several words that are not in the text, as `$flags` may.
    pub(super) may_split: bool,
    /// Whether PowerShell takes it for a parameter's name, which it does not if it is quoted.
    pub(super) is_parameter: bool,
    /// The commands whose output it holds, by their place in the script.
    pub(super) sources: Range<usize>,
}

impl Word {
    /// The word that the program gets. That is unknown if it has a variable, a substitution or a glob.
    pub fn literal(&self) -> Result<&str, Unknown> {
        match self.replaced {
            None => Ok(&self.text),
            Some(_) => Err(Unknown::Argument),
        }
    }

    /// The word with any variables, substitutions and globs left as they were written.
    pub fn as_written(&self) -> &str {
        &self.text
    }

    pub(super) fn of(text: &str) -> Self {
        let mut word = Self::default();
        word.push_literal(text);
        word
    }

    /// The words with spaces between, as `eval` joins them.
    pub(super) fn joined<'a>(words: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut joined = Self::default();
        for (index, word) in words.into_iter().enumerate() {
            if index > 0 {
                joined.push_literal(" ");
            }
            match word.literal() {
                Ok(text) => joined.push_literal(text),
                Err(_) => joined.push_expansion(&word.text),
            }
            joined.sources = spanning(&joined.sources, &word.sources);
        }
        joined
    }

    /// The word from this byte on, as the value in `--command=VALUE`.
    pub(super) fn after(&self, start: usize) -> Self {
        let replaced = self.replaced.as_ref();
        Self {
            text: self.text[start..].to_owned(),
            replaced: replaced
                .map(|range| range.start.saturating_sub(start)..range.end.saturating_sub(start)),
            ..self.clone()
        }
    }

    /// The word with each `placeholder` in it counting as replaced, as `find` replaces `{}`.
    pub(super) fn with_placeholder(&self, placeholder: &str) -> Self {
        let mut word = self.clone();
        if let (Some(first), Some(last)) =
            (self.text.find(placeholder), self.text.rfind(placeholder))
        {
            word.mark_replaced(first..last + placeholder.len());
        }
        word
    }

    pub(super) fn push_literal(&mut self, text: &str) {
        self.has_own_text |= !text.is_empty();
        self.text.push_str(text);
    }

    pub(super) fn push_letter(&mut self, letter: char) {
        self.push_literal(letter.encode_utf8(&mut [0; 4]));
    }

    pub(super) fn push_expansion(&mut self, source: &str) {
        let start = self.text.len();
        self.text.push_str(source);
        self.mark_replaced(start..self.text.len());
    }

    pub(super) fn mark_replaced(&mut self, range: Range<usize>) {
        self.replaced = Some(spanning(self.replaced.as_ref().unwrap_or(&range), &range));
    }

    /// What comes before the first replacement.
    pub(super) fn known_start(&self) -> &str {
        &self.text[..self
            .replaced
            .as_ref()
            .map_or(self.text.len(), |range| range.start)]
    }

    /// The last name of a path, which is known in `$HOME/bin/tool`.
    pub(super) fn known_file_name(&self) -> Option<&str> {
        let start = self.text.rfind(['/', '\\']).map_or(0, |slash| slash + 1);
        let is_known = self.replaced.as_ref().is_none_or(|range| range.end < start);
        is_known.then(|| &self.text[start..])
    }

    /// Whether it may turn out to be a flag whose name the text does not give.
    pub(super) fn may_be_any_flag(&self) -> bool {
        let start = self.known_start();
        let is_open_flag = start.starts_with('-') && !start.contains(['=', ':']);
        let lists_flags =
            self.text.starts_with("{-") || (self.text.starts_with('{') && self.text.contains(",-"));
        self.replaced.is_some() && (is_open_flag || lists_flags || !self.has_own_text)
    }
}

/// The least range that holds both. An empty one adds nothing.
pub(super) fn spanning(first: &Range<usize>, second: &Range<usize>) -> Range<usize> {
    match (first.is_empty(), second.is_empty()) {
        (true, _) => second.clone(),
        (_, true) => first.clone(),
        _ => first.start.min(second.start)..first.end.max(second.end),
    }
}
