// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::generated::config::{Hook, HookGroup};
use crate::generated::events::{AdditionSource, CompactTrigger, McpContext, SnapshotFile};
use crate::generated::events::tags::{
    AllowTag, Base64Tag, BlockTag, ConnectorAddedTag, DenyTag, ExpertSuiteAddedTag,
    HttpTag, NotificationTag, PostCompactTag, PostToolUseTag, PreCompactTag,
    PreToolUseTag, PreUserPromptSubmitTag, SessionStartTag, SkillAddedTag, StopTag,
    UserPromptSubmitTag,
};
use crate::json::{Decode, Json, JsonError, Reader, SerdeInput, present};

mod connector_added;
mod expert_suite_added;
mod notification;
mod post_compact;
mod post_tool_use;
mod pre_compact;
mod pre_tool_use;
mod pre_user_prompt_submit;
mod session_start;
mod skill_added;
mod stop;
mod user_prompt_submit;

impl Decode for AdditionSource {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        String::decode(reader).map(Self::from)
    }
}

impl Decode for SnapshotFile {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_path = None;
        let mut read_encoding = None;
        let mut read_content = None;
        let keys = &["path", "encoding", "content"];
        let read = |reader: &mut Reader<'_>, position| match position {
            0 => reader.required(&mut read_path),
            1 => reader.required(&mut read_encoding),
            2 => reader.required(&mut read_content),
            _ => reader.skip(),
        };
        reader.fields(keys, read)?;
        Ok(Self {
            path: present(read_path, "path")?,
            encoding: present(read_encoding, "encoding")?,
            content: present(read_content, "content")?,
        })
    }
}

impl TryFrom<Json> for SnapshotFile {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

#[doc(hidden)]
impl TryFrom<SerdeInput> for SnapshotFile {
    type Error = JsonError;
    fn try_from(input: SerdeInput) -> Result<Self, JsonError> {
        input.decode(&[("encoding", "base64")])
    }
}

impl Decode for CompactTrigger {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        String::decode(reader).map(Self::from)
    }
}

impl Decode for McpContext {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_server_name = None;
        let mut read_tool_name = None;
        let mut read_url = None;
        let mut read_command = None;
        let mut read_args = None;
        let mut read_cwd = None;
        let mut read_tcp = None;
        let keys = &["server_name", "tool_name", "url", "command", "args", "cwd", "tcp"];
        let read = |reader: &mut Reader<'_>, position| match position {
            0 => reader.required(&mut read_server_name),
            1 => reader.required(&mut read_tool_name),
            2 => reader.optional(&mut read_url),
            3 => reader.optional(&mut read_command),
            4 => reader.optional(&mut read_args),
            5 => reader.optional(&mut read_cwd),
            6 => reader.optional(&mut read_tcp),
            _ => reader.skip(),
        };
        reader.fields(keys, read)?;
        Ok(Self {
            server_name: present(read_server_name, "server_name")?,
            tool_name: present(read_tool_name, "tool_name")?,
            url: read_url.unwrap_or_default(),
            command: read_command.unwrap_or_default(),
            args: read_args.unwrap_or_default(),
            cwd: read_cwd.unwrap_or_default(),
            tcp: read_tcp.unwrap_or_default(),
        })
    }
}

impl TryFrom<Json> for McpContext {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

#[doc(hidden)]
impl TryFrom<SerdeInput> for McpContext {
    type Error = JsonError;
    fn try_from(input: SerdeInput) -> Result<Self, JsonError> {
        input.decode(&[])
    }
}

impl Decode for Hook {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_type_ = None;
        let mut read_url = None;
        let mut read_timeout = None;
        let mut read_headers = None;
        let keys = &["type", "url", "timeout", "headers"];
        let read = |reader: &mut Reader<'_>, position| match position {
            0 => reader.required(&mut read_type_),
            1 => reader.required(&mut read_url),
            2 => reader.optional(&mut read_timeout),
            3 => reader.optional(&mut read_headers),
            _ => reader.skip(),
        };
        reader.fields(keys, read)?;
        Ok(Self {
            type_: present(read_type_, "type")?,
            url: present(read_url, "url")?,
            timeout: read_timeout.unwrap_or_default(),
            headers: read_headers.unwrap_or_default(),
        })
    }
}

impl TryFrom<Json> for Hook {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

#[doc(hidden)]
impl TryFrom<SerdeInput> for Hook {
    type Error = JsonError;
    fn try_from(input: SerdeInput) -> Result<Self, JsonError> {
        input.decode(&[("type", "http")])
    }
}

impl Decode for HookGroup {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_matcher = None;
        let mut read_hooks = None;
        let keys = &["matcher", "hooks"];
        let read = |reader: &mut Reader<'_>, position| match position {
            0 => reader.optional(&mut read_matcher),
            1 => reader.required(&mut read_hooks),
            _ => reader.skip(),
        };
        reader.fields(keys, read)?;
        Ok(Self {
            matcher: read_matcher.unwrap_or_default(),
            hooks: present(read_hooks, "hooks")?,
        })
    }
}

impl TryFrom<Json> for HookGroup {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

#[doc(hidden)]
impl TryFrom<SerdeInput> for HookGroup {
    type Error = JsonError;
    fn try_from(input: SerdeInput) -> Result<Self, JsonError> {
        input.decode(&[])
    }
}

impl Decode for AllowTag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("allow")?;
        Ok(AllowTag::Allow)
    }
}

impl Decode for Base64Tag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("base64")?;
        Ok(Base64Tag::Base64)
    }
}

impl Decode for BlockTag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("block")?;
        Ok(BlockTag::Block)
    }
}

impl Decode for ConnectorAddedTag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("ConnectorAdded")?;
        Ok(ConnectorAddedTag::ConnectorAdded)
    }
}

impl Decode for DenyTag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("deny")?;
        Ok(DenyTag::Deny)
    }
}

impl Decode for ExpertSuiteAddedTag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("ExpertSuiteAdded")?;
        Ok(ExpertSuiteAddedTag::ExpertSuiteAdded)
    }
}

impl Decode for HttpTag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("http")?;
        Ok(HttpTag::Http)
    }
}

impl Decode for NotificationTag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("Notification")?;
        Ok(NotificationTag::Notification)
    }
}

impl Decode for PostCompactTag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("PostCompact")?;
        Ok(PostCompactTag::PostCompact)
    }
}

impl Decode for PostToolUseTag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("PostToolUse")?;
        Ok(PostToolUseTag::PostToolUse)
    }
}

impl Decode for PreCompactTag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("PreCompact")?;
        Ok(PreCompactTag::PreCompact)
    }
}

impl Decode for PreToolUseTag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("PreToolUse")?;
        Ok(PreToolUseTag::PreToolUse)
    }
}

impl Decode for PreUserPromptSubmitTag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("PreUserPromptSubmit")?;
        Ok(PreUserPromptSubmitTag::PreUserPromptSubmit)
    }
}

impl Decode for SessionStartTag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("SessionStart")?;
        Ok(SessionStartTag::SessionStart)
    }
}

impl Decode for SkillAddedTag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("SkillAdded")?;
        Ok(SkillAddedTag::SkillAdded)
    }
}

impl Decode for StopTag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("Stop")?;
        Ok(StopTag::Stop)
    }
}

impl Decode for UserPromptSubmitTag {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        reader.constant("UserPromptSubmit")?;
        Ok(UserPromptSubmitTag::UserPromptSubmit)
    }
}
