//! Finds personal data and keys in text, and hides them.

mod folding;
mod keys;
mod numbers;
mod quoting;
mod words;

use std::{borrow::Cow, ops::Range, sync::Arc};

use regex::Regex;

use self::{folding::Folded, quoting::Quoting, words::Words};
use super::PatternError;
use crate::generated::events::SnapshotFile;

/// A kind of sensitive text.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A mainland mobile number, with or without `+86`.
    MobileNumber,
    /// A resident ID number of 18 characters, with a real date and the right check digit.
    ResidentId,
    /// A bank card's number, with a known issuer's prefix and the right check digit.
    BankCard,
    /// An access key of Alibaba Cloud, AWS, Tencent Cloud, Google or GitHub, or its secret.
    CloudKey,
    /// A private key in PEM form, whole or cut short.
    PrivateKey,
    /// One of your own words or patterns, by its label.
    Custom(Arc<str>),
}

/// A stretch of sensitive text. It does not hold the text, so it is safe to log.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What was found.
    pub kind: Kind,
    /// Its bytes in the text that was searched.
    pub range: Range<usize>,
}

/// Finds sensitive text as people type it: with spaces and dashes, in full-width characters, or with
/// invisible ones between.
///
/// ```
/// # use qwenwork_hooks::inspect::Detector;
/// let detector = Detector::standard().with_words("project", ["Nightjar"])?;
/// assert_eq!(detector.redact("nightjar: +86 138 0013 8000, at 1798000000123"), "[project]: [mobile number], at 1798000000123");
/// # Ok::<(), qwenwork_hooks::inspect::PatternError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Detector {
    kinds: Vec<Kind>,
    custom: Vec<(Kind, Search)>,
}

#[derive(Debug, Clone)]
enum Search {
    Words(Words),
    Pattern(Regex),
}

impl Kind {
    /// What a redaction puts between brackets in its place.
    pub fn label(&self) -> &str {
        match self {
            Self::MobileNumber => "mobile number",
            Self::ResidentId => "resident ID",
            Self::BankCard => "bank card",
            Self::CloudKey => "access key",
            Self::PrivateKey => "private key",
            Self::Custom(label) => label,
        }
    }
}

impl Detector {
    /// Finds every built-in [`Kind`].
    pub fn standard() -> Self {
        use Kind::{BankCard, CloudKey, MobileNumber, PrivateKey, ResidentId};
        Self::of([MobileNumber, ResidentId, BankCard, CloudKey, PrivateKey])
    }

    /// Finds these built-in kinds only, which may be none.
    pub fn of(kinds: impl IntoIterator<Item = Kind>) -> Self {
        Self {
            kinds: kinds.into_iter().collect(),
            custom: Vec::new(),
        }
    }

    /// Also finds these words, in any letter case and inside longer words too. Blank ones, and
    /// the space around each, are left out, so that the lines of a file will do.
    pub fn with_words(
        mut self,
        label: &str,
        words: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, PatternError> {
        let search = Search::Words(Words::new(words)?);
        self.custom.push((Kind::Custom(label.into()), search));
        Ok(self)
    }

    /// Also finds this pattern, in the `regex` crate's syntax. It sees full-width letters and
    /// digits as plain ones, and no invisible characters.
    pub fn with_pattern(mut self, label: &str, pattern: &str) -> Result<Self, PatternError> {
        let search = Search::Pattern(Regex::new(pattern).map_err(PatternError::new)?);
        self.custom.push((Kind::Custom(label.into()), search));
        Ok(self)
    }

    /// What is sensitive in `text`, in order. Findings that overlap become one.
    pub fn find(&self, text: &str) -> Vec<Finding> {
        if self.is_too_short(text) {
            return Vec::new();
        }
        let folded = Folded::new(text);
        let mut findings = Vec::new();
        numbers::find(&folded.text, &mut findings);
        keys::find(&folded.text, &mut findings);
        findings.retain(|finding| self.kinds.contains(&finding.kind));
        for (kind, search) in &self.custom {
            let ranges = match search {
                Search::Words(words) => words.find(&folded.text),
                Search::Pattern(regex) => regex
                    .find_iter(&folded.text)
                    .map(|found| found.range())
                    .collect(),
            };
            let found = ranges.into_iter().filter(|range| !range.is_empty());
            findings.extend(found.map(|range| Finding {
                kind: kind.clone(),
                range,
            }));
        }
        findings.sort_by_key(|finding| finding.range.start);
        findings.dedup_by(|later, earlier| {
            let overlaps = later.range.start < earlier.range.end;
            if overlaps {
                earlier.range.end = earlier.range.end.max(later.range.end);
            }
            overlaps
        });
        for finding in &mut findings {
            finding.range = folded.original_range(&finding.range);
        }
        findings
    }

    /// The first sensitive kind in any of these texts, such as a value's [`strings`](crate::Json::strings).
    pub fn first_in(&self, texts: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Kind> {
        let mut findings = texts.into_iter().flat_map(|text| self.find(text.as_ref()));
        findings.next().map(|finding| finding.kind)
    }

    /// The first sensitive kind in a snapshot's file, which may be in UTF-8, UTF-16 or GBK.
    pub fn first_in_file(&self, file: &SnapshotFile) -> Option<Kind> {
        match file.text() {
            Ok(text) => self.first_in([text]),
            Err(_) => {
                let (as_gbk, _) = encoding_rs::GB18030.decode_without_bom_handling(file.bytes());
                self.first_in([file.text_lossy(), as_gbk])
            }
        }
    }

    /// `text` with each finding's label in its place. Where the text holds JSON, a number that is
    /// hidden becomes a string, so that the JSON stays valid.
    pub fn redact<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.is_too_short(text) {
            return Cow::Borrowed(text);
        }
        let findings = self.find(text);
        if findings.is_empty() {
            return Cow::Borrowed(text);
        }
        let mut quoting = Quoting::new(text);
        let mut redacted = String::with_capacity(text.len());
        let mut copied = 0;
        for Finding { kind, range } in findings {
            let (range, quote) = quoting.widen_and_quote(range, copied);
            redacted.extend([
                &text[copied..range.start],
                quote,
                "[",
                kind.label(),
                "]",
                quote,
            ]);
            copied = range.end;
        }
        Cow::Owned(redacted + &text[copied..])
    }

    /// Most keys and values in a structured result are shorter than any built-in kind.
    fn is_too_short(&self, text: &str) -> bool {
        text.len() < numbers::MIN_DIGITS && self.custom.is_empty()
    }
}

/// Whether text ends with `\n`, `%20` or a terminal's colour code, whose last letter joins no word.
fn ends_with_escape(text: &[u8]) -> bool {
    match text {
        [.., b'\\', b'n' | b'r' | b't'] | [.., b'%', _, _] => true,
        [start @ .., b'm' | b'K'] => {
            let mut before_parameters = start
                .iter()
                .rev()
                .skip_while(|byte| matches!(byte, b'0'..=b'9' | b';'));
            before_parameters.next() == Some(&b'[')
        }
        _ => false,
    }
}
