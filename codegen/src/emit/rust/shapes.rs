//! The validators: each schema as a constant that the runtime walks.

use indexmap::IndexMap;
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use super::syntax::{number, option, variant};
use crate::model::{Field, Kind, Pattern, Protocol, Shape};

/// Writes shapes. It knows every pattern in the protocol, so that each is compiled once.
#[derive(Debug)]
pub struct Shapes<'a> {
    /// By their source. The pattern for text that is not blank comes first.
    patterns: IndexMap<&'a str, &'a Pattern>,
}

impl<'a> Shapes<'a> {
    pub fn new(protocol: &'a Protocol) -> Self {
        let non_blank = &protocol.non_blank_pattern;
        let mut patterns = IndexMap::from([(non_blank.source.as_str(), non_blank)]);
        for document in protocol.documents() {
            for shape in document.shape.descendants() {
                if let Kind::String {
                    pattern: Some(pattern),
                    ..
                } = &shape.kind
                {
                    patterns.entry(&pattern.source).or_insert(pattern);
                }
            }
        }
        Self { patterns }
    }

    pub fn pattern_definitions(&self) -> TokenStream {
        let mut definitions = TokenStream::new();
        for pattern in self.patterns.values() {
            let name = self.pattern_name(pattern);
            let Pattern { source, meaning } = pattern;
            definitions.extend(
                quote!(pub(crate) static #name: Pattern = Pattern::new(#source, #meaning);),
            );
        }
        definitions
    }

    /// A constant expression of the runtime's type `Shape`.
    pub fn expression(&self, shape: &Shape) -> TokenStream {
        let mut options = Vec::new();
        options.extend(shape.nullable.then(|| quote!(nullable: true)));
        options.extend(shape.secret.then(|| quote!(secret: true)));
        options.extend(
            shape
                .format
                .map(variant)
                .map(|format| quote!(format: Some(Format::#format))),
        );
        options.extend(shape.hint.as_ref().map(|hint| quote!(hint: Some(#hint))));

        let plain = self.of_kind(shape);
        if options.is_empty() {
            plain
        } else {
            quote!(Shape { #(#options,)* ..#plain })
        }
    }

    fn of_kind(&self, shape: &Shape) -> TokenStream {
        match &shape.kind {
            Kind::Any => quote!(Shape::ANY),
            Kind::Boolean { only } => {
                let only = option(*only);
                quote!(Shape::boolean(#only))
            }
            Kind::Number { integer, above } => {
                let above = option(above.map(Literal::f64_unsuffixed));
                quote!(Shape::number(#integer, #above))
            }
            Kind::Enum { open: true, .. } => quote!(Shape::STRING),
            Kind::String { .. } if shape.checks().is_empty() => quote!(Shape::STRING),
            Kind::String {
                min_length,
                max_length,
                pattern,
            } => {
                let min_length = number(min_length.unwrap_or(0));
                let max_length = option(max_length.map(number));
                let pattern = pattern.as_ref().map(|pattern| self.pattern_name(pattern));
                let pattern = option(pattern.map(|name| quote!(&patterns::#name)));
                quote!(Shape::string(#min_length, #max_length, #pattern))
            }
            Kind::Const { .. } | Kind::Enum { .. } => {
                let values = shape.listed_values();
                quote!(Shape::one_of(&[#(#values),*]))
            }
            Kind::Array { items, min_items } => {
                let items = self.expression(items);
                let min_items = number(*min_items);
                quote!(Shape::array(&#items, #min_items))
            }
            Kind::Map { values } if values.kind == Kind::Any => quote!(Shape::OBJECT),
            Kind::Map { values } => {
                let values = self.expression(values);
                quote!(Shape::map(&#values))
            }
            Kind::Object { fields, open } => {
                let constructor = if *open { quote!(open) } else { quote!(closed) };
                let fields = fields.iter().map(|field| self.field(field));
                quote!(Shape::#constructor(&[#(#fields),*]))
            }
            Kind::Union { tag, variants } => {
                let variants = variants.iter().map(|variant| self.expression(variant));
                quote!(Shape::union(#tag, &[#(#variants),*]))
            }
        }
    }

    fn field(&self, field: &Field) -> TokenStream {
        let Field { name, needs, .. } = field;
        let constructor = if field.required {
            quote!(required)
        } else {
            quote!(optional)
        };
        let shape = self.expression(&field.shape);
        let plain = quote!(Field::#constructor(#name, #shape));
        if needs.is_empty() {
            plain
        } else {
            quote!(Field { needs: &[#(#needs),*], ..#plain })
        }
    }

    fn pattern_name(&self, pattern: &Pattern) -> syn::Ident {
        match self.patterns.get_index_of(pattern.source.as_str()) {
            Some(0) | None => format_ident!("NON_BLANK"),
            Some(index) => format_ident!("PATTERN_{index}"),
        }
    }
}
