//! The type [`Answer`].

use std::{fmt, marker::PhantomData};

use serde::{Serialize, Serializer};

use super::event::Event;
use crate::{
    json::Json,
    protocol::{NON_BLANK, Outcome, canned::set},
    reply::{self, Rewrite},
};

/// A valid response to the event `E`.
///
/// Only a request can make one, through methods such as
/// [`PreToolUse::deny`](crate::events::PreToolUse::deny), so it cannot contradict itself or belong
/// to another event.
#[must_use = "an answer does nothing until the handler returns it"]
#[derive(Clone, PartialEq, Eq)]
pub struct Answer<E> {
    pub(super) name: &'static str,
    pub(super) body: Json,
    /// These two are kept up to date as the body grows, since reading them out of a large one is slow.
    pub(super) outcome: Outcome,
    pub(super) rewrite: Option<Rewrite>,
    pub(super) rule: Option<String>,
    event: PhantomData<fn() -> E>,
}

impl<E: Event> Answer<E> {
    /// The name of the method that made it, such as `deny`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Names the rule that made this answer, for the log, the metrics and the journal.
    ///
    /// The name stays out of the reply's body. A service adds the call's ref to the reason of such a
    /// refusal, so that its user has something to quote. Use a fixed name of up to 128 bytes, with
    /// nothing of the request in it.
    ///
    /// ```
    /// # use qwenwork_hooks::{Event, events::PreToolUse};
    /// # let call = PreToolUse::sample();
    /// let answer = call.deny("No recursive deletes.").by_rule("recursive-delete");
    /// assert_eq!(answer.rule_name(), Some("recursive-delete"));
    /// ```
    pub fn by_rule(mut self, name: impl AsRef<str>) -> Self {
        self.rule = reply::label(name.as_ref());
        self
    }

    /// The name given to [`by_rule`](Self::by_rule).
    pub fn rule_name(&self) -> Option<&str> {
        self.rule.as_deref()
    }

    /// The response body.
    pub fn json(&self) -> &Json {
        &self.body
    }

    /// What the client does with it.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// `literals` is the JSON that never varies, and `values` go into it, each at its pointer.
    pub(crate) fn new(
        name: &'static str,
        literals: &'static str,
        values: &[(&str, &Json)],
    ) -> Self {
        let body = Json::from_static(literals);
        let answer = Self {
            name,
            outcome: reply::outcome(E::NAME, &body),
            rewrite: Rewrite::of(E::NAME, &body),
            body,
            rule: None,
            event: PhantomData,
        };
        answer.with_values(values)
    }

    pub(crate) fn with_values(mut self, values: &[(&str, &Json)]) -> Self {
        for (pointer, value) in values {
            self.body = set(&self.body, pointer, value);
            self.rewrite = self.rewrite.or(Rewrite::at(E::NAME, pointer));
            let verdicts = E::NAME.info().rules.verdicts;
            if verdicts.iter().any(|verdict| verdict.at == *pointer) {
                self.outcome = reply::outcome(E::NAME, &self.body);
            }
        }
        self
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
