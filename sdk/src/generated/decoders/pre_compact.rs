// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::answer::Sealed;
use crate::generated::events::PreCompact;
use crate::json::{Decode, Json, JsonError, Reader, SerdeInput, present};

impl Sealed for PreCompact {}

impl Decode for PreCompact {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_event = None;
        let mut read_hook_event_name = None;
        let mut read_session_id = None;
        let mut read_transcript_path = None;
        let mut read_cwd = None;
        let mut read_trigger = None;
        let mut read_custom_instructions = None;
        let keys = &[
            "event",
            "hook_event_name",
            "session_id",
            "transcript_path",
            "cwd",
            "trigger",
            "custom_instructions",
        ];
        let read = |reader: &mut Reader<'_>, position| match position {
            0 => reader.optional(&mut read_event),
            1 => reader.required(&mut read_hook_event_name),
            2 => reader.required(&mut read_session_id),
            3 => reader.optional(&mut read_transcript_path),
            4 => reader.required(&mut read_cwd),
            5 => reader.required(&mut read_trigger),
            6 => reader.optional(&mut read_custom_instructions),
            _ => reader.skip(),
        };
        reader.fields(keys, read)?;
        Ok(Self {
            event: read_event.unwrap_or_default(),
            hook_event_name: present(read_hook_event_name, "hook_event_name")?,
            session_id: present(read_session_id, "session_id")?,
            transcript_path: read_transcript_path.unwrap_or_default(),
            cwd: present(read_cwd, "cwd")?,
            trigger: present(read_trigger, "trigger")?,
            custom_instructions: read_custom_instructions.unwrap_or_default(),
        })
    }
}

impl TryFrom<Json> for PreCompact {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

#[doc(hidden)]
impl TryFrom<SerdeInput> for PreCompact {
    type Error = JsonError;
    fn try_from(input: SerdeInput) -> Result<Self, JsonError> {
        input.decode(&[("hook_event_name", "PreCompact")])
    }
}
