//! The event table: each event's row, and the enums that list all events.

use anyhow::Result;
use heck::ToUpperCamelCase;
use proc_macro2::TokenStream;
use quote::quote;

use super::{
    answers::canned,
    print::{docs, ident, json, number, option, variant},
    shapes::{Patterns, hints},
    typify,
};
use crate::{
    model::{Behaviour, Event, Protocol},
    shape::Kind,
    source::{Change, Leniency, Verdict},
};

pub fn row(event: &Event, patterns: &Patterns<'_>) -> TokenStream {
    let Event {
        name,
        description,
        consequences,
        behaviour,
        ..
    } = event;
    let Behaviour {
        matcher,
        loop_guard,
        ..
    } = behaviour;
    let (type_name, response_type, slug) =
        (ident(name), ident(event.response.type_name()), event.slug());
    let family = ident(&behaviour.family.to_upper_camel_case());
    let (default_timeout, suggested_timeout) = (
        number(behaviour.default_timeout),
        number(behaviour.suggested_timeout),
    );
    let matched = matcher
        .as_ref()
        .and_then(|field| event.request.field(field));
    let matcher_values = matched
        .map(|field| field.shape.listed_values())
        .unwrap_or_default();
    let (matcher, loop_guard) = (option(matcher.as_ref()), option(loop_guard.as_ref()));
    let (proceeds, blocked) = (&consequences.proceed, option(consequences.block.as_ref()));
    let (rules, hints, sample) = (rules(behaviour), hints(&event.hints), json(&event.example));
    let (neutral, on_failure) = (
        canned(&event.neutral, ""),
        canned(&event.on_failure, &event.failure_notice),
    );
    let examples = event.answers.iter().map(|answer| {
        let (name, example) = (&answer.name, json(&event.example_of(answer)));
        quote!((#name, #example))
    });
    let [request, strict, response] =
        [&event.request, &event.strict_request, &event.response].map(|shape| patterns.shape(shape));
    quote! {
        impl Event for #type_name {
            const NAME: EventName = EventName::#type_name;
            type Response = #response_type;
        }

        pub(crate) static INFO: EventInfo = EventInfo {
            name: #name,
            slug: #slug,
            description: #description,
            family: Family::#family,
            default_timeout: Duration::from_secs(#default_timeout),
            suggested_timeout: Duration::from_secs(#suggested_timeout),
            matcher: #matcher,
            matcher_values: &[#(#matcher_values),*],
            loop_guard: #loop_guard,
            if_it_proceeds: #proceeds,
            if_blocked: #blocked,
            sample: #sample,
            answers: &[#(#examples),*],
            rules: #rules,
            neutral: #neutral,
            on_failure: #on_failure,
            hints: #hints,
            request: &REQUEST,
            strict_request: &STRICT_REQUEST,
            response: &RESPONSE,
        };

        static REQUEST: Shape = #request;
        static STRICT_REQUEST: Shape = #strict;
        static RESPONSE: Shape = #response;
    }
}

fn rules(behaviour: &Behaviour) -> TokenStream {
    let replies = &behaviour.replies;
    let (ordering, syntax) = (
        variant(behaviour.ordering),
        variant(behaviour.matcher_syntax),
    );
    let (empty, text, invalid) = (
        variant(replies.empty),
        variant(replies.text),
        variant(replies.invalid),
    );
    let lenient = option(replies.lenient.as_ref().map(|Leniency { loose_field, refused_values, event_name_at }| {
        quote!(Leniency { loose_field: #loose_field, refused_values: &[#(#refused_values),*], event_name_at: #event_name_at })
    }));
    let verdicts = behaviour.verdicts.iter().map(
        |Verdict {
             at,
             is,
             outcome,
             reason,
         }| {
            let (is, outcome) = (
                is.as_str().map_or_else(|| is.to_string(), str::to_owned),
                variant(outcome),
            );
            quote!(Verdict { at: #at, is: #is, outcome: Outcome::#outcome, reason: #reason })
        },
    );
    let changes = behaviour
        .changes
        .iter()
        .map(|Change { at, sets, initial }| {
            let (target, initial) = (
                variant(sets),
                initial
                    .as_ref()
                    .map_or(quote!(None), |at| quote!(Some(#at))),
            );
            quote!(Change { at: #at, sets: Target::#target, initial: #initial })
        });
    quote! {
        Rules {
            ordering: Ordering::#ordering,
            matcher_syntax: MatcherSyntax::#syntax,
            empty: PlainReply::#empty,
            text: PlainReply::#text,
            invalid: InvalidReply::#invalid,
            lenient: #lenient,
            verdicts: &[#(#verdicts),*],
            changes: &[#(#changes),*],
        }
    }
}

/// A match arm that visits the fields which identify a request in logs: the strings named `*_id`.
fn id_visits(event: &Event) -> Result<TokenStream> {
    let mut visits = TokenStream::new();
    let mut made = typify::fields(&event.request, false)?;
    for field in event
        .request
        .fields()
        .iter()
        .filter(|field| field.name.ends_with("_id"))
    {
        let is_text =
            matches!(field.shape.kind, Kind::String { .. }) && field.shape.format.is_none();
        let (key, Some(name)) = (
            &field.name,
            made.remove(&field.name)
                .and_then(|made| made.ident)
                .filter(|_| is_text),
        ) else {
            continue;
        };
        visits.extend(match field.required {
            true => quote!(visit(#key, &request.#name);),
            false => quote!(request.#name.iter().for_each(|id| visit(#key, id));),
        });
    }
    let name = ident(&event.name);
    Ok(quote!(Self::#name(request) => { #visits }))
}

pub fn enums(protocol: &Protocol) -> Result<TokenStream> {
    let id_visits: Vec<_> = protocol
        .events
        .iter()
        .map(id_visits)
        .collect::<Result<_>>()?;
    let texts: Vec<_> = protocol.events.iter().map(|event| &event.name).collect();
    let names: Vec<_> = texts.iter().map(|name| ident(name)).collect();
    let modules = protocol
        .events
        .iter()
        .map(|event| ident(&event.snake_name()));
    let event_docs: Vec<_> = protocol
        .events
        .iter()
        .map(|event| docs(&event.description))
        .collect();
    let families = protocol.families.iter().map(|(name, description)| {
        let (docs, variant) = (docs(description), ident(&name.to_upper_camel_case()));
        quote!(#docs #[serde(rename = #name)] #variant)
    });
    Ok(quote! {
        use super::events::*;
        use crate::runtime::*;

        /// A group of events that the client treats alike.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
        #[non_exhaustive]
        pub enum Family { #(#families),* }

        /// The name of an event.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum EventName { #(#event_docs #names),* }

        impl EventName {
            /// Every event.
            pub const ALL: &[Self] = &[#(Self::#names),*];

            /// What the spec says about this event.
            pub fn info(self) -> &'static EventInfo {
                match self { #(Self::#names => &super::events::#modules::INFO),* }
            }

            pub(crate) fn find(name: &str) -> Option<Self> {
                match name { #(#texts => Some(Self::#names),)* _ => None }
            }
        }

        /// A request of any event.
        #[derive(Debug, Clone, PartialEq, Serialize)]
        #[serde(untagged)]
        #[non_exhaustive]
        pub enum AnyRequest { #(#event_docs #names(#names)),* }

        impl AnyRequest {
            /// Which event this is.
            pub fn event(&self) -> EventName {
                match self { #(Self::#names(_) => EventName::#names),* }
            }

            #[cfg(feature = "server")]
            pub(crate) fn for_each_id(&self, mut visit: impl FnMut(&'static str, &str)) {
                match self { #(#id_visits)* }
            }

            pub(crate) fn decode_as(event: EventName, reader: &mut Reader<'_>) -> Result<Self, JsonError> {
                match event { #(EventName::#names => Decode::decode(reader).map(Self::#names)),* }
            }
        }

        #(
            impl Sealed for #names {
                fn from_any(request: AnyRequest) -> Option<Self> {
                    match request { AnyRequest::#names(request) => Some(request), _ => None }
                }
            }
        )*
    })
}
