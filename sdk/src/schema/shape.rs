//! Schemas as constants. The generator writes them, and [`super::walk`] holds documents to them.

use std::sync::OnceLock;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Shape {
    pub(crate) kind: Kind,
    pub(crate) nullable: bool,
    /// Whether messages must not quote the value.
    pub(crate) secret: bool,
    pub(crate) format: Option<Format>,
    /// Advice for a value that breaks this shape.
    pub(crate) hint: Option<&'static str>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Kind {
    Any,
    Boolean {
        only: Option<bool>,
    },
    Number {
        integer: bool,
        above: Option<f64>,
    },
    String {
        min_length: usize,
        max_length: Option<usize>,
        pattern: Option<&'static Pattern>,
    },
    OneOf(&'static [&'static str]),
    Array {
        items: &'static Shape,
        min_items: usize,
    },
    Map(&'static Shape),
    Object {
        fields: &'static [Field],
        open: bool,
    },
    Union {
        tag: &'static str,
        variants: &'static [Shape],
    },
}

#[derive(Debug)]
pub(crate) struct Field {
    pub(crate) name: &'static str,
    pub(crate) required: bool,
    /// The fields that must be present when this one is.
    pub(crate) needs: &'static [&'static str],
    pub(crate) shape: Shape,
}

/// A rule that JSON Schema cannot state.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Base64,
    Headers,
    Matcher,
    PackagePath,
    Url,
}

/// A JavaScript regular expression, as JSON Schema's `pattern` is, compiled on first use.
#[derive(Debug)]
pub(crate) struct Pattern {
    source: &'static str,
    pub(super) meaning: &'static str,
    compiled: OnceLock<regress::Regex>,
}

impl Shape {
    pub(crate) const ANY: Self = Self::of(Kind::Any);

    pub(crate) const OBJECT: Self = Self::map(&Self::ANY);
    pub(crate) const STRING: Self = Self::string(0, None, None);

    pub(crate) const fn boolean(only: Option<bool>) -> Self {
        Self::of(Kind::Boolean { only })
    }

    pub(crate) const fn number(integer: bool, above: Option<f64>) -> Self {
        Self::of(Kind::Number { integer, above })
    }

    pub(crate) const fn string(
        min_length: usize,
        max_length: Option<usize>,
        pattern: Option<&'static Pattern>,
    ) -> Self {
        Self::of(Kind::String {
            min_length,
            max_length,
            pattern,
        })
    }

    pub(crate) const fn one_of(values: &'static [&'static str]) -> Self {
        Self::of(Kind::OneOf(values))
    }

    pub(crate) const fn array(items: &'static Self, min_items: usize) -> Self {
        Self::of(Kind::Array { items, min_items })
    }

    pub(crate) const fn map(values: &'static Self) -> Self {
        Self::of(Kind::Map(values))
    }

    pub(crate) const fn open(fields: &'static [Field]) -> Self {
        Self::of(Kind::Object { fields, open: true })
    }

    pub(crate) const fn closed(fields: &'static [Field]) -> Self {
        Self::of(Kind::Object {
            fields,
            open: false,
        })
    }

    pub(crate) const fn union(tag: &'static str, variants: &'static [Self]) -> Self {
        Self::of(Kind::Union { tag, variants })
    }

    const fn of(kind: Kind) -> Self {
        Self {
            kind,
            nullable: false,
            secret: false,
            format: None,
            hint: None,
        }
    }

    pub(super) fn fields(&self) -> &'static [Field] {
        match self.kind {
            Kind::Object { fields, .. } => fields,
            _ => &[],
        }
    }

    /// The strings that the field `name` may hold, if it lists them.
    pub(super) fn values_of(&self, name: &str) -> &'static [&'static str] {
        match self
            .fields()
            .iter()
            .find(|field| field.name == name)
            .map(|field| field.shape.kind)
        {
            Some(Kind::OneOf(values)) => values,
            _ => &[],
        }
    }
}

impl Field {
    pub(crate) const fn required(name: &'static str, shape: Shape) -> Self {
        Self {
            name,
            required: true,
            needs: &[],
            shape,
        }
    }

    pub(crate) const fn optional(name: &'static str, shape: Shape) -> Self {
        Self {
            name,
            required: false,
            needs: &[],
            shape,
        }
    }
}

impl Pattern {
    pub(crate) const fn new(source: &'static str, meaning: &'static str) -> Self {
        Self {
            source,
            meaning,
            compiled: OnceLock::new(),
        }
    }

    pub(crate) fn is_match(&self, text: &str) -> bool {
        let compile =
            || regress::Regex::with_flags(self.source, "u").expect("the generator compiled it");
        self.compiled.get_or_init(compile).find(text).is_some()
    }
}
