//! Responses that are valid by construction.

use std::{fmt, marker::PhantomData};

use serde::{Serialize, Serializer};

use crate::{
    Event, EventName, Json, Outcome, Reading,
    generated::protocol::NON_BLANK,
    info::{PlainReply, Target},
    reply::{self, Form},
    validate::{Validator, Violations},
};

/// A valid response to the event `E`.
///
/// Only a request can make one, through methods such as
/// [`PreToolUse::deny`](crate::events::PreToolUse::deny), so it cannot contradict itself or belong
/// to another event.
#[must_use = "an answer does nothing until the handler returns it"]
#[derive(Clone, PartialEq, Eq)]
pub struct Answer<E> {
    name: &'static str,
    body: Json,
    event: PhantomData<fn() -> E>,
}

/// A valid response to an event that is known only at run time.
#[must_use = "an answer does nothing until the handler returns it"]
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AnyAnswer {
    event: EventName,
    name: &'static str,
    body: Json,
}

/// A neutral answer or an answer to a failure, which must be made even if the request is unreadable.
#[derive(Debug)]
pub(crate) struct Canned {
    pub(crate) name: &'static str,
    pub(crate) literals: &'static str,
    /// Pointers, with the boolean request field that each repeats.
    pub(crate) echoes: &'static [(&'static str, &'static str)],
    /// Pointers, with text in which `{id}` stands for the call's id.
    pub(crate) notices: &'static [(&'static str, &'static str)],
}

impl<E: Event> Answer<E> {
    /// The name of the method that made it, such as `deny`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The response body.
    pub fn json(&self) -> &Json {
        &self.body
    }

    /// What the client does with it.
    pub fn outcome(&self) -> Outcome {
        reply::outcome(E::NAME, &self.body)
    }

    pub(crate) fn new(name: &'static str, literals: &'static str) -> Self {
        Self {
            name,
            body: Json::from_static(literals),
            event: PhantomData,
        }
    }

    pub(crate) fn set(self, pointer: &str, value: &Json) -> Self {
        Self {
            body: set(&self.body, pointer, value),
            ..self
        }
    }
}

impl AnyAnswer {
    /// Takes the body of a reply that was made elsewhere, if it is strictly valid for `event`.
    ///
    /// An empty body or plain text becomes the JSON that means the same, where the event takes it
    /// as no opinion or as context. Text that would allow a tool call is refused.
    pub fn from_reply(event: EventName, reply: &[u8]) -> Result<Self, Violations> {
        let rules = &event.info().rules;
        let context = rules
            .changes
            .iter()
            .find(|change| change.sets == Target::Context)
            .zip(rules.lenient.as_ref());
        let body = match (Form::of(reply), context) {
            (Form::Empty, _) if rules.empty == PlainReply::Neutral => Json::from_static("{}"),
            (Form::Text(text), Some((change, leniency))) if rules.text == PlainReply::Context => {
                let named = set(
                    &Json::from_static("{}"),
                    leniency.event_name_at,
                    &event.as_str().into(),
                );
                set(&named, change.at, &text.as_str().into())
            }
            _ => Validator::response(event).check(reply.to_vec())?,
        };
        Ok(Self {
            event,
            name: "relayed",
            body,
        })
    }

    /// For a reply that is not strictly valid, but that the client would obey as a block or a stop:
    /// the same reply, without the fields that the client ignores.
    pub fn salvage_block(event: EventName, reply: &[u8]) -> Option<Self> {
        let outcome =
            Some(Reading::of(event, reply).outcome).filter(|&outcome| outcome >= Outcome::Block)?;
        let (json, violations) = Validator::response(event).inspect(reply.to_vec().into());
        let pruned = json?.without(
            &violations
                .into_iter()
                .map(|violation| violation.pointer)
                .collect(),
        );
        Self::from_reply(event, pruned.as_bytes())
            .ok()
            .filter(|answer| answer.outcome() == outcome)
    }

    /// The answer that changes nothing, to the request with this body.
    pub fn neutral(event: EventName, request: &Json) -> Self {
        event
            .info()
            .neutral
            .complete(event, "", |field| is_true(request, field))
    }

    /// What a service answers when it fails on the request with this body. The reason quotes `id`.
    pub fn failure(event: EventName, request: &Json, id: &str) -> Self {
        event
            .info()
            .on_failure
            .complete(event, id, |field| is_true(request, field))
    }

    /// The event that it answers.
    pub fn event(&self) -> EventName {
        self.event
    }

    /// The name of the method that made it, or `relayed` after [`from_reply`](Self::from_reply).
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The response body.
    pub fn json(&self) -> &Json {
        &self.body
    }

    /// What the client does with it.
    pub fn outcome(&self) -> Outcome {
        reply::outcome(self.event, &self.body)
    }
}

impl Canned {
    pub(crate) fn complete(
        &self,
        event: EventName,
        id: &str,
        request_flag: impl Fn(&str) -> bool,
    ) -> AnyAnswer {
        let echoes = self
            .echoes
            .iter()
            .map(|&(pointer, field)| (pointer, Json::from(request_flag(field))));
        let notices = self
            .notices
            .iter()
            .map(|&(pointer, text)| (pointer, Json::from(&*text.replace("{id}", id))));
        let literals = Json::from_static(self.literals);
        let body = echoes
            .chain(notices)
            .fold(literals, |body, (pointer, value)| {
                set(&body, pointer, &value)
            });
        AnyAnswer {
            event,
            name: self.name,
            body,
        }
    }
}

/// A blank reason would void a block, and a blank replacement would let the original through.
pub(crate) fn unless_blank<'a>(text: &'a str, stand_in: &'a str) -> &'a str {
    if NON_BLANK.is_match(text) {
        text
    } else {
        stand_in
    }
}

fn set(body: &Json, pointer: &str, value: &Json) -> Json {
    body.splice(pointer, value)
        .expect("the generator checked every answer")
}

fn is_true(request: &Json, field: &str) -> bool {
    request.pointer(&format!("/{field}")) == Some(Json::from(true))
}

impl<E: Event> From<Answer<E>> for AnyAnswer {
    fn from(Answer { name, body, .. }: Answer<E>) -> Self {
        Self {
            event: E::NAME,
            name,
            body,
        }
    }
}

impl<E: Event> fmt::Debug for Answer<E> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Answer<{}>({})", E::NAME, self.body)
    }
}

impl<E> Serialize for Answer<E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.body.serialize(serializer)
    }
}

impl Serialize for AnyAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.body.serialize(serializer)
    }
}
