//! The flaws that the client overlooks in a reply to an engine event, and those that it does not.

use crate::{
    json::Json,
    protocol::{EventName, Leniency},
    validate::{Fault, Violation},
};

impl Leniency {
    pub(super) fn ignores(&self, violation: &Violation, json: &Json) -> bool {
        let value = || json.find(&violation.pointer);
        match violation.fault {
            Fault::UnknownField | Fault::Length | Fault::MissingPartner => true,
            // A boolean is unlisted where the event has no use for it, and then has no effect.
            Fault::UnlistedValue => {
                violation.pointer == self.loose_field
                    || value().is_some_and(|value| value.decode::<bool>().is_ok())
            }
            // A null counts as absent. `refusal` catches the one field that may not be.
            Fault::WrongType => value().is_some_and(|value| value.is_null()),
            _ => false,
        }
    }

    /// What voids a reply even on an event that has no such field.
    pub(super) fn refusal(&self, event: EventName, json: &Json) -> Option<String> {
        let text_at = |pointer| json.find(pointer).map(|value| value.to_plain_text());
        if let Some(value) =
            text_at(self.loose_field).filter(|value| self.refused_values.contains(&value.as_str()))
        {
            return Some(format!(
                "{}: the client refuses {value:?} here",
                self.loose_field
            ));
        }
        let (envelope, _) = self.event_name_at.rsplit_once('/')?;
        let has_envelope = json.find(envelope).is_some_and(|value| !value.is_null());
        let is_misnamed =
            has_envelope && text_at(self.event_name_at).as_deref() != Some(event.as_str());
        is_misnamed.then(|| format!("{}: expected \"{event}\"", self.event_name_at))
    }
}
