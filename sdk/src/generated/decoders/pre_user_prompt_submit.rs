// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::answer::Sealed;
use crate::generated::events::PreUserPromptSubmit;
use crate::json::{Decode, Json, JsonError, Reader, SerdeInput, present};

impl Sealed for PreUserPromptSubmit {}

impl Decode for PreUserPromptSubmit {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_hook_event_name = None;
        let mut read_request_id = None;
        let mut read_user_id = None;
        let mut read_app_version = None;
        let mut read_session_id = None;
        let mut read_turn_id = None;
        let mut read_is_first_turn = None;
        let mut read_prompt = None;
        let keys = &[
            "hook_event_name",
            "request_id",
            "user_id",
            "app_version",
            "session_id",
            "turn_id",
            "isFirstTurn",
            "prompt",
        ];
        let read = |reader: &mut Reader<'_>, position| match position {
            0 => reader.required(&mut read_hook_event_name),
            1 => reader.required(&mut read_request_id),
            2 => reader.required(&mut read_user_id),
            3 => reader.optional(&mut read_app_version),
            4 => reader.required(&mut read_session_id),
            5 => reader.optional(&mut read_turn_id),
            6 => reader.required(&mut read_is_first_turn),
            7 => reader.required(&mut read_prompt),
            _ => reader.skip(),
        };
        reader.fields(keys, read)?;
        Ok(Self {
            hook_event_name: present(read_hook_event_name, "hook_event_name")?,
            request_id: present(read_request_id, "request_id")?,
            user_id: present(read_user_id, "user_id")?,
            app_version: read_app_version.unwrap_or_default(),
            session_id: present(read_session_id, "session_id")?,
            turn_id: read_turn_id.unwrap_or_default(),
            is_first_turn: present(read_is_first_turn, "isFirstTurn")?,
            prompt: present(read_prompt, "prompt")?,
        })
    }
}

impl TryFrom<Json> for PreUserPromptSubmit {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

#[doc(hidden)]
impl TryFrom<SerdeInput> for PreUserPromptSubmit {
    type Error = JsonError;
    fn try_from(input: SerdeInput) -> Result<Self, JsonError> {
        input.decode(&[("hook_event_name", "PreUserPromptSubmit")])
    }
}
