//! A typed handler method on the service, and a typed call on the client, for each event.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::print::{docs, ident};
use crate::model::Protocol;

pub fn server(protocol: &Protocol) -> TokenStream {
    let methods = protocol.events.iter().map(|event| {
        let (name, method) = (ident(&event.name), format_ident!("on_{}", event.snake_name()));
        let (summary, description) = (format!(" Handles [`{name}`]."), docs(&event.description));
        let failure = docs(&format!("If the call fails, the answer is `{}`.", event.on_failure.name));
        quote! {
            #[doc = #summary]
            #[doc = ""]
            #description
            #[doc = ""]
            #failure
            pub fn #method<F, Fut>(self, handler: F) -> Self
            where
                F: Fn(Call<#name, S>) -> Fut + Send + Sync + 'static,
                Fut: Future<Output = HandlerResult<#name>> + Send + 'static,
            {
                self.on(handler)
            }
        }
    });
    quote! {
        use super::events::*;
        use crate::server::{Call, HandlerResult, Service};

        impl<S: Send + Sync + 'static> Service<S> { #(#methods)* }
    }
}

pub fn client(protocol: &Protocol) -> TokenStream {
    let methods = protocol.events.iter().map(|event| {
        let (name, method, response) =
            (ident(&event.name), ident(&event.snake_name()), ident(event.response.type_name()));
        let summary = format!(" Sends [`{name}`] to one hook. See [`Client::send`].");
        quote! {
            #[doc = #summary]
            pub async fn #method(&self, hook: &Hook, request: &#name) -> Result<#response, client::CallError> {
                self.send(hook, request).await
            }
        }
    });
    quote! {
        use super::{config::Hook, events::*};
        use crate::client::{self, Client};

        impl Client { #(#methods)* }
    }
}
