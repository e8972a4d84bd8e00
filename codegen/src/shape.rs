//! A checked schema, with its references and includes resolved.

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
    Boolean,
    Number {
        integer: bool,
        above: Option<f64>,
    },
    String {
        min_length: Option<usize>,
        max_length: Option<usize>,
        pattern: Option<String>,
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
            Kind::Boolean => "boolean".to_owned(),
            Kind::Number { integer: true, .. } => "integer".to_owned(),
            Kind::Number { .. } => "number".to_owned(),
            Kind::String { .. } | Kind::Const { .. } | Kind::Enum { .. } => "string".to_owned(),
            Kind::Array { items, .. } => format!("array of {}", items.summary()),
            Kind::Map { .. } | Kind::Object { .. } | Kind::Union { .. } => "object".to_owned(),
        }
    }
}
