//! The methods that make answers: on each request, and for additions on each answer.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::{
    examples,
    syntax::{doc_lines, docs, ident, json},
    wire::WireTypes,
};
use crate::{
    model::{Event, Filler, Parameter, Slot, Template},
    source::ParameterKind,
};

pub fn methods(event: &Event, types: &WireTypes) -> TokenStream {
    let name = ident(&event.name);
    let answers = event
        .answers
        .iter()
        .map(|template| answer(event, template, types));
    let mut tokens = quote! {
        /// Answers.
        impl #name { #(#answers)* }
    };
    if !event.additions.is_empty() {
        let additions = event
            .additions
            .iter()
            .map(|template| addition(event, template, types));
        tokens.extend(quote!(impl Answer<#name> { #(#additions)* }));
    }
    tokens
}

fn answer(event: &Event, template: &Template, types: &WireTypes) -> TokenStream {
    let label = &template.name;
    let literals = json(&template.literal_body());
    let varying = template
        .slots
        .iter()
        .filter(|slot| !matches!(slot.filler, Filler::Literal(_)));
    let values = varying.map(|slot| pointer_and_value(event, slot, types));
    let body = quote! {
        let literals = #literals;
        Answer::new(#label, literals, &[#(#values),*])
    };
    method(
        event,
        template,
        examples::answer(event, template),
        quote!(&self),
        body,
    )
}

fn addition(event: &Event, template: &Template, types: &WireTypes) -> TokenStream {
    let values = template
        .slots
        .iter()
        .map(|slot| pointer_and_value(event, slot, types));
    let body = quote!(self.with_values(&[#(#values),*]));
    method(
        event,
        template,
        examples::addition(event, template),
        quote!(self),
        body,
    )
}

fn method(
    event: &Event,
    template: &Template,
    example: TokenStream,
    receiver: TokenStream,
    body: TokenStream,
) -> TokenStream {
    let event = ident(&event.name);
    let name = ident(&template.name);
    let description = docs(&template.description);
    let notes = template.parameters.iter().map(parameter_docs);
    let parameters = template.parameters.iter().map(declaration);
    let conversions = template.parameters.iter().map(conversion);
    quote! {
        #description
        #(#notes)*
        #example
        pub fn #name(#receiver #(, #parameters)*) -> Answer<#event> {
            #(#conversions)*
            #body
        }
    }
}

fn pointer_and_value(event: &Event, slot: &Slot, types: &WireTypes) -> TokenStream {
    let value = match &slot.filler {
        Filler::Literal(value) => {
            let text = json(value);
            quote!(&Json::from_static(#text))
        }
        Filler::Parameter(name) => {
            let name = ident(name);
            quote!(&#name)
        }
        Filler::Echo(field) => {
            let field = types.field_name(&event.request, field);
            quote!(&Json::from(self.#field))
        }
    };
    let pointer = &slot.pointer;
    quote!((#pointer, #value))
}

fn declaration(parameter: &Parameter) -> TokenStream {
    let name = ident(&parameter.name);
    match parameter.kind {
        ParameterKind::Boolean => quote!(#name: bool),
        ParameterKind::Object => quote!(#name: JsonObject),
        ParameterKind::String => quote!(#name: impl AsRef<str>),
    }
}

/// The statements that turn a parameter into JSON.
fn conversion(parameter: &Parameter) -> TokenStream {
    let name = ident(&parameter.name);
    let stand_in = format_ident!("stock_{name}");
    match (parameter.kind, &parameter.if_blank) {
        (ParameterKind::String, Some(text)) => quote! {
            let #stand_in = #text;
            let #name = Json::from(unless_blank(#name.as_ref(), #stand_in));
        },
        (ParameterKind::String, None) => quote!(let #name = Json::from(#name.as_ref());),
        _ => quote!(let #name = Json::from(#name);),
    }
}

fn parameter_docs(parameter: &Parameter) -> TokenStream {
    let mut text = format!("`{}`: {}", parameter.name, parameter.description);
    if let Some(stand_in) = &parameter.if_blank {
        text += &format!(" If it is blank, {stand_in:?} is sent.");
    }
    let mut tokens = doc_lines([""]);
    tokens.extend(docs(&text));
    tokens
}
