//! The validators: each schema as a constant that the runtime walks.

use indexmap::IndexMap;
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use super::print::{number, variant};
use crate::{
    model::Protocol,
    shape::{Field, Kind, Shape},
    source::Format,
};

/// Every pattern in the protocol, so that each is compiled once.
#[derive(Debug)]
pub struct Patterns<'a>(IndexMap<&'a str, String>);

impl<'a> Patterns<'a> {
    pub fn collect(protocol: &'a Protocol) -> Self {
        let mut patterns = IndexMap::from([(
            protocol.non_blank_pattern.as_str(),
            "text that is not blank".to_owned(),
        )]);
        let events = protocol
            .events
            .iter()
            .flat_map(|event| [&event.request, &event.strict_request, &event.response]);
        for shape in events
            .chain([&protocol.config])
            .flat_map(Shape::descendants)
        {
            if let Kind::String {
                pattern: Some(pattern),
                ..
            } = &shape.kind
            {
                let meaning = match shape.format {
                    Some(Format::Url) => "an http or https URL".to_owned(),
                    _ => format!("text that matches {pattern}"),
                };
                patterns.entry(pattern).or_insert(meaning);
            }
        }
        Self(patterns)
    }

    pub fn definitions(&self) -> TokenStream {
        let define = |(pattern, meaning): (&&str, &String)| {
            let name = self.name(pattern);
            quote! { pub(crate) static #name: Pattern = Pattern::new(#pattern, #meaning); }
        };
        self.0.iter().map(define).collect()
    }

    pub fn shape(&self, shape: &Shape) -> TokenStream {
        let mut tokens = self.kind(shape);
        tokens.extend(shape.nullable.then(|| quote!(.or_null())));
        tokens.extend(shape.secret.then(|| quote!(.secret())));
        tokens.extend(
            shape
                .format
                .map(variant)
                .map(|format| quote!(.format(Format::#format))),
        );
        tokens.extend(shape.hint.as_ref().map(|hint| quote!(.hint(#hint))));
        tokens
    }

    fn kind(&self, shape: &Shape) -> TokenStream {
        match &shape.kind {
            Kind::Any => quote!(Shape::ANY),
            Kind::Boolean => quote!(Shape::BOOLEAN),
            Kind::Number { integer, above } => {
                let above = super::print::option(above.map(Literal::f64_unsuffixed));
                quote!(Shape::number(#integer, #above))
            }
            Kind::Enum { open: true, .. }
            | Kind::String {
                min_length: None,
                max_length: None,
                pattern: None,
            } => {
                quote!(Shape::STRING)
            }
            Kind::String {
                min_length,
                max_length,
                pattern,
            } => {
                let min = number(min_length.unwrap_or(0));
                let max = super::print::option(max_length.map(number));
                let pattern = pattern
                    .as_ref()
                    .map(|pattern| self.name(pattern))
                    .map(|name| quote!(&protocol::#name));
                let pattern = super::print::option(pattern);
                quote!(Shape::string(#min, #max, #pattern))
            }
            Kind::Const { .. } | Kind::Enum { .. } => {
                let values = shape.listed_values();
                quote!(Shape::one_of(&[#(#values),*]))
            }
            Kind::Array { items, min_items } => {
                let (items, min_items) = (self.shape(items), number(*min_items));
                quote!(Shape::array(&#items, #min_items))
            }
            Kind::Map { values } if values.kind == Kind::Any => quote!(Shape::OBJECT),
            Kind::Map { values } => {
                let values = self.shape(values);
                quote!(Shape::map(&#values))
            }
            Kind::Object { fields, open } => {
                let fields = fields.iter().map(|field| self.field(field));
                if *open {
                    quote!(Shape::open(&[#(#fields),*]))
                } else {
                    quote!(Shape::closed(&[#(#fields),*]))
                }
            }
            Kind::Union { tag, variants } => {
                let variants = variants.iter().map(|variant| self.shape(variant));
                quote!(Shape::union(#tag, &[#(#variants),*]))
            }
        }
    }

    fn field(
        &self,
        Field {
            name,
            required,
            needs,
            shape,
            ..
        }: &Field,
    ) -> TokenStream {
        let shape = self.shape(shape);
        let needs = (!needs.is_empty()).then(|| quote!(.needs(&[#(#needs),*])));
        if *required {
            quote!(Field::required(#name, #shape) #needs)
        } else {
            quote!(Field::optional(#name, #shape) #needs)
        }
    }

    fn name(&self, pattern: &str) -> syn::Ident {
        match self.0.get_index_of(pattern) {
            Some(0) | None => format_ident!("NON_BLANK"),
            Some(index) => format_ident!("PATTERN_{index}"),
        }
    }
}

pub fn hints(hints: &IndexMap<String, String>) -> TokenStream {
    let (fields, texts) = (hints.keys(), hints.values());
    quote!(&[#((#fields, #texts)),*])
}
