//! A typed handler method on the service, and a typed call on the client, for each event.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::syntax::{docs, ident};
use crate::{
    model::{Event, Protocol},
    source::Target,
};

pub fn server(protocol: &Protocol) -> TokenStream {
    let methods = protocol.events.iter().map(|event| {
        let name = ident(&event.name);
        let method = format_ident!("on_{}", event.snake_name());
        let summary = format!(" Handles [`{name}`].");
        let description = docs(&event.description);
        let failure = docs(&format!(
            "If the call fails, the answer is `{}`.",
            event.on_failure.name
        ));
        quote! {
            #[doc = #summary]
            #[doc = ""]
            #description
            #[doc = ""]
            #failure
            pub fn #method<F, Fut>(self, handler: F) -> Self
            where
                F: Fn(server::Call<#name, S>) -> Fut + Send + Sync + 'static,
                Fut: Future<Output = server::HandlerResult<#name>> + Send + 'static,
            {
                self.on(handler)
            }
        }
    });
    quote! {

        impl<S: Send + Sync + 'static> Service<S> { #(#methods)* }
    }
}

pub fn client(protocol: &Protocol) -> TokenStream {
    let methods = protocol.events.iter().map(|event| {
        let name = ident(&event.name);
let method = ident(&event.snake_name());
let response = ident(event.response.type_name());
let summary = format!(" Sends [`{name}`] to one hook. See [`Client::send`].");
        quote! {
            #[doc = #summary]
            pub async fn #method(&self, hook: &Hook, request: &#name) -> Result<#response, client::CallError> {
                self.send(hook, request).await
            }
        }
    });
    let results = protocol.events.iter().map(result_accessors);
    quote! {

        impl Client { #(#methods)* }
        #(#results)*
    }
}

/// What hooks can change in this event, and nothing else, as methods of its dispatch result.
fn result_accessors(event: &Event) -> TokenStream {
    let accessors = event.behaviour.changes.iter().filter_map(|change| {
        Some(match change.sets {
            Target::Context => quote! {
                /// The texts that hooks added for the model, in configuration order.
                pub fn context(&self) -> &[String] { &self.changes().context }
            },
            Target::FirstTurn => quote! {
                /// The first-turn marker that the client shows.
                pub fn is_first_turn(&self) -> Option<bool> { self.changes().is_first_turn }
            },
            Target::Prompt => quote! {
                /// The text that is sent, after all replacements. It is `None` if nothing is sent.
                pub fn prompt(&self) -> Option<&str> { self.changes().prompt.as_deref() }
            },
            Target::ToolInput => quote! {
                /// The arguments that replace the tool's own.
                pub fn tool_input(&self) -> Option<&JsonObject> { self.changes().tool_input.as_ref() }
            },
            Target::ToolOutput => quote! {
                /// The text that replaces the tool's result.
                pub fn tool_output(&self) -> Option<&str> { self.changes().tool_output.as_deref() }
            },
            Target::McpToolOutput => return None,
        })
    });
    let name = ident(&event.name);
    let accessors: TokenStream = accessors.collect();
    if accessors.is_empty() {
        accessors
    } else {
        quote!(impl client::Dispatch<#name> { #accessors })
    }
}
