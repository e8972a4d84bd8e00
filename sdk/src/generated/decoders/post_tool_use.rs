// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::answer::Sealed;
use crate::generated::events::PostToolUse;
use crate::json::{Decode, Json, JsonError, Reader, SerdeInput, present};

impl Sealed for PostToolUse {}

impl Decode for PostToolUse {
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
        let mut read_tool_use_id = None;
        let mut read_tool_name = None;
        let mut read_tool_input = None;
        let mut read_mcp_context = None;
        let mut read_original_request_name = None;
        let mut read_tool_response = None;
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
            "tool_use_id",
            "tool_name",
            "tool_input",
            "mcp_context",
            "original_request_name",
            "tool_response",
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
            9 => reader.optional(&mut read_tool_use_id),
            10 => reader.required(&mut read_tool_name),
            11 => reader.required(&mut read_tool_input),
            12 => reader.optional(&mut read_mcp_context),
            13 => reader.optional(&mut read_original_request_name),
            14 => reader.required(&mut read_tool_response),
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
            tool_use_id: read_tool_use_id.unwrap_or_default(),
            tool_name: present(read_tool_name, "tool_name")?,
            tool_input: present(read_tool_input, "tool_input")?,
            mcp_context: read_mcp_context.unwrap_or_default(),
            original_request_name: read_original_request_name.unwrap_or_default(),
            tool_response: present(read_tool_response, "tool_response")?,
        })
    }
}

impl TryFrom<Json> for PostToolUse {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

#[doc(hidden)]
impl TryFrom<SerdeInput> for PostToolUse {
    type Error = JsonError;
    fn try_from(input: SerdeInput) -> Result<Self, JsonError> {
        input.decode(&[("hook_event_name", "PostToolUse")])
    }
}
