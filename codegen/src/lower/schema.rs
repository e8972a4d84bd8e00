//! Turns a schema as written into a [`Shape`], in one of its forms.

use std::collections::BTreeSet;

use anyhow::Result;
use heck::{ToSnakeCase, ToUpperCamelCase};

use super::{
    context::Context,
    keywords::{Category, category_of},
    names::{check_field_name, check_type_name, prose},
    place::Place,
};
use crate::{
    load::PROTOCOL_FILE,
    model::{EnumValue, Field, Kind, Pattern, Shape, variant_name},
    source::{AdditionalProperties, Constant, Format, JsonType, ProtocolSource, SchemaSource},
};

/// The type in `protocol.yaml` whose pattern says which text counts as blank.
pub const NON_BLANK_TYPE: &str = "NonBlank";
const MAX_DEPTH: usize = 16;

/// What a schema is lowered for. The accepted form of a request is open, and the others are closed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Form {
    AcceptedRequest,
    StrictRequest,
    Response,
    Config,
}

/// Where in the spec a schema is being lowered, and in which form.
#[derive(Debug, Clone, Copy)]
pub struct Scope<'a> {
    context: Context<'a>,
    event: &'a str,
    form: Form,
    shared: bool,
    depth: usize,
}

impl<'a> Scope<'a> {
    pub fn new(context: Context<'a>, event: &'a str, form: Form) -> Self {
        Self {
            context,
            event,
            form,
            shared: form == Form::Config,
            depth: 0,
        }
    }

    /// `name` is for a type that needs one and has no `title`.
    pub fn lower(self, schema: &SchemaSource, name: &str, place: &Place) -> Result<Shape> {
        let scope = self.deeper(place)?;
        let category = category_of(schema, place)?;
        if let (Some(accepted), Form::AcceptedRequest) = (&schema.accepted, self.form) {
            return scope.lower(accepted, name, &place.at("x-accept"));
        }
        let name = schema.title.as_deref().unwrap_or(name);
        let mut shape = match category {
            Category::Reference => scope.follow(schema, place)?,
            _ => {
                let kind = scope.kind(category, schema, name, place)?;
                let is_named = matches!(
                    kind,
                    Kind::Object { .. } | Kind::Enum { .. } | Kind::Union { .. }
                );
                if is_named {
                    check_type_name(name, self.context.reserved, place)?;
                }
                Shape {
                    name: is_named.then(|| name.to_owned()),
                    shared: self.shared,
                    description: prose(schema.description.as_deref().unwrap_or_default()),
                    format: schema.format,
                    ..Shape::of(kind)
                }
            }
        };
        shape.secret |= schema.write_only;
        shape.hint = schema.hint.as_deref().map(prose).or(shape.hint);
        Ok(shape)
    }

    /// The fields of an object, included ones first.
    pub fn fields(self, schema: &SchemaSource, owner: &str, place: &Place) -> Result<Vec<Field>> {
        let mut fields = Vec::new();
        for set in schema.include.iter().flatten() {
            let place = place.at("x-include");
            let source = self.context.protocol.field_sets.get(set);
            let source =
                source.ok_or_else(|| place.error(format_args!("no field set is named `{set}`")))?;
            let home = Place::file(PROTOCOL_FILE).at("field_sets").at(set);
            category_of(source, &home)?;
            append(
                &mut fields,
                self.deeper(&place)?.fields(source, owner, &home)?,
                &place,
            )?;
        }
        let required = schema.required.as_deref().unwrap_or_default();
        for (name, source) in schema.properties.iter().flatten() {
            let place = place.at("properties").at(name);
            append(
                &mut fields,
                vec![self.field(name, source, required.contains(name), owner, &place)?],
                &place,
            )?;
        }
        for name in required {
            let is_declared = schema
                .properties
                .as_ref()
                .is_some_and(|properties| properties.contains_key(name));
            place.at("required").ensure(
                is_declared,
                format_args!("`{name}` is not among these properties"),
            )?;
        }
        self.add_dependencies(&mut fields, schema, &place.at("dependentRequired"))?;
        Ok(fields)
    }

    pub fn object(self, fields: Vec<Field>) -> Kind {
        Kind::Object {
            fields,
            open: self.form == Form::AcceptedRequest,
        }
    }

    fn add_dependencies(
        self,
        fields: &mut [Field],
        schema: &SchemaSource,
        place: &Place,
    ) -> Result<()> {
        for (name, needs) in schema.dependent_required.iter().flatten() {
            place.ensure(
                self.form == Form::Response,
                "only a response may use this keyword",
            )?;
            for wanted in needs.iter().chain([name]) {
                let is_known = fields.iter().any(|field| field.name == *wanted);
                place.ensure(
                    is_known,
                    format_args!("`{wanted}` is not among the properties"),
                )?;
            }
            if let Some(field) = fields.iter_mut().find(|field| field.name == *name) {
                field.needs.clone_from(needs);
            }
        }
        Ok(())
    }

    fn field(
        self,
        name: &str,
        source: &SchemaSource,
        required: bool,
        owner: &str,
        place: &Place,
    ) -> Result<Field> {
        check_field_name(name, place)?;
        let mut shape = self.lower(
            source,
            &format!("{owner}{}", name.to_upper_camel_case()),
            place,
        )?;
        let description = source
            .description
            .as_deref()
            .map_or_else(|| shape.description.clone(), prose);
        place.ensure(!description.is_empty(), "every field needs a `description`")?;
        let accepted = self.form == Form::AcceptedRequest;
        let required = required && !(accepted && source.optional_when_accepted);
        shape.nullable = accepted && !required;
        Ok(Field {
            name: name.to_owned(),
            description,
            required,
            needs: Vec::new(),
            shape,
        })
    }

    fn follow(self, schema: &SchemaSource, place: &Place) -> Result<Shape> {
        let name = schema.reference.as_deref().unwrap_or_default();
        let target = self.context.protocol.types.get(name).ok_or_else(|| {
            let known = self
                .context
                .protocol
                .types
                .keys()
                .map(String::as_str)
                .collect::<Vec<_>>()
                .join(", ");
            place.at("$ref").error(format_args!(
                "unknown type `{name}`; {PROTOCOL_FILE} has {known}"
            ))
        })?;
        Self {
            shared: true,
            ..self
        }
        .lower(
            target,
            name,
            &Place::file(PROTOCOL_FILE).at("types").at(name),
        )
    }

    fn kind(
        self,
        category: Category,
        schema: &SchemaSource,
        name: &str,
        place: &Place,
    ) -> Result<Kind> {
        Ok(match category {
            Category::Any | Category::Reference => Kind::Any,
            Category::Boolean => Kind::Boolean { only: None },
            Category::Number => {
                place.ensure(
                    schema.exclusive_minimum.is_none_or(f64::is_finite),
                    "the bound must be finite",
                )?;
                Kind::Number {
                    integer: schema.json_type == Some(JsonType::Integer),
                    above: schema.exclusive_minimum,
                }
            }
            Category::String => Kind::String {
                min_length: schema.min_length,
                max_length: schema.max_length,
                pattern: pattern(schema, self.context.protocol, place)?,
            },
            Category::Const => self.constant(schema, place)?,
            Category::Enum => self.enumeration(schema, place)?,
            Category::Array => {
                let items = schema
                    .items
                    .as_ref()
                    .ok_or_else(|| place.error("an array needs `items`"))?;
                let items = self.lower(items, &format!("{name}Item"), &place.at("items"))?;
                Kind::Array {
                    items: Box::new(items),
                    min_items: schema.min_items.unwrap_or(0),
                }
            }
            Category::Object => self.object_or_map(schema, name, place)?,
            Category::Union => self.union(
                schema.one_of.as_deref().unwrap_or_default(),
                name,
                &place.at("oneOf"),
            )?,
        })
    }

    fn constant(self, schema: &SchemaSource, place: &Place) -> Result<Kind> {
        Ok(match &schema.constant {
            Some(Constant::String(value)) if value == "$event" => Kind::Const {
                value: self.event.to_owned(),
            },
            Some(Constant::String(value)) => Kind::Const {
                value: value.clone(),
            },
            Some(Constant::Boolean(value)) if self.form == Form::Response => {
                Kind::Boolean { only: Some(*value) }
            }
            _ => return Err(place.at("const").error("only a response may fix a boolean")),
        })
    }

    fn object_or_map(self, schema: &SchemaSource, name: &str, place: &Place) -> Result<Kind> {
        let fields = self.fields(schema, name, place)?;
        let inner = place.at("additionalProperties");
        match (&schema.additional_properties, fields.is_empty()) {
            (Some(AdditionalProperties::Allowed(false)), _) | (None, false) => {
                Ok(self.object(fields))
            }
            (Some(AdditionalProperties::Allowed(true)) | None, true) => Ok(Kind::Map {
                values: Box::new(Shape::of(Kind::Any)),
            }),
            (Some(AdditionalProperties::Values(values)), true) => Ok(Kind::Map {
                values: Box::new(self.lower(values, &format!("{name}Value"), &inner)?),
            }),
            (Some(_), false) => Err(inner.error("beside `properties`, this can only be `false`")),
        }
    }

    fn enumeration(self, schema: &SchemaSource, place: &Place) -> Result<Kind> {
        let listed = schema.values.as_deref().unwrap_or_default();
        place
            .at("enum")
            .ensure(!listed.is_empty(), "list at least one value")?;
        place.at("x-open").ensure(
            !schema.open || self.form != Form::Response,
            "responses are closed",
        )?;
        for value in schema
            .value_descriptions
            .iter()
            .flatten()
            .map(|(value, _)| value)
        {
            place.at("x-descriptions").ensure(
                listed.contains(value),
                format_args!("`{value}` is not in `enum`"),
            )?;
        }
        let mut values: Vec<EnumValue> = Vec::new();
        for value in listed {
            let is_taken = values
                .iter()
                .any(|other| variant_name(&other.value) == variant_name(value));
            place.at("enum").ensure(
                !is_taken,
                format_args!("duplicate name: `{value}` spells an earlier value's name"),
            )?;
            let described = schema
                .value_descriptions
                .as_ref()
                .and_then(|descriptions| descriptions.get(value));
            let description = described.map_or_else(
                || prose(&format!("The value {value:?}.")),
                |text| prose(text),
            );
            values.push(EnumValue {
                value: value.clone(),
                description,
            });
        }
        Ok(Kind::Enum {
            values,
            open: schema.open || self.form == Form::AcceptedRequest,
        })
    }

    fn union(self, sources: &[SchemaSource], name: &str, place: &Place) -> Result<Kind> {
        place.ensure(
            self.form == Form::Response,
            "only a response may use `oneOf`",
        )?;
        place.ensure(sources.len() >= 2, "list at least two variants")?;
        let mut variants = Vec::new();
        for (index, source) in sources.iter().enumerate() {
            variants.push(self.lower(source, &format!("{name}{index}"), &place.at(index))?);
        }
        let mut field_names = variants[0].fields().iter().map(|field| field.name.clone());
        let Some(tag) = field_names.find(|name| tells_apart(name, &variants)) else {
            return Err(
                place.error("the variants need a required field with a different `const` in each")
            );
        };
        Ok(Kind::Union { tag, variants })
    }

    fn deeper(self, place: &Place) -> Result<Self> {
        let message = format_args!(
            "schemas nest more than {MAX_DEPTH} deep here; a type may not contain itself"
        );
        place.ensure(self.depth < MAX_DEPTH, message)?;
        Ok(Self {
            depth: self.depth + 1,
            ..self
        })
    }
}

/// Adds fields, unless one would have the same name in code as another.
pub fn append(fields: &mut Vec<Field>, more: Vec<Field>, place: &Place) -> Result<()> {
    for field in more {
        let is_taken = fields
            .iter()
            .any(|other| other.name.to_snake_case() == field.name.to_snake_case());
        place.ensure(
            !is_taken,
            format_args!(
                "duplicate name: the object already has a field like `{}`",
                field.name
            ),
        )?;
        fields.push(field);
    }
    // The runtime notes the fields that it has seen in the bits of a u64.
    place.ensure(fields.len() <= 64, "an object may have 64 fields")
}

/// The schema's `pattern`, with the words in which every language explains it.
pub fn pattern(
    schema: &SchemaSource,
    protocol: &ProtocolSource,
    place: &Place,
) -> Result<Option<Pattern>> {
    let Some(source) = schema.pattern.clone() else {
        return Ok(None);
    };
    regress::Regex::with_flags(&source, "u").map_err(|error| place.at("pattern").error(error))?;

    let non_blank = protocol.types.get(NON_BLANK_TYPE);
    let meaning = if non_blank.is_some_and(|non_blank| non_blank.pattern == schema.pattern) {
        "text that is not blank".to_owned()
    } else if schema.format == Some(Format::Url) {
        "an http or https URL".to_owned()
    } else {
        format!("text that matches {source}")
    };
    Ok(Some(Pattern { source, meaning }))
}

/// Whether each variant requires the field `name`, with a constant of its own.
fn tells_apart(name: &str, variants: &[Shape]) -> bool {
    let fields = variants.iter().filter_map(|variant| variant.field(name));
    let constants = fields
        .filter(|field| field.required)
        .filter_map(|field| field.shape.constant());
    let distinct: BTreeSet<String> = constants.map(variant_name).collect();
    distinct.len() == variants.len()
}
