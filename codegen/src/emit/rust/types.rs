//! The wire types: structs, enumerations and unions.

use anyhow::{Context, Result};
use proc_macro2::TokenStream;
use quote::quote;

use super::{
    print::{docs, ident, number},
    typify,
};
use crate::{
    lower::names::variant_name,
    shape::{EnumValue, Field, Kind, Shape},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    /// Read by a generated decoder: a request or a configuration.
    Decoded,
    /// Read by serde, after the validator.
    Response,
}

pub fn definition(shape: &Shape, role: Role) -> Result<TokenStream> {
    let body = match (&shape.kind, role) {
        (Kind::Enum { values, open: true }, _) => open_enum(shape, values),
        (Kind::Enum { values, .. }, Role::Decoded) => open_enum(shape, values),
        (Kind::Enum { values, .. }, Role::Response) => closed_enum(shape, values),
        (Kind::Union { tag, variants }, _) => union(shape, tag, variants),
        (_, Role::Decoded) => decoded_struct(shape)?,
        (_, Role::Response) => response_struct(shape)?,
    };
    let docs = docs(if shape.description.is_empty() {
        shape.type_name()
    } else {
        &shape.description
    });
    Ok(quote! { #docs #body })
}

/// The name that typify gives a field of a request.
pub fn field_ident(request: &Shape, name: &str) -> Result<syn::Ident> {
    let field = typify::fields(request, false)?
        .remove(name)
        .and_then(|field| field.ident);
    field.with_context(|| format!("typify made no field for `{name}`"))
}

/// A struct's fields, in the spec's order.
fn members(shape: &Shape, role: Role) -> Result<Vec<(&Field, syn::Field)>> {
    let mut made = typify::fields(shape, role == Role::Response)?;
    Ok(shape
        .fields()
        .iter()
        .filter_map(|field| Some((field, made.remove(&field.name)?)))
        .collect())
}

fn declarations(members: &[(&Field, syn::Field)]) -> TokenStream {
    let declare = |(field, made): &(&Field, syn::Field)| {
        let docs = docs(&field.description);
        quote! { #docs #made, }
    };
    members.iter().map(declare).collect()
}

fn response_struct(shape: &Shape) -> Result<TokenStream> {
    let (name, fields) = (
        ident(shape.type_name()),
        declarations(&members(shape, Role::Response)?),
    );
    Ok(quote! {
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        pub struct #name { #fields }
    })
}

fn decoded_struct(shape: &Shape) -> Result<TokenStream> {
    let name = ident(shape.type_name());
    let members = members(shape, Role::Decoded)?;
    let fields = declarations(&members);
    let constant = shape
        .fields()
        .iter()
        .find_map(|field| Some((&field.name, field.shape.constant()?)));
    let tag = constant.map(|(key, value)| quote!(, tag = #key, rename = #value));
    let (constructor, decoder) = (constructor(&members), decoder(&members, constant));
    Ok(quote! {
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[serde(try_from = "Json" #tag)]
        #[non_exhaustive]
        pub struct #name { #fields }

        impl #name { #constructor }

        impl Decode for #name { #decoder }

        impl TryFrom<Json> for #name {
            type Error = JsonError;

            fn try_from(json: Json) -> Result<Self, JsonError> {
                json.decode()
            }
        }
    })
}

fn constructor(members: &[(&Field, syn::Field)]) -> TokenStream {
    let parameters = members.iter().filter(|(field, _)| field.required).map(
        |(_, syn::Field { ident, ty, .. })| {
            quote! { #ident: impl Into<#ty> }
        },
    );
    let values = members.iter().map(|(field, syn::Field { ident, .. })| {
        if field.required {
            quote!(#ident: #ident.into())
        } else {
            quote!(#ident: Default::default())
        }
    });
    quote! {
        /// Makes one from the required fields.
        pub fn new(#(#parameters),*) -> Self {
            Self { #(#values),* }
        }
    }
}

fn decoder(members: &[(&Field, syn::Field)], constant: Option<(&String, &str)>) -> TokenStream {
    let mut keys: Vec<_> = members.iter().map(|(field, _)| &field.name).collect();
    let (mut arms, mut values, mut slots) = (Vec::new(), Vec::new(), Vec::new());
    for (position, (field, made)) in members.iter().enumerate() {
        let (name, key, position) = (&made.ident, &field.name, number(position));
        let slot = quote::format_ident!(
            "read_{}",
            name.as_ref().map(ToString::to_string).unwrap_or_default()
        );
        let (read, value) = match field.required {
            true => (quote!(required), quote!(present(#slot, #key)?)),
            false => (quote!(optional), quote!(#slot.unwrap_or_default())),
        };
        arms.push(quote!(#position => reader.#read(&mut #slot),));
        values.push(quote!(#name: #value));
        slots.push(slot);
    }
    let constant = constant.map(|(key, value)| {
        let position = number(keys.len());
        arms.push(quote!(#position => reader.constant(#value, &mut constant),));
        keys.push(key);
        (
            quote!(let mut constant = None;),
            quote!(present(constant, #key)?;),
        )
    });
    let (declare_constant, require_constant) = constant.unzip();
    quote! {
        fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
            #(let mut #slots = None;)*
            #declare_constant
            let keys = &[#(#keys),*];
            reader.fields(keys, |reader, position| match position { #(#arms)* _ => reader.skip() })?;
            #require_constant
            Ok(Self { #(#values),* })
        }
    }
}

/// typify has no enum that keeps a value it does not know.
fn open_enum(shape: &Shape, values: &[EnumValue]) -> TokenStream {
    let name = ident(shape.type_name());
    let texts: Vec<_> = values.iter().map(|listed| &listed.value).collect();
    let variants: Vec<_> = texts
        .iter()
        .map(|text| ident(&variant_name(text)))
        .collect();
    let variant_docs = values.iter().map(|listed| docs(&listed.description));
    quote! {
        #[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(from = "String", into = "String")]
        #[non_exhaustive]
        pub enum #name {
            #(#variant_docs #variants,)*
            /// A value that this version of the spec does not list.
            Unlisted(String),
        }

        impl #name {
            /// The value on the wire.
            pub fn as_str(&self) -> &str {
                match self {
                    #(Self::#variants => #texts,)*
                    Self::Unlisted(value) => value,
                }
            }
        }

        impl From<String> for #name {
            fn from(value: String) -> Self {
                match value.as_str() {
                    #(#texts => Self::#variants,)*
                    _ => Self::Unlisted(value),
                }
            }
        }

        impl From<#name> for String {
            fn from(value: #name) -> Self {
                value.as_str().to_owned()
            }
        }

        impl std::fmt::Display for #name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.as_str())
            }
        }

        impl Decode for #name {
            fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
                String::decode(reader).map(Self::from)
            }
        }
    }
}

fn closed_enum(shape: &Shape, values: &[EnumValue]) -> TokenStream {
    let name = ident(shape.type_name());
    let variants = values.iter().map(|EnumValue { value, description }| {
        let (docs, variant) = (docs(description), ident(&variant_name(value)));
        quote! { #docs #[serde(rename = #value)] #variant }
    });
    quote! {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum #name { #(#variants),* }
    }
}

/// serde's own tagged enums cannot hold raw JSON, so the tag is read first.
fn union(shape: &Shape, tag: &str, variants: &[Shape]) -> TokenStream {
    let name = ident(shape.type_name());
    let texts: Vec<_> = variants
        .iter()
        .filter_map(|variant| variant.field(tag)?.shape.constant())
        .collect();
    let idents: Vec<_> = texts
        .iter()
        .map(|text| ident(&variant_name(text)))
        .collect();
    let types = variants.iter().map(|variant| ident(variant.type_name()));
    let variant_docs = variants.iter().map(|variant| docs(&variant.description));
    quote! {
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[serde(untagged, try_from = "JsonObject")]
        pub enum #name { #(#variant_docs #idents(#types)),* }

        impl TryFrom<JsonObject> for #name {
            type Error = JsonError;

            fn try_from(object: JsonObject) -> Result<Self, JsonError> {
                match object.require::<String>(#tag)?.as_str() {
                    #(#texts => object.parse().map(Self::#idents),)*
                    _ => Err(JsonError::unlisted(#tag)),
                }
            }
        }
    }
}
