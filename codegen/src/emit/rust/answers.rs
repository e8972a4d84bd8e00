//! Answer constructors on each request, and additions on each answer.

use anyhow::Result;
use proc_macro2::TokenStream;
use quote::quote;

use super::{
    print::{docs, ident, json},
    types::field_ident,
};
use crate::{
    model::{Event, Filler, Parameter, Template},
    source::ParameterKind,
};

pub fn constructors(event: &Event) -> Result<TokenStream> {
    let name = ident(&event.name);
    let mut answers = TokenStream::new();
    for template in &event.answers {
        let (label, literals) = (&template.name, json(&template.literals()));
        let method = method(
            event,
            template,
            quote!(&self),
            quote!(Answer::new(#label, #literals)),
            false,
        )?;
        answers.extend(method);
    }
    let additions = event
        .additions
        .iter()
        .map(|template| method(event, template, quote!(self), quote!(self), true));
    let additions: TokenStream = additions.collect::<Result<_>>()?;
    let additions = (!additions.is_empty()).then(|| quote!(impl Answer<#name> { #additions }));
    Ok(quote! {
        /// Answers.
        impl #name { #answers }

        #additions
    })
}

/// An answer that the runtime completes without a typed request.
pub fn canned(template: &Template, notice: &str) -> TokenStream {
    let (name, literals) = (&template.name, json(&template.literals()));
    let (mut echoes, mut notices) = (Vec::new(), Vec::new());
    for slot in &template.slots {
        let pointer = &slot.pointer;
        match &slot.filler {
            Filler::Echo(field) => echoes.push(quote!((#pointer, #field))),
            Filler::Parameter(_) => notices.push(quote!((#pointer, #notice))),
            Filler::Literal(_) => {}
        }
    }
    quote!(Canned { name: #name, literals: #literals, echoes: &[#(#echoes),*], notices: &[#(#notices),*] })
}

fn method(
    event: &Event,
    template: &Template,
    receiver: TokenStream,
    start: TokenStream,
    adds: bool,
) -> Result<TokenStream> {
    let mut body = start;
    for slot in &template.slots {
        let value = match &slot.filler {
            Filler::Literal(_) if !adds => continue,
            Filler::Literal(value) => {
                let text = json(value);
                quote!(&Json::from_static(#text))
            }
            Filler::Parameter(name) => {
                let name = ident(name);
                quote!(&#name)
            }
            Filler::Echo(field) => {
                let field = field_ident(&event.request, field)?;
                quote!(&Json::from(self.#field))
            }
        };
        let pointer = &slot.pointer;
        body.extend(quote!(.set(#pointer, #value)));
    }
    let (event, name, description) = (
        ident(&event.name),
        ident(&template.name),
        docs(&template.description),
    );
    let notes = template.parameters.iter().map(parameter_docs);
    let (parameters, conversions): (Vec<_>, Vec<_>) =
        template.parameters.iter().map(parameter).unzip();
    Ok(quote! {
        #description
        #(#notes)*
        pub fn #name(#receiver #(, #parameters)*) -> Answer<#event> {
            #(#conversions)*
            #body
        }
    })
}

/// The parameter's declaration, and the statement that turns it into JSON.
fn parameter(parameter: &Parameter) -> (TokenStream, TokenStream) {
    let name = ident(&parameter.name);
    let (rust_type, value) = match (parameter.kind, &parameter.if_blank) {
        (ParameterKind::Boolean, _) => (quote!(bool), quote!(#name)),
        (ParameterKind::Object, _) => (quote!(JsonObject), quote!(#name)),
        (ParameterKind::String, None) => (quote!(impl AsRef<str>), quote!(#name.as_ref())),
        (ParameterKind::String, Some(text)) => (
            quote!(impl AsRef<str>),
            quote!(unless_blank(#name.as_ref(), #text)),
        ),
    };
    (
        quote!(#name: #rust_type),
        quote!(let #name = Json::from(#value);),
    )
}

fn parameter_docs(
    Parameter {
        name,
        description,
        if_blank,
        ..
    }: &Parameter,
) -> TokenStream {
    let blank = if_blank
        .as_ref()
        .map(|text| format!(" If it is blank, {text:?} is sent."))
        .unwrap_or_default();
    let docs = docs(&format!("`{name}`: {description}{blank}"));
    quote! { #[doc = ""] #docs }
}
