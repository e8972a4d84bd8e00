//! The decoders of requests and configuration.
//!
//! serde's derive would copy each payload, read a struct from an array, and decode base64 in a
//! second pass.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::{
    Module,
    syntax::{ident, number},
    wire::{Member, WireTypes, decoded_roots},
};
use crate::model::{Kind, Protocol, Shape, named_types};

pub fn modules(protocol: &Protocol, types: &WireTypes) -> Vec<Module> {
    let mut modules = vec![("decoders/mod".to_owned(), shared_module(protocol, types))];
    for event in &protocol.events {
        let name = ident(&event.name);
        let mut items = quote!(impl Sealed for #name {});
        let own_types = named_types([&event.request]).filter(|shape| !shape.shared);
        items.extend(own_types.map(|shape| decoder(shape, types)));
        modules.push((format!("decoders/{}", event.snake_name()), items));
    }
    modules
}

fn shared_module(protocol: &Protocol, types: &WireTypes) -> TokenStream {
    let modules = protocol
        .events
        .iter()
        .map(|event| ident(&event.snake_name()));
    let shared = named_types(decoded_roots(protocol))
        .filter(|shape| shape.shared)
        .map(|shape| decoder(shape, types));
    let tags = types.tags().iter().map(|tag| {
        let name = ident(&tag.type_name);
        let value = &tag.value;
        let constant = types.constant(value);
        quote! {
            impl Decode for #name {
                fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
                    reader.constant(#value)?;
                    Ok(#constant)
                }
            }
        }
    });
    quote! {
        #(mod #modules;)*
        #(#shared)*
        #(#tags)*
    }
}

fn decoder(shape: &Shape, types: &WireTypes) -> TokenStream {
    let name = ident(shape.type_name());
    if matches!(shape.kind, Kind::Enum { .. }) {
        return quote! {
            impl Decode for #name {
                fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
                    String::decode(reader).map(Self::from)
                }
            }
        };
    }
    let body = read_fields(&types.members(shape));
    let constants = shape
        .fields()
        .iter()
        .filter(|field| field.required)
        .filter_map(|field| {
            let key = &field.name;
            let value = field.shape.constant()?;
            Some(quote!((#key, #value)))
        });
    quote! {
        impl Decode for #name {
            fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> { #body }
        }

        impl TryFrom<Json> for #name {
            type Error = JsonError;

            fn try_from(json: Json) -> Result<Self, JsonError> {
                json.decode()
            }
        }

        #[doc(hidden)]
        impl TryFrom<SerdeInput> for #name {
            type Error = JsonError;

            fn try_from(input: SerdeInput) -> Result<Self, JsonError> {
                input.decode(&[#(#constants),*])
            }
        }
    }
}

/// Each field is read into a slot of its own, since they may come in any order.
fn read_fields(members: &[Member<'_>]) -> TokenStream {
    let mut slots = Vec::new();
    let mut arms = Vec::new();
    let mut values = Vec::new();
    for (position, Member { field, name, .. }) in members.iter().enumerate() {
        let key = &field.name;
        let position = number(position);
        let slot = format_ident!("read_{name}");
        if field.required {
            arms.push(quote!(#position => reader.required(&mut #slot),));
            values.push(quote!(#name: present(#slot, #key)?));
        } else {
            arms.push(quote!(#position => reader.optional(&mut #slot),));
            values.push(quote!(#name: #slot.unwrap_or_default()));
        }
        slots.push(slot);
    }
    let keys = members.iter().map(|member| &member.field.name);
    quote! {
        #(let mut #slots = None;)*
        let keys = &[#(#keys),*];
        let read = |reader: &mut Reader<'_>, position| match position {
            #(#arms)*
            _ => reader.skip(),
        };
        reader.fields(keys, read)?;
        Ok(Self { #(#values),* })
    }
}
