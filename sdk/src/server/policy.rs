//! Decides what is sent, given what happened and the modes that the user chose.

use std::collections::BTreeSet;

use super::{
    Disposition,
    sniff::{Name, Sniffed},
};
use crate::{AnyAnswer, EventName, Json, Outcome, generated::tables::UNIDENTIFIED_FAILURE};

#[derive(Debug, Default)]
pub(super) struct Policy {
    pub(super) handled: BTreeSet<EventName>,
    pub(super) fail_open: BTreeSet<EventName>,
    pub(super) evaluate_only: bool,
}

/// What is known of the request being answered.
#[derive(Debug)]
pub(super) enum Subject {
    Read(EventName, Json),
    Sniffed(EventName, Sniffed),
    UnknownEvent,
    Unidentified,
}

#[derive(Debug, Clone)]
pub(super) struct Reply {
    pub(super) json: Json,
    pub(super) outcome: Outcome,
}

#[derive(Debug)]
pub(super) struct Decision {
    pub(super) disposition: Disposition,
    pub(super) reply: Reply,
    /// What evaluate-only mode kept from being sent.
    pub(super) withheld: Option<Reply>,
}

impl Policy {
    /// `answer` is the handler's. Without one, the call either failed or has no handler.
    pub(super) fn decide(
        &self,
        subject: &Subject,
        answer: Option<AnyAnswer>,
        id: &dyn ToString,
    ) -> Decision {
        let disposition = match (subject, subject.event()) {
            _ if answer.is_some() => Disposition::Answered,
            (Subject::UnknownEvent, _) => Disposition::UnknownEvent,
            (_, Some(event)) if !self.handled.contains(&event) => Disposition::Unhandled,
            (_, Some(event)) if self.refuses(event) => Disposition::FailedClosed,
            (_, None) if self.handled.iter().any(|&event| self.refuses(event)) => {
                Disposition::FailedClosed
            }
            _ => Disposition::FailedOpen,
        };
        let intended = match answer {
            Some(answer) => Some(Reply::from(answer)),
            None => {
                (disposition == Disposition::FailedClosed).then(|| subject.refusal(&id.to_string()))
            }
        };
        match intended {
            Some(reply) if !self.evaluate_only => Decision {
                disposition,
                reply,
                withheld: None,
            },
            None => Decision {
                disposition,
                reply: subject.neutral(),
                withheld: None,
            },
            withheld => Decision {
                disposition: Disposition::Evaluated,
                reply: subject.neutral(),
                withheld,
            },
        }
    }

    fn refuses(&self, event: EventName) -> bool {
        event.info().fails_closed() && !self.fail_open.contains(&event)
    }
}

impl Subject {
    /// For a body that was refused: the event that it names, or else the one in the URL.
    pub(super) fn of_refused(text: &[u8], from_path: Option<EventName>) -> Self {
        let sniffed = Sniffed::from_text(text);
        match (sniffed.name, from_path) {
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
        match self {
            Self::Read(event, body) => AnyAnswer::neutral(*event, body).into(),
            Self::Sniffed(event, sniffed) => {
                AnyAnswer::canned(*event, &event.info().neutral, "", |field| {
                    sniffed.is_true(field)
                })
                .into()
            }
            Self::UnknownEvent | Self::Unidentified => Reply {
                json: Json::from_static("{}"),
                outcome: Outcome::Proceed,
            },
        }
    }

    fn refusal(&self, id: &str) -> Reply {
        match self {
            Self::Read(event, body) => AnyAnswer::failure(*event, body, id).into(),
            Self::Sniffed(event, sniffed) => {
                AnyAnswer::canned(*event, &event.info().on_failure, id, |field| {
                    sniffed.is_true(field)
                })
                .into()
            }
            Self::UnknownEvent | Self::Unidentified => Reply {
                json: UNIDENTIFIED_FAILURE.body(id, |_| false),
                outcome: Outcome::Block,
            },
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
