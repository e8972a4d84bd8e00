//! An enum that keeps a value which it does not list. typify has no such type.

use proc_macro2::TokenStream;
use quote::quote;

use crate::{
    emit::rust::syntax::ident,
    model::{Shape, variant_name},
};

pub fn definition(shape: &Shape) -> TokenStream {
    let name = ident(shape.type_name());
    let values = shape.listed_values();
    let variants: Vec<_> = values
        .iter()
        .map(|value| ident(&variant_name(value)))
        .collect();
    quote! {
        #[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(from = "String", into = "String")]
        #[non_exhaustive]
        pub enum #name {
            #(#variants,)*
            /// A value that this version of the spec does not list.
            Unlisted(String),
        }

        impl #name {
            /// The value on the wire.
            pub fn as_str(&self) -> &str {
                match self {
                    #(Self::#variants => #values,)*
                    Self::Unlisted(value) => value,
                }
            }
        }

        impl From<String> for #name {
            fn from(value: String) -> Self {
                match value.as_str() {
                    #(#values => Self::#variants,)*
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
    }
}
