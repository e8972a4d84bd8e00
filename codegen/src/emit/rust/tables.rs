//! The tables that the runtime reads: each event's row, its shapes and its canned answers.

use heck::ToUpperCamelCase;
use proc_macro2::TokenStream;
use quote::quote;

use super::{
    Module,
    shapes::Shapes,
    syntax::{ident, json, number, option, pairs, variant},
};
use crate::{
    model::{Behaviour, CannedAnswer, Event, Notice, Protocol},
    source::{Change, Leniency, Verdict},
};

pub fn modules(protocol: &Protocol) -> Vec<Module> {
    let shapes = Shapes::new(protocol);
    let mut modules = vec![
        ("tables/mod".to_owned(), shared_module(protocol, &shapes)),
        ("tables/patterns".to_owned(), shapes.pattern_definitions()),
    ];
    for event in &protocol.events {
        modules.push((
            format!("tables/{}", event.snake_name()),
            event_module(event, &shapes),
        ));
    }
    modules
}

fn shared_module(protocol: &Protocol, shapes: &Shapes<'_>) -> TokenStream {
    let names = protocol.events.iter().map(|event| ident(&event.name));
    let modules: Vec<_> = protocol
        .events
        .iter()
        .map(|event| ident(&event.snake_name()))
        .collect();
    let unidentified_failure = canned_answer(&protocol.unidentified_failure_answer());
    let ref_suffix = notice(&protocol.ref_suffix);
    let config_hints = pairs(&protocol.config_hints);
    let config = shapes.expression(&protocol.config);
    quote! {
        #(mod #modules;)*
        pub(crate) mod patterns;

        impl EventName {
            /// What the spec says about this event.
            pub fn info(self) -> &'static EventInfo {
                match self { #(Self::#names => &#modules::INFO),* }
            }
        }


        pub(crate) static UNIDENTIFIED_FAILURE: CannedAnswer = #unidentified_failure;
        #[cfg(feature = "server")]
        pub(crate) static REF_SUFFIX: LocalText = #ref_suffix;
        pub(crate) static CONFIG_HINTS: &[(&str, &str)] = #config_hints;
        pub(crate) static CONFIG: Shape = #config;
    }
}

fn event_module(event: &Event, shapes: &Shapes<'_>) -> TokenStream {
    let info = info(event);
    let request = shapes.expression(&event.request);
    let strict_request = shapes.expression(&event.strict_request);
    let response = shapes.expression(&event.response);
    quote! {
        pub(super) static INFO: EventInfo = #info;
        static REQUEST: Shape = #request;
        static STRICT_REQUEST: Shape = #strict_request;
        static RESPONSE: Shape = #response;
    }
}

fn info(event: &Event) -> TokenStream {
    let Event {
        name,
        description,
        consequences,
        behaviour,
        ..
    } = event;
    let slug = event.slug();
    let family = ident(&behaviour.family.to_upper_camel_case());
    let default_timeout = number(behaviour.default_timeout);
    let suggested_timeout = number(behaviour.suggested_timeout);
    let matcher = option(behaviour.matcher.as_ref());
    let matched_field = behaviour
        .matcher
        .as_ref()
        .and_then(|field| event.request.field(field));
    let matcher_values = matched_field
        .map(|field| field.shape.listed_values())
        .unwrap_or_default();
    let loop_guard = option(behaviour.loop_guard.as_ref());
    let if_it_proceeds = &consequences.proceed;
    let if_blocked = option(consequences.block.as_ref());
    let sample = json(&event.example);
    let answer_names = event.answers.iter().map(|answer| &answer.name);
    let answer_examples = event
        .answers
        .iter()
        .map(|answer| json(&event.example_of(answer)));
    let rules = rules(behaviour);
    let neutral = canned_answer(&event.neutral_answer());
    let on_failure = canned_answer(&event.failure_answer());
    let hints = pairs(&event.hints);
    quote! {
        EventInfo {
            name: #name,
            slug: #slug,
            description: #description,
            family: Family::#family,
            default_timeout: Duration::from_secs(#default_timeout),
            suggested_timeout: Duration::from_secs(#suggested_timeout),
            matcher: #matcher,
            matcher_values: &[#(#matcher_values),*],
            loop_guard: #loop_guard,
            if_it_proceeds: #if_it_proceeds,
            if_blocked: #if_blocked,
            sample: #sample,
            answers: &[#((#answer_names, #answer_examples)),*],
            rules: #rules,
            neutral: #neutral,
            on_failure: #on_failure,
            hints: #hints,
            request: &REQUEST,
            strict_request: &STRICT_REQUEST,
            response: &RESPONSE,
        }
    }
}

fn canned_answer(answer: &CannedAnswer) -> TokenStream {
    let name = &answer.name;
    let literals = json(&answer.literal_body());
    let echoes = pairs(&answer.echoes);
    let notice_pointers = answer.notices.keys();
    let notices = answer.notices.values().map(notice);
    quote! {
        CannedAnswer {
            name: #name,
            literals: #literals,
            echoes: #echoes,
            notices: &[#((#notice_pointers, #notices)),*],
        }
    }
}

fn notice(Notice { en, zh }: &Notice) -> TokenStream {
    quote!(LocalText { english: #en, chinese: #zh })
}

fn rules(behaviour: &Behaviour) -> TokenStream {
    let replies = &behaviour.replies;
    let ordering = variant(behaviour.ordering);
    let matcher_syntax = variant(behaviour.matcher_syntax);
    let empty = variant(replies.empty);
    let text = variant(replies.text);
    let invalid = variant(replies.invalid);
    let lenient = option(replies.lenient.as_ref().map(leniency));
    let verdicts = behaviour.verdicts.iter().map(verdict);
    let changes = behaviour.changes.iter().map(change);
    quote! {
        Rules {
            ordering: Ordering::#ordering,
            matcher_syntax: MatcherSyntax::#matcher_syntax,
            empty: PlainReply::#empty,
            text: PlainReply::#text,
            invalid: InvalidReply::#invalid,
            lenient: #lenient,
            verdicts: &[#(#verdicts),*],
            changes: &[#(#changes),*],
        }
    }
}

fn leniency(
    Leniency {
        loose_field,
        refused_values,
        event_name_at,
    }: &Leniency,
) -> TokenStream {
    quote! {
        Leniency {
            loose_field: #loose_field,
            refused_values: &[#(#refused_values),*],
            event_name_at: #event_name_at,
        }
    }
}

fn verdict(
    Verdict {
        at,
        is,
        outcome,
        reason,
    }: &Verdict,
) -> TokenStream {
    // The runtime compares text, so `false` becomes "false".
    let is = is.as_str().map_or_else(|| is.to_string(), str::to_owned);
    let outcome = variant(outcome);
    quote!(Verdict { at: #at, is: #is, outcome: Outcome::#outcome, reason: #reason })
}

fn change(Change { at, sets, initial }: &Change) -> TokenStream {
    let target = variant(sets);
    let initial = option(initial.as_ref());
    quote!(Change { at: #at, sets: Target::#target, initial: #initial })
}
