// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::answer::Sealed;
use crate::generated::events::{Notification, NotificationType};
use crate::json::{Decode, Json, JsonError, Reader, SerdeInput, present};

impl Sealed for Notification {}

impl Decode for NotificationType {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        String::decode(reader).map(Self::from)
    }
}

impl Decode for Notification {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_event = None;
        let mut read_hook_event_name = None;
        let mut read_session_id = None;
        let mut read_transcript_path = None;
        let mut read_cwd = None;
        let mut read_permission_mode = None;
        let mut read_agent_id = None;
        let mut read_agent_type = None;
        let mut read_model = None;
        let mut read_notification_type = None;
        let mut read_message = None;
        let mut read_details = None;
        let keys = &[
            "event",
            "hook_event_name",
            "session_id",
            "transcript_path",
            "cwd",
            "permission_mode",
            "agent_id",
            "agent_type",
            "model",
            "notification_type",
            "message",
            "details",
        ];
        let read = |reader: &mut Reader<'_>, position| match position {
            0 => reader.optional(&mut read_event),
            1 => reader.required(&mut read_hook_event_name),
            2 => reader.required(&mut read_session_id),
            3 => reader.optional(&mut read_transcript_path),
            4 => reader.required(&mut read_cwd),
            5 => reader.optional(&mut read_permission_mode),
            6 => reader.optional(&mut read_agent_id),
            7 => reader.optional(&mut read_agent_type),
            8 => reader.optional(&mut read_model),
            9 => reader.required(&mut read_notification_type),
            10 => reader.required(&mut read_message),
            11 => reader.optional(&mut read_details),
            _ => reader.skip(),
        };
        reader.fields(keys, read)?;
        Ok(Self {
            event: read_event.unwrap_or_default(),
            hook_event_name: present(read_hook_event_name, "hook_event_name")?,
            session_id: present(read_session_id, "session_id")?,
            transcript_path: read_transcript_path.unwrap_or_default(),
            cwd: present(read_cwd, "cwd")?,
            permission_mode: read_permission_mode.unwrap_or_default(),
            agent_id: read_agent_id.unwrap_or_default(),
            agent_type: read_agent_type.unwrap_or_default(),
            model: read_model.unwrap_or_default(),
            notification_type: present(read_notification_type, "notification_type")?,
            message: present(read_message, "message")?,
            details: read_details.unwrap_or_default(),
        })
    }
}

impl TryFrom<Json> for Notification {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

#[doc(hidden)]
impl TryFrom<SerdeInput> for Notification {
    type Error = JsonError;
    fn try_from(input: SerdeInput) -> Result<Self, JsonError> {
        input.decode(&[("hook_event_name", "Notification")])
    }
}
