//! Turns a schema as written into a [`Shape`], in one of its forms.

use anyhow::Result;
use heck::{ToSnakeCase, ToUpperCamelCase};

use super::{
    keywords::{Sort, sort_of},
    names::{check_field_name, check_type_name, prose, variant_name},
};
use crate::{
    load::PROTOCOL_FILE,
    place::Place,
    shape::{EnumValue, Field, Kind, Shape},
    source::{AdditionalProperties, JsonType, ProtocolSource, SchemaSource},
};

const MAX_DEPTH: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Form {
    AcceptedRequest,
    StrictRequest,
    Response,
    Config,
}

#[derive(Debug, Clone, Copy)]
pub struct Scope<'a> {
    protocol: &'a ProtocolSource,
    event: &'a str,
    form: Form,
    shared: bool,
    depth: usize,
}

impl<'a> Scope<'a> {
    pub fn new(protocol: &'a ProtocolSource, event: &'a str, form: Form) -> Self {
        Self {
            protocol,
            event,
            form,
            shared: form == Form::Config,
            depth: 0,
        }
    }

    /// `name` is for a type that needs one and has no `title`.
    pub fn lower(self, schema: &SchemaSource, name: &str, place: &Place) -> Result<Shape> {
        let scope = self.deeper(place)?;
        let sort = sort_of(schema, place)?;
        if let (Some(accepted), Form::AcceptedRequest) = (&schema.accepted, self.form) {
            return scope.lower(accepted, name, &place.at("x-accept"));
        }
        let name = schema.title.as_deref().unwrap_or(name);
        let mut shape = match sort {
            Sort::Reference => scope.follow(schema, place)?,
            _ => {
                let kind = scope.kind(sort, schema, name, place)?;
                let is_named = matches!(
                    kind,
                    Kind::Object { .. } | Kind::Enum { .. } | Kind::Union { .. }
                );
                if is_named {
                    check_type_name(name, place)?;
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
            let source = self.protocol.field_sets.get(set);
            let source =
                source.ok_or_else(|| place.error(format_args!("no field set is named `{set}`")))?;
            let home = Place::file(PROTOCOL_FILE).at("field_sets").at(set);
            sort_of(source, &home)?;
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
            let declared = schema
                .properties
                .as_ref()
                .is_some_and(|properties| properties.contains_key(name));
            place.at("required").ensure(
                declared,
                format_args!("`{name}` is not among these properties"),
            )?;
        }
        for (name, needs) in schema.dependent_required.iter().flatten() {
            let place = place.at("dependentRequired");
            place.ensure(
                self.form == Form::Response,
                "only a response may use this keyword",
            )?;
            for wanted in needs.iter().chain([name]) {
                let known = fields.iter().any(|field| field.name == *wanted);
                place.ensure(
                    known,
                    format_args!("`{wanted}` is not among the properties"),
                )?;
            }
            fields
                .iter_mut()
                .filter(|field| field.name == *name)
                .for_each(|field| field.needs.clone_from(needs));
        }
        Ok(fields)
    }

    pub fn object(self, fields: Vec<Field>, place: &Place) -> Result<Kind> {
        // A constant is not stored in a Rust struct but written as serde's tag, and there is one tag.
        let constants: Vec<_> = fields
            .iter()
            .filter(|field| field.shape.constant().is_some())
            .collect();
        let fits_tag = constants.len() <= 1 && constants.iter().all(|field| field.required);
        let is_decoded = matches!(self.form, Form::AcceptedRequest | Form::Config);
        place.ensure(
            fits_tag || !is_decoded,
            "this object may have one `const` field, which must be required",
        )?;
        Ok(Kind::Object {
            fields,
            open: self.form == Form::AcceptedRequest,
        })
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
        let target = self.protocol.types.get(name).ok_or_else(|| {
            let known = self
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

    fn kind(self, sort: Sort, schema: &SchemaSource, name: &str, place: &Place) -> Result<Kind> {
        Ok(match sort {
            Sort::Any | Sort::Reference => Kind::Any,
            Sort::Boolean => Kind::Boolean,
            Sort::Number => {
                place.ensure(
                    schema.exclusive_minimum.is_none_or(f64::is_finite),
                    "the bound must be finite",
                )?;
                Kind::Number {
                    integer: schema.json_type == Some(JsonType::Integer),
                    above: schema.exclusive_minimum,
                }
            }
            Sort::String => {
                if let Some(pattern) = &schema.pattern {
                    regress::Regex::with_flags(pattern, "u")
                        .map_err(|error| place.at("pattern").error(error))?;
                }
                let SchemaSource {
                    min_length,
                    max_length,
                    ..
                } = *schema;
                Kind::String {
                    min_length,
                    max_length,
                    pattern: schema.pattern.clone(),
                }
            }
            Sort::Const => match schema.constant.as_deref().unwrap_or_default() {
                "$event" => Kind::Const {
                    value: self.event.to_owned(),
                },
                value => Kind::Const {
                    value: value.to_owned(),
                },
            },
            Sort::Enum => self.enumeration(schema, place)?,
            Sort::Array => {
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
            Sort::Object => self.object_or_map(schema, name, place)?,
            Sort::Union => self.union(
                schema.one_of.as_deref().unwrap_or_default(),
                name,
                &place.at("oneOf"),
            )?,
        })
    }

    fn object_or_map(self, schema: &SchemaSource, name: &str, place: &Place) -> Result<Kind> {
        let fields = self.fields(schema, name, place)?;
        let inner = place.at("additionalProperties");
        match (&schema.additional_properties, fields.is_empty()) {
            (Some(AdditionalProperties::Allowed(false)), _) | (None, false) => {
                self.object(fields, place)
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
            let twin = values
                .iter()
                .any(|other| variant_name(&other.value) == variant_name(value));
            place.at("enum").ensure(
                !twin,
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
        let lower =
            |(index, source)| self.lower(source, &format!("{name}{index}"), &place.at(index));
        let variants: Vec<Shape> = sources
            .iter()
            .enumerate()
            .map(lower)
            .collect::<Result<_>>()?;
        let tells_apart = |tag: &&Field| {
            let values = variants.iter().filter_map(|variant| {
                variant
                    .field(&tag.name)
                    .filter(|field| field.required)?
                    .shape
                    .constant()
                    .map(variant_name)
            });
            values.collect::<std::collections::BTreeSet<_>>().len() == variants.len()
        };
        let tag = variants[0]
            .fields()
            .iter()
            .find(tells_apart)
            .map(|field| field.name.clone());
        let tag = tag.ok_or_else(|| {
            place.error("the variants need a required field with a different `const` in each")
        })?;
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
        let twin = fields
            .iter()
            .any(|other| other.name.to_snake_case() == field.name.to_snake_case());
        place.ensure(
            !twin,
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
