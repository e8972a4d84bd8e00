//! Decides what is sent, given what happened and the modes that the user chose.

use std::collections::BTreeSet;

use crate::{
    answer::AnyAnswer,
    generated::tables::UNIDENTIFIED_FAILURE,
    json::Json,
    protocol::{EventName, Outcome},
    reply,
    server::{
        intake::{Name, Sniffed},
        types::Disposition,
    },
};

#[derive(Debug, Default)]
pub(crate) struct Modes {
    /// The events that have a handler. The others are never refused.
    pub(crate) handled: BTreeSet<EventName>,
    pub(crate) fail_open: BTreeSet<EventName>,
    pub(crate) evaluate_only: bool,
}

/// What is known of the request being answered.
#[derive(Debug)]
pub(crate) enum Subject {
    /// It was decoded.
    Read(EventName, Json),
    /// It was refused, but its start or its URL names its event.
    Sniffed(EventName, Sniffed),
    /// It names an event that the spec does not have.
    UnknownEvent,
    Unidentified,
}

#[derive(Debug, Clone)]
pub(crate) struct Reply {
    pub(crate) json: Json,
    pub(crate) outcome: Outcome,
}

#[derive(Debug)]
pub(crate) struct Decision {
    pub(crate) disposition: Disposition,
    pub(crate) reply: Reply,
    /// What evaluate-only mode kept from being sent.
    pub(crate) withheld: Option<Reply>,
}

impl Modes {
    /// `answer` is the handler's. Without one, the call either failed or has no handler.
    pub(crate) fn decide(
        &self,
        subject: &Subject,
        answer: Option<Reply>,
        id: &dyn ToString,
    ) -> Decision {
        let (disposition, intended) = match answer {
            Some(answer) => (Disposition::Answered, answer),
            None => match self.disposition_without_answer(subject) {
                Disposition::FailedClosed => {
                    (Disposition::FailedClosed, subject.refusal(&id.to_string()))
                }
                disposition => {
                    return Decision {
                        disposition,
                        reply: subject.neutral(),
                        withheld: None,
                    };
                }
            },
        };
        if self.evaluate_only {
            return Decision {
                disposition: Disposition::Evaluated,
                reply: subject.neutral(),
                withheld: Some(intended),
            };
        }
        Decision {
            disposition,
            reply: intended,
            withheld: None,
        }
    }

    fn disposition_without_answer(&self, subject: &Subject) -> Disposition {
        let refuses = match subject {
            Subject::UnknownEvent => return Disposition::UnknownEvent,
            Subject::Read(event, _) | Subject::Sniffed(event, _)
                if !self.handled.contains(event) =>
            {
                return Disposition::Unhandled;
            }
            Subject::Read(event, _) | Subject::Sniffed(event, _) => self.refuses(*event),
            // It could be any of them.
            Subject::Unidentified => self.handled.iter().any(|&event| self.refuses(event)),
        };
        if refuses {
            Disposition::FailedClosed
        } else {
            Disposition::FailedOpen
        }
    }

    fn refuses(&self, event: EventName) -> bool {
        event.info().fails_closed() && !self.fail_open.contains(&event)
    }
}

impl Subject {
    /// For a body that was refused: the event that it names, or else the one in the URL.
    pub(crate) fn of_refused(sniffed: Sniffed, path_event: Option<EventName>) -> Self {
        match (sniffed.name, path_event) {
            (Name::Known(event), _) | (_, Some(event)) => Self::Sniffed(event, sniffed),
            (Name::Unknown, None) => Self::UnknownEvent,
            (Name::Absent | Name::Conflicting, None) => Self::Unidentified,
        }
    }

    pub(super) fn event(&self) -> Option<EventName> {
        match self {
            Self::Read(event, _) | Self::Sniffed(event, _) => Some(*event),
            Self::UnknownEvent | Self::Unidentified => None,
        }
    }

    fn neutral(&self) -> Reply {
        match self.event() {
            Some(event) => AnyAnswer::canned(event, &event.info().neutral, "", |field| {
                self.is_true(field)
            })
            .into(),
            None => Reply {
                json: Json::from_static("{}"),
                outcome: Outcome::Proceed,
            },
        }
    }

    fn refusal(&self, id: &str) -> Reply {
        match self.event() {
            Some(event) => AnyAnswer::canned(event, &event.info().on_failure, id, |field| {
                self.is_true(field)
            })
            .into(),
            None => Reply {
                json: UNIDENTIFIED_FAILURE.body(id, |_| false),
                outcome: Outcome::Block,
            },
        }
    }

    /// The value of one of the request's boolean fields, as far as it is known.
    fn is_true(&self, field: &str) -> bool {
        match self {
            Self::Read(_, body) => body.find(&format!("/{field}")) == Some(Json::from(true)),
            Self::Sniffed(_, sniffed) => sniffed.is_true(field),
            Self::UnknownEvent | Self::Unidentified => false,
        }
    }
}

impl Reply {
    /// For the log, its outcome is the strongest that the same words have on any known event.
    pub(super) fn to_unknown_event(json: Json) -> Self {
        let outcomes = EventName::ALL
            .iter()
            .map(|&event| reply::outcome(event, &json));
        Self {
            outcome: outcomes.max().unwrap_or_default(),
            json,
        }
    }
}

impl From<AnyAnswer> for Reply {
    fn from(answer: AnyAnswer) -> Self {
        Self {
            outcome: answer.outcome(),
            json: answer.json().clone(),
        }
    }
}
