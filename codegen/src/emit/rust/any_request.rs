//! The enum that holds a request of any event.

use proc_macro2::TokenStream;
use quote::quote;

use super::{
    syntax::{docs, ident},
    wire::{Member, WireTypes},
};
use crate::model::{Event, Kind, Protocol};

pub fn module(protocol: &Protocol, types: &WireTypes) -> TokenStream {
    let names: Vec<_> = protocol
        .events
        .iter()
        .map(|event| ident(&event.name))
        .collect();
    let descriptions = protocol.events.iter().map(|event| docs(&event.description));
    let id_visits = protocol.events.iter().map(|event| id_visits(event, types));
    quote! {
        /// A request of any event.
        #[derive(Debug, Clone, PartialEq, Serialize)]
        #[serde(untagged)]
        #[non_exhaustive]
        pub enum AnyRequest { #(#descriptions #names(#names)),* }

        impl AnyRequest {
            /// Which event this is.
            pub fn event(&self) -> EventName {
                match self { #(Self::#names(_) => EventName::#names),* }
            }

            /// The request as its own type, if it is of that event.
            pub fn downcast<E: Event>(self) -> Option<E> {
                match self { #(Self::#names(request) => Sealed::cast(request)),* }
            }

            pub(crate) fn decode_as(event: EventName, reader: &mut Reader<'_>) -> Result<Self, JsonError> {
                match event { #(EventName::#names => Decode::decode(reader).map(Self::#names)),* }
            }

            pub(crate) fn for_each_id<'a>(&'a self, mut visit: impl FnMut(&'static str, &'a str)) {
                match self { #(Self::#names(request) => { #id_visits })* }
            }
        }

        #(
            impl From<#names> for AnyRequest {
                fn from(request: #names) -> Self {
                    Self::#names(request)
                }
            }
        )*

    }
}

/// Visits the fields that identify a request in logs, which are the strings named `*_id`.
fn id_visits(event: &Event, types: &WireTypes) -> TokenStream {
    let mut visits = TokenStream::new();
    for Member { field, name, .. } in types.members(&event.request) {
        let key = &field.name;
        let is_text =
            matches!(field.shape.kind, Kind::String { .. }) && field.shape.format.is_none();
        if !is_text || !key.ends_with("_id") {
            continue;
        }
        visits.extend(if field.required {
            quote!(visit(#key, &request.#name);)
        } else {
            quote!(if let Some(id) = &request.#name { visit(#key, id); })
        });
    }
    visits
}
