//! The wire types, which typify generates from one type space.
//!
//! `space` says what typify is given, `polish` what is changed in its output, and `open_enum` holds
//! the one kind of type that it cannot make.

mod open_enum;
mod polish;
mod space;

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use proc_macro2::TokenStream;
use quote::quote;

pub use self::space::{Tag, decoded_roots};
use super::syntax::{docs, ident};
use crate::model::{Field, Protocol, Shape, named_types, variant_name};

/// Each type's definition and then its `impl`s, by the type's name.
#[derive(Debug)]
pub struct WireTypes {
    items: BTreeMap<String, Vec<syn::Item>>,
    tags: Vec<Tag>,
}

/// A field of the spec, with the name and the type that typify gave it.
#[derive(Debug)]
pub struct Member<'a> {
    pub field: &'a Field,
    pub name: syn::Ident,
    pub rust_type: syn::Type,
}

impl WireTypes {
    pub fn generate(protocol: &Protocol) -> Result<Self> {
        let tags = space::tags(protocol)?;
        let mut file = space::generate(protocol, &tags)?;
        polish::shorten_paths(&mut file);
        let mut items = by_type_name(file.items);

        for shape in space::open_enums(protocol) {
            let file: syn::File = syn::parse2(open_enum::definition(shape))?;
            items.insert(shape.type_name().to_owned(), file.items);
        }
        // typify ignores a rename that names nothing, so each type is looked for.
        for shape in named_types(protocol.messages().chain([&protocol.config])) {
            let name = shape.type_name();
            let items = items
                .get_mut(name)
                .with_context(|| format!("typify made no type `{name}`"))?;
            polish::follow_spec(items, shape).with_context(|| format!("the type `{name}`"))?;
        }
        for tag in &tags {
            let name = &tag.type_name;
            let items = items
                .get_mut(name)
                .with_context(|| format!("typify made no type `{name}`"))?;
            polish::document_tag(items, &tag.value);
        }
        ensure!(
            items.contains_key("ConversionError"),
            "typify made no type for its errors"
        );
        Ok(Self { items, tags })
    }

    pub fn tags(&self) -> &[Tag] {
        &self.tags
    }

    /// A type's definition under its description and `more_docs`, with its `impl`s.
    pub fn documented(&self, name: &str, description: &str, more_docs: TokenStream) -> TokenStream {
        let description = docs(description);
        let items = &self.items[name];
        quote!(#description #more_docs #(#items)*)
    }

    /// The fields of an object, in the spec's order.
    pub fn members<'a>(&self, shape: &'a Shape) -> Vec<Member<'a>> {
        let syn::Item::Struct(definition) = &self.items[shape.type_name()][0] else {
            return Vec::new();
        };
        let pairs = shape.fields().iter().zip(&definition.fields);
        let member = |(field, made): (&'a Field, &syn::Field)| {
            Some(Member {
                field,
                name: made.ident.clone()?,
                rust_type: made.ty.clone(),
            })
        };
        pairs.filter_map(member).collect()
    }

    /// The Rust name of the field that is `wire_name` in JSON.
    pub fn field_name(&self, shape: &Shape, wire_name: &str) -> syn::Ident {
        let member = self
            .members(shape)
            .into_iter()
            .find(|member| member.field.name == wire_name);
        member.expect("lowering checked that the field exists").name
    }

    /// The expression for a constant, such as `BlockTag::Block`.
    pub fn constant(&self, value: &str) -> TokenStream {
        let type_name = ident(&Tag::new(value).type_name);
        let variant = ident(&variant_name(value));
        quote!(#type_name::#variant)
    }
}

/// typify puts its error type in a module, whose items count as the file's own here.
fn by_type_name(items: Vec<syn::Item>) -> BTreeMap<String, Vec<syn::Item>> {
    let mut by_name: BTreeMap<String, Vec<syn::Item>> = BTreeMap::new();
    for item in items {
        let name = match &item {
            syn::Item::Struct(definition) => definition.ident.to_string(),
            syn::Item::Enum(definition) => definition.ident.to_string(),
            syn::Item::Impl(syn::ItemImpl { self_ty, .. }) => quote!(#self_ty).to_string(),
            syn::Item::Mod(syn::ItemMod {
                content: Some((_, inner)),
                ..
            }) => {
                by_name.extend(by_type_name(inner.clone()));
                continue;
            }
            _ => continue,
        };
        by_name.entry(name).or_default().push(item);
    }
    for items in by_name.values_mut() {
        polish::remove_type_docs(&mut items[0]);
    }
    by_name
}
