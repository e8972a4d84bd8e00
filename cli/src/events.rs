//! Events as arguments.

use std::{ffi::OsStr, str::FromStr};

use clap::{
    Arg, Command,
    builder::{PossibleValue, TypedValueParser},
};
use qwenwork_hooks::EventName;

/// Reads a name as the SDK does, and lists the names for help and completions.
#[derive(Clone)]
pub struct EventParser;

impl TypedValueParser for EventParser {
    type Value = EventName;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<EventName, clap::Error> {
        EventName::from_str.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(
            EventName::ALL
                .iter()
                .map(|event| PossibleValue::new(event.as_str())),
        ))
    }
}

/// The events that the user chose, or else all of them.
pub fn chosen_or_all(chosen: &[EventName]) -> Vec<EventName> {
    EventName::ALL
        .iter()
        .copied()
        .filter(|event| chosen.is_empty() || chosen.contains(event))
        .collect()
}
