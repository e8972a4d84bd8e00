// Generated from spec/ by `cargo codegen`. Do not edit.

use serde::Serialize;
use crate::answer::{Event, Sealed};
use crate::generated::events::{
    ConnectorAdded, ExpertSuiteAdded, Notification, PostCompact, PostToolUse, PreCompact,
    PreToolUse, PreUserPromptSubmit, SessionStart, SkillAdded, Stop, UserPromptSubmit,
};
use crate::generated::names::EventName;
use crate::json::{Decode, JsonError, Reader};

/// A request of any event.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum AnyRequest {
    /// A connector is about to be added, enabled or changed. A block leaves its earlier
    /// configuration in force. Editing files on disk may bypass this event, and it does not stand
    /// in for PreToolUse.
    ConnectorAdded(ConnectorAdded),
    /// An expert suite, which the guide also calls a plugin, is about to be installed. The request
    /// holds every file, and none of its scripts has run. Editing folders on disk may bypass this
    /// event.
    ExpertSuiteAdded(ExpertSuiteAdded),
    /// The agent notifies the user. The reply decides nothing, but the client may wait for it, so
    /// answer quickly. A client need not send every type.
    Notification(Notification),
    /// The conversation was compacted. A failed or prevented compaction sends nothing. The reply
    /// cannot undo it, change the summary or add context.
    PostCompact(PostCompact),
    /// A tool has run and succeeded. Nothing here undoes it, and a block alone hides nothing: to
    /// keep a result from the model, replace it. Only one hook should replace a given result.
    PostToolUse(PostToolUse),
    /// The conversation is about to be compacted. A hook can prevent that. The session then lives
    /// on, but may outgrow the model's context. The vendor advises testing this on your client's
    /// version.
    PreCompact(PreCompact),
    /// The agent is about to run a tool. A hook can deny the call, have the user confirm it, allow
    /// it, or replace its arguments. Among several hooks, deny outranks ask, and ask outranks
    /// allow.
    PreToolUse(PreToolUse),
    /// The user submitted text that is not yet saved or sent. A replacement is what the transcript,
    /// the screen and the model all get, and what the next hook sees. After a block the user can
    /// edit the text. Attachments, system instructions and tool traffic are not reviewed.
    PreUserPromptSubmit(PreUserPromptSubmit),
    /// A session begins or resumes. Use it to give the model background and house rules. It cannot
    /// refuse the session, and it sets no environment variables.
    SessionStart(SessionStart),
    /// A skill is about to be installed. The request holds every file, and exactly those files are
    /// installed afterwards. Editing folders on disk may bypass this event.
    SkillAdded(SkillAdded),
    /// The agent is about to end its turn. Here a block means "keep working", while `continue:
    /// false` means stop. A hook that blocks without looking at `stop_hook_active` traps the agent
    /// in a loop.
    Stop(Stop),
    /// A prompt is on its way to the model. A hook can refuse it or add context, but cannot change
    /// it: that is PreUserPromptSubmit's job, and this event sees the text that came out of it.
    UserPromptSubmit(UserPromptSubmit),
}

impl AnyRequest {
    /// Which event this is.
    pub fn event(&self) -> EventName {
        match self {
            Self::ConnectorAdded(_) => EventName::ConnectorAdded,
            Self::ExpertSuiteAdded(_) => EventName::ExpertSuiteAdded,
            Self::Notification(_) => EventName::Notification,
            Self::PostCompact(_) => EventName::PostCompact,
            Self::PostToolUse(_) => EventName::PostToolUse,
            Self::PreCompact(_) => EventName::PreCompact,
            Self::PreToolUse(_) => EventName::PreToolUse,
            Self::PreUserPromptSubmit(_) => EventName::PreUserPromptSubmit,
            Self::SessionStart(_) => EventName::SessionStart,
            Self::SkillAdded(_) => EventName::SkillAdded,
            Self::Stop(_) => EventName::Stop,
            Self::UserPromptSubmit(_) => EventName::UserPromptSubmit,
        }
    }

    /// The request as its own type, if it is of that event.
    pub fn downcast<E: Event>(self) -> Option<E> {
        match self {
            Self::ConnectorAdded(request) => Sealed::cast(request),
            Self::ExpertSuiteAdded(request) => Sealed::cast(request),
            Self::Notification(request) => Sealed::cast(request),
            Self::PostCompact(request) => Sealed::cast(request),
            Self::PostToolUse(request) => Sealed::cast(request),
            Self::PreCompact(request) => Sealed::cast(request),
            Self::PreToolUse(request) => Sealed::cast(request),
            Self::PreUserPromptSubmit(request) => Sealed::cast(request),
            Self::SessionStart(request) => Sealed::cast(request),
            Self::SkillAdded(request) => Sealed::cast(request),
            Self::Stop(request) => Sealed::cast(request),
            Self::UserPromptSubmit(request) => Sealed::cast(request),
        }
    }

    pub(crate) fn decode_as(
        event: EventName,
        reader: &mut Reader<'_>,
    ) -> Result<Self, JsonError> {
        match event {
            EventName::ConnectorAdded => Decode::decode(reader).map(Self::ConnectorAdded),
            EventName::ExpertSuiteAdded => {
                Decode::decode(reader).map(Self::ExpertSuiteAdded)
            }
            EventName::Notification => Decode::decode(reader).map(Self::Notification),
            EventName::PostCompact => Decode::decode(reader).map(Self::PostCompact),
            EventName::PostToolUse => Decode::decode(reader).map(Self::PostToolUse),
            EventName::PreCompact => Decode::decode(reader).map(Self::PreCompact),
            EventName::PreToolUse => Decode::decode(reader).map(Self::PreToolUse),
            EventName::PreUserPromptSubmit => {
                Decode::decode(reader).map(Self::PreUserPromptSubmit)
            }
            EventName::SessionStart => Decode::decode(reader).map(Self::SessionStart),
            EventName::SkillAdded => Decode::decode(reader).map(Self::SkillAdded),
            EventName::Stop => Decode::decode(reader).map(Self::Stop),
            EventName::UserPromptSubmit => {
                Decode::decode(reader).map(Self::UserPromptSubmit)
            }
        }
    }

    pub(crate) fn for_each_id<'a>(
        &'a self,
        mut visit: impl FnMut(&'static str, &'a str),
    ) {
        match self {
            Self::ConnectorAdded(request) => {
                visit("request_id", &request.request_id);
                visit("user_id", &request.user_id);
            }
            Self::ExpertSuiteAdded(request) => {
                visit("request_id", &request.request_id);
                visit("user_id", &request.user_id);
            }
            Self::Notification(request) => {
                visit("session_id", &request.session_id);
                if let Some(id) = &request.agent_id {
                    visit("agent_id", id);
                }
            }
            Self::PostCompact(request) => {
                visit("session_id", &request.session_id);
            }
            Self::PostToolUse(request) => {
                visit("session_id", &request.session_id);
                if let Some(id) = &request.agent_id {
                    visit("agent_id", id);
                }
                if let Some(id) = &request.tool_use_id {
                    visit("tool_use_id", id);
                }
            }
            Self::PreCompact(request) => {
                visit("session_id", &request.session_id);
            }
            Self::PreToolUse(request) => {
                visit("session_id", &request.session_id);
                if let Some(id) = &request.agent_id {
                    visit("agent_id", id);
                }
                if let Some(id) = &request.tool_use_id {
                    visit("tool_use_id", id);
                }
            }
            Self::PreUserPromptSubmit(request) => {
                visit("request_id", &request.request_id);
                visit("user_id", &request.user_id);
                visit("session_id", &request.session_id);
                if let Some(id) = &request.turn_id {
                    visit("turn_id", id);
                }
            }
            Self::SessionStart(request) => {
                visit("session_id", &request.session_id);
                if let Some(id) = &request.agent_id {
                    visit("agent_id", id);
                }
            }
            Self::SkillAdded(request) => {
                visit("request_id", &request.request_id);
                visit("user_id", &request.user_id);
            }
            Self::Stop(request) => {
                visit("session_id", &request.session_id);
                if let Some(id) = &request.agent_id {
                    visit("agent_id", id);
                }
            }
            Self::UserPromptSubmit(request) => {
                visit("session_id", &request.session_id);
                if let Some(id) = &request.agent_id {
                    visit("agent_id", id);
                }
            }
        }
    }
}

impl From<ConnectorAdded> for AnyRequest {
    fn from(request: ConnectorAdded) -> Self {
        Self::ConnectorAdded(request)
    }
}

impl From<ExpertSuiteAdded> for AnyRequest {
    fn from(request: ExpertSuiteAdded) -> Self {
        Self::ExpertSuiteAdded(request)
    }
}

impl From<Notification> for AnyRequest {
    fn from(request: Notification) -> Self {
        Self::Notification(request)
    }
}

impl From<PostCompact> for AnyRequest {
    fn from(request: PostCompact) -> Self {
        Self::PostCompact(request)
    }
}

impl From<PostToolUse> for AnyRequest {
    fn from(request: PostToolUse) -> Self {
        Self::PostToolUse(request)
    }
}

impl From<PreCompact> for AnyRequest {
    fn from(request: PreCompact) -> Self {
        Self::PreCompact(request)
    }
}

impl From<PreToolUse> for AnyRequest {
    fn from(request: PreToolUse) -> Self {
        Self::PreToolUse(request)
    }
}

impl From<PreUserPromptSubmit> for AnyRequest {
    fn from(request: PreUserPromptSubmit) -> Self {
        Self::PreUserPromptSubmit(request)
    }
}

impl From<SessionStart> for AnyRequest {
    fn from(request: SessionStart) -> Self {
        Self::SessionStart(request)
    }
}

impl From<SkillAdded> for AnyRequest {
    fn from(request: SkillAdded) -> Self {
        Self::SkillAdded(request)
    }
}

impl From<Stop> for AnyRequest {
    fn from(request: Stop) -> Self {
        Self::Stop(request)
    }
}

impl From<UserPromptSubmit> for AnyRequest {
    fn from(request: UserPromptSubmit) -> Self {
        Self::UserPromptSubmit(request)
    }
}
