//! Finds personal data and keys in text, and hides them.

mod folding;
mod keys;
mod numbers;
mod quoting;

use std::{borrow::Cow, ops::Range, sync::Arc};

use regex::{Regex, RegexBuilder};

use self::{folding::Folded, quoting::Quoting};
use super::PatternError;
use crate::generated::events::SnapshotFile;

/// Room for some tens of thousands of words.
const MAX_COMPILED_BYTES: usize = 128 << 20;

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
    custom: Vec<(Kind, Regex)>,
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
        self,
        label: &str,
        words: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, PatternError> {
        let mut alternatives = Vec::new();
        for word in words {
            alternatives.push(regex::escape(Folded::new(word.as_ref()).text.trim()));
        }
        alternatives.retain(|word| !word.is_empty());
        if alternatives.is_empty() {
            return Ok(self);
        }
        // Of two words that start alike, the longer has to win.
        alternatives.sort_by_key(|word| std::cmp::Reverse(word.len()));
        self.with_pattern(label, &format!("(?i){}", alternatives.join("|")))
    }

    /// Also finds this pattern, in the `regex` crate's syntax. It sees full-width letters and
    /// digits as plain ones, and no invisible characters.
    pub fn with_pattern(mut self, label: &str, pattern: &str) -> Result<Self, PatternError> {
        let regex = RegexBuilder::new(pattern)
            .size_limit(MAX_COMPILED_BYTES)
            .build();
        self.custom.push((
            Kind::Custom(label.into()),
            regex.map_err(PatternError::new)?,
        ));
        Ok(self)
    }

    /// What is sensitive in `text`, in order. Findings that overlap become one.
    pub fn find(&self, text: &str) -> Vec<Finding> {
        let folded = Folded::new(text);
        let mut findings = Vec::new();
        numbers::find(&folded.text, &mut findings);
        keys::find(&folded.text, &mut findings);
        findings.retain(|finding| self.kinds.contains(&finding.kind));
        for (kind, regex) in &self.custom {
            let matches = regex
                .find_iter(&folded.text)
                .filter(|found| !found.is_empty());
            findings.extend(matches.map(|found| Finding {
                kind: kind.clone(),
                range: found.range(),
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
