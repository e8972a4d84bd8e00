//! The files that users read: each event's types and answers, and the configuration's types.

use proc_macro2::TokenStream;
use quote::quote;

use super::{
    Module, answers, examples,
    syntax::ident,
    wire::{Member, WireTypes},
};
use crate::model::{Event, Kind, Protocol, Shape, named_types};

pub fn modules(protocol: &Protocol, types: &WireTypes) -> Vec<Module> {
    let config = outermost_first([&protocol.config]).map(|shape| with_constructor(shape, types));
    let mut modules = vec![
        ("config".to_owned(), config.collect()),
        ("events/mod".to_owned(), shared_module(protocol, types)),
        ("events/tags".to_owned(), tags_module(types)),
    ];
    for event in &protocol.events {
        modules.push((
            format!("events/{}", event.snake_name()),
            event_module(event, types),
        ));
    }
    modules
}

/// The list of events, and the types that several of them share.
fn shared_module(protocol: &Protocol, types: &WireTypes) -> TokenStream {
    let modules: Vec<_> = protocol
        .events
        .iter()
        .map(|event| ident(&event.snake_name()))
        .collect();
    let in_requests = outermost_first(protocol.events.iter().map(|event| &event.request))
        .filter(|shape| shape.shared)
        .map(|shape| with_constructor(shape, types));
    let in_responses = outermost_first(protocol.events.iter().map(|event| &event.response))
        .filter(|shape| shape.shared)
        .map(|shape| definition(shape, types));
    let error = types.documented(
        "ConversionError",
        "Text that is none of an enum's values.",
        quote!(),
    );
    quote! {
        #(mod #modules;)*
        pub mod tags;
        #(pub use #modules::*;)*
        #(#in_requests)*
        #(#in_responses)*
        #error
    }
}

fn tags_module(types: &WireTypes) -> TokenStream {
    let tags = types.tags().iter().map(|tag| {
        let description = format!("A field that is always {:?}.", tag.value);
        types.documented(&tag.type_name, &description, quote!())
    });
    quote! {
        #![doc = " The types of fields that can have only one value."]
        #(#tags)*
    }
}

fn event_module(event: &Event, types: &WireTypes) -> TokenStream {
    let name = ident(&event.name);
    let response = ident(event.response.type_name());
    let request = types.documented(
        &event.name,
        &event.description,
        examples::request(event, types),
    );
    let constructor = constructor(&event.request, types);
    let answers = answers::methods(event, types);
    let request_parts = outermost_first([&event.request])
        .filter(|shape| !shape.shared && shape.type_name() != event.name)
        .map(|shape| with_constructor(shape, types));
    let response_parts = outermost_first([&event.response])
        .filter(|shape| !shape.shared)
        .map(|shape| definition(shape, types));
    quote! {
        #request
        #constructor
        #answers

        impl Event for #name {
            const NAME: EventName = EventName::#name;
            type Response = #response;
        }

        #(#request_parts)*
        #(#response_parts)*
    }
}

fn outermost_first<'a>(
    roots: impl IntoIterator<Item = &'a Shape>,
) -> impl Iterator<Item = &'a Shape> {
    named_types(roots).collect::<Vec<_>>().into_iter().rev()
}

fn definition(shape: &Shape, types: &WireTypes) -> TokenStream {
    types.documented(shape.type_name(), shape.description_or_name(), quote!())
}

fn with_constructor(shape: &Shape, types: &WireTypes) -> TokenStream {
    let mut tokens = definition(shape, types);
    if matches!(shape.kind, Kind::Object { .. }) {
        tokens.extend(constructor(shape, types));
    }
    tokens
}

/// A struct that is not exhaustive cannot be written as a literal outside the crate.
fn constructor(shape: &Shape, types: &WireTypes) -> TokenStream {
    let mut parameters = Vec::new();
    let mut values = Vec::new();
    for Member {
        field,
        name,
        rust_type,
    } in types.members(shape)
    {
        let value = match field.shape.constant() {
            _ if !field.required => quote!(Default::default()),
            Some(constant) => types.constant(constant),
            None => {
                parameters.push(quote!(#name: impl Into<#rust_type>));
                quote!(#name.into())
            }
        };
        values.push(quote!(#name: #value));
    }
    let type_name = ident(shape.type_name());
    quote! {
        impl #type_name {
            /// Makes one from the required fields.
            pub fn new(#(#parameters),*) -> Self {
                Self { #(#values),* }
            }
        }
    }
}
