//! A checked schema, with its references and includes resolved.

use heck::ToUpperCamelCase;
use indexmap::IndexMap;
use serde::Serialize;

use crate::source::Format;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Shape {
    /// Objects, enumerations and unions always have one.
    pub name: Option<String>,
    /// Whether `protocol.yaml` defines it, rather than one event.
    pub shared: bool,
    pub description: String,
    pub hint: Option<String>,
    pub secret: bool,
    pub nullable: bool,
    pub format: Option<Format>,
    #[serde(flatten)]
    pub kind: Kind,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Kind {
    Any,
    Boolean {
        only: Option<bool>,
    },
    Number {
        integer: bool,
        above: Option<f64>,
    },
    String {
        min_length: Option<usize>,
        max_length: Option<usize>,
        pattern: Option<Pattern>,
    },
    Const {
        value: String,
    },
    Enum {
        values: Vec<EnumValue>,
        open: bool,
    },
    Array {
        items: Box<Shape>,
        min_items: usize,
    },
    Map {
        values: Box<Shape>,
    },
    Object {
        fields: Vec<Field>,
        open: bool,
    },
    Union {
        tag: String,
        variants: Vec<Shape>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Field {
    pub name: String,
    pub description: String,
    pub required: bool,
    /// Fields that must be present when this one is.
    pub needs: Vec<String>,
    pub shape: Shape,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct EnumValue {
    pub value: String,
    pub description: String,
}

/// A JavaScript regular expression that a string has to match.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Pattern {
    pub source: String,
    /// Words that finish the message "expected ...".
    pub meaning: String,
}

impl Shape {
    pub fn of(kind: Kind) -> Self {
        Self {
            name: None,
            shared: false,
            description: String::new(),
            hint: None,
            secret: false,
            nullable: false,
            format: None,
            kind,
        }
    }

    pub fn type_name(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }

    pub fn fields(&self) -> &[Field] {
        match &self.kind {
            Kind::Object { fields, .. } => fields,
            _ => &[],
        }
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields().iter().find(|field| field.name == name)
    }

    pub fn constant(&self) -> Option<&str> {
        match &self.kind {
            Kind::Const { value } => Some(value),
            _ => None,
        }
    }

    /// For a variant of a union: the constant in the field that tells the variants apart.
    pub fn tag_value(&self, tag: &str) -> &str {
        let constant = self.field(tag).and_then(|field| field.shape.constant());
        constant.unwrap_or_default()
    }

    /// The description, followed by what each value of an enumeration means.
    pub fn full_description(&self) -> String {
        let mut text = self.description_or_name().to_owned();
        if let Kind::Enum { values, .. } = &self.kind {
            for listed in values {
                text += &format!(" `{}`: {}", listed.value, listed.description);
            }
        }
        text
    }

    pub fn description_or_name(&self) -> &str {
        if self.description.is_empty() {
            self.type_name()
        } else {
            &self.description
        }
    }

    /// The strings that a constant or an enumeration lists.
    pub fn listed_values(&self) -> Vec<&str> {
        match &self.kind {
            Kind::Enum { values, .. } => {
                values.iter().map(|listed| listed.value.as_str()).collect()
            }
            _ => self.constant().into_iter().collect(),
        }
    }

    pub fn children(&self) -> impl Iterator<Item = &Shape> {
        let direct: &[Shape] = match &self.kind {
            Kind::Array { items: child, .. } | Kind::Map { values: child } => {
                std::slice::from_ref(child)
            }
            Kind::Union { variants, .. } => variants,
            _ => &[],
        };
        direct
            .iter()
            .chain(self.fields().iter().map(|field| &field.shape))
    }

    /// This shape and all within it, each after its parts.
    pub fn descendants(&self) -> Vec<&Shape> {
        self.children()
            .flat_map(Shape::descendants)
            .chain([self])
            .collect()
    }

    /// The shapes at a JSON pointer: one for each variant of a union that has the field.
    pub fn at(&self, pointer: &str) -> Vec<&Shape> {
        let Some(rest) = pointer.strip_prefix('/') else {
            return vec![self];
        };
        if let Kind::Union { variants, .. } = &self.kind {
            return variants
                .iter()
                .flat_map(|variant| variant.at(pointer))
                .collect();
        }
        let (key, rest) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        self.field(key)
            .map(|field| field.shape.at(rest))
            .unwrap_or_default()
    }

    /// What a reader would call this type.
    pub fn summary(&self) -> String {
        match &self.kind {
            Kind::Any => "any JSON".to_owned(),
            Kind::Boolean { .. } => "boolean".to_owned(),
            Kind::Number { integer: true, .. } => "integer".to_owned(),
            Kind::Number { .. } => "number".to_owned(),
            Kind::String { .. } | Kind::Const { .. } | Kind::Enum { .. } => "string".to_owned(),
            Kind::Array { items, .. } => format!("array of {}", items.summary()),
            Kind::Map { .. } | Kind::Object { .. } | Kind::Union { .. } => "object".to_owned(),
        }
    }
}

/// The named types within `roots`, each once and after its parts.
pub fn named_types<'a>(
    roots: impl IntoIterator<Item = &'a Shape>,
) -> impl Iterator<Item = &'a Shape> {
    let mut by_name = IndexMap::new();
    for shape in roots.into_iter().flat_map(Shape::descendants) {
        if let Some(name) = &shape.name {
            by_name.insert(name, shape);
        }
    }
    by_name.into_values()
}

/// A name in PascalCase for a listed value, which may be any text.
pub fn variant_name(value: &str) -> String {
    let ascii = value.replace(|letter: char| !letter.is_ascii(), " ");
    let name = ascii.to_upper_camel_case();
    let starts_with_letter = name.starts_with(|first: char| first.is_ascii_alphabetic());
    // An open enumeration keeps `Unlisted` for the values that it does not know.
    let is_free = name != "Self" && name != "Unlisted";
    if starts_with_letter && is_free {
        name
    } else {
        format!("Value{name}")
    }
}
