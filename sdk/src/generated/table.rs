// Generated from spec/ by `cargo codegen`. Do not edit.

use super::events::*;
use crate::runtime::*;

/// A group of events that the client treats alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub enum Family {
    /// Raised by the agent's engine during a session. Matching hooks run at the same time, and a
    /// URL that matches twice is called once.
    #[serde(rename = "engine")]
    Engine,
    /// Raised by the desktop app before it accepts something from the user. Matching hooks run one
    /// after another until one blocks. A reply with any flaw is skipped, even one that says block.
    #[serde(rename = "approval")]
    Approval,
}

/// The name of an event.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize
)]
#[non_exhaustive]
pub enum EventName {
    /// A connector is about to be added, enabled or changed. A block leaves its earlier
    /// configuration in force. Editing files on disk may bypass this event, and it does not stand
    /// in for PreToolUse.
    ConnectorAdded,
    /// An expert suite, which the guide also calls a plugin, is about to be installed. The request
    /// holds every file, and none of its scripts has run. Editing folders on disk may bypass this
    /// event.
    ExpertSuiteAdded,
    /// The agent notifies the user. The reply decides nothing, but the client may wait for it, so
    /// answer quickly. A client need not send every type.
    Notification,
    /// The conversation was compacted. A failed or prevented compaction sends nothing. The reply
    /// cannot undo it, change the summary or add context.
    PostCompact,
    /// A tool has run and succeeded. Nothing here undoes it, and a block alone hides nothing: to
    /// keep a result from the model, replace it. Only one hook should replace a given result.
    PostToolUse,
    /// The conversation is about to be compacted. A hook can prevent that. The session then lives
    /// on, but may outgrow the model's context. The vendor advises testing this on your client's
    /// version.
    PreCompact,
    /// The agent is about to run a tool. A hook can deny the call, have the user confirm it, allow
    /// it, or replace its arguments. Among several hooks, deny outranks ask, and ask outranks
    /// allow.
    PreToolUse,
    /// The user submitted text that is not yet saved or sent. A replacement is what the transcript,
    /// the screen and the model all get, and what the next hook sees. After a block the user can
    /// edit the text. Attachments, system instructions and tool traffic are not reviewed.
    PreUserPromptSubmit,
    /// A session begins or resumes. Use it to give the model background and house rules. It cannot
    /// refuse the session, and it sets no environment variables.
    SessionStart,
    /// A skill is about to be installed. The request holds every file, and exactly those files are
    /// installed afterwards. Editing folders on disk may bypass this event.
    SkillAdded,
    /// The agent is about to end its turn. Here a block means "keep working", while `continue:
    /// false` means stop. A hook that blocks without looking at `stop_hook_active` traps the agent
    /// in a loop.
    Stop,
    /// A prompt is on its way to the model. A hook can refuse it or add context, but cannot change
    /// it: that is PreUserPromptSubmit's job, and this event sees the text that came out of it.
    UserPromptSubmit,
}

impl EventName {
    /// Every event.
    pub const ALL: &[Self] = &[
        Self::ConnectorAdded,
        Self::ExpertSuiteAdded,
        Self::Notification,
        Self::PostCompact,
        Self::PostToolUse,
        Self::PreCompact,
        Self::PreToolUse,
        Self::PreUserPromptSubmit,
        Self::SessionStart,
        Self::SkillAdded,
        Self::Stop,
        Self::UserPromptSubmit,
    ];
    /// What the spec says about this event.
    pub fn info(self) -> &'static EventInfo {
        match self {
            Self::ConnectorAdded => &super::events::connector_added::INFO,
            Self::ExpertSuiteAdded => &super::events::expert_suite_added::INFO,
            Self::Notification => &super::events::notification::INFO,
            Self::PostCompact => &super::events::post_compact::INFO,
            Self::PostToolUse => &super::events::post_tool_use::INFO,
            Self::PreCompact => &super::events::pre_compact::INFO,
            Self::PreToolUse => &super::events::pre_tool_use::INFO,
            Self::PreUserPromptSubmit => &super::events::pre_user_prompt_submit::INFO,
            Self::SessionStart => &super::events::session_start::INFO,
            Self::SkillAdded => &super::events::skill_added::INFO,
            Self::Stop => &super::events::stop::INFO,
            Self::UserPromptSubmit => &super::events::user_prompt_submit::INFO,
        }
    }

    pub(crate) fn find(name: &str) -> Option<Self> {
        match name {
            "ConnectorAdded" => Some(Self::ConnectorAdded),
            "ExpertSuiteAdded" => Some(Self::ExpertSuiteAdded),
            "Notification" => Some(Self::Notification),
            "PostCompact" => Some(Self::PostCompact),
            "PostToolUse" => Some(Self::PostToolUse),
            "PreCompact" => Some(Self::PreCompact),
            "PreToolUse" => Some(Self::PreToolUse),
            "PreUserPromptSubmit" => Some(Self::PreUserPromptSubmit),
            "SessionStart" => Some(Self::SessionStart),
            "SkillAdded" => Some(Self::SkillAdded),
            "Stop" => Some(Self::Stop),
            "UserPromptSubmit" => Some(Self::UserPromptSubmit),
            _ => None,
        }
    }
}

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

    #[cfg(feature = "server")]
    pub(crate) fn for_each_id(&self, mut visit: impl FnMut(&'static str, &str)) {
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
                request.agent_id.iter().for_each(|id| visit("agent_id", id));
            }
            Self::PostCompact(request) => {
                visit("session_id", &request.session_id);
            }
            Self::PostToolUse(request) => {
                visit("session_id", &request.session_id);
                request.agent_id.iter().for_each(|id| visit("agent_id", id));
                request.tool_use_id.iter().for_each(|id| visit("tool_use_id", id));
            }
            Self::PreCompact(request) => {
                visit("session_id", &request.session_id);
            }
            Self::PreToolUse(request) => {
                visit("session_id", &request.session_id);
                request.agent_id.iter().for_each(|id| visit("agent_id", id));
                request.tool_use_id.iter().for_each(|id| visit("tool_use_id", id));
            }
            Self::PreUserPromptSubmit(request) => {
                visit("request_id", &request.request_id);
                visit("user_id", &request.user_id);
                visit("session_id", &request.session_id);
                request.turn_id.iter().for_each(|id| visit("turn_id", id));
            }
            Self::SessionStart(request) => {
                visit("session_id", &request.session_id);
                request.agent_id.iter().for_each(|id| visit("agent_id", id));
            }
            Self::SkillAdded(request) => {
                visit("request_id", &request.request_id);
                visit("user_id", &request.user_id);
            }
            Self::Stop(request) => {
                visit("session_id", &request.session_id);
                request.agent_id.iter().for_each(|id| visit("agent_id", id));
            }
            Self::UserPromptSubmit(request) => {
                visit("session_id", &request.session_id);
                request.agent_id.iter().for_each(|id| visit("agent_id", id));
            }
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
}

impl Sealed for ConnectorAdded {
    fn from_any(request: AnyRequest) -> Option<Self> {
        match request {
            AnyRequest::ConnectorAdded(request) => Some(request),
            _ => None,
        }
    }
}

impl Sealed for ExpertSuiteAdded {
    fn from_any(request: AnyRequest) -> Option<Self> {
        match request {
            AnyRequest::ExpertSuiteAdded(request) => Some(request),
            _ => None,
        }
    }
}

impl Sealed for Notification {
    fn from_any(request: AnyRequest) -> Option<Self> {
        match request {
            AnyRequest::Notification(request) => Some(request),
            _ => None,
        }
    }
}

impl Sealed for PostCompact {
    fn from_any(request: AnyRequest) -> Option<Self> {
        match request {
            AnyRequest::PostCompact(request) => Some(request),
            _ => None,
        }
    }
}

impl Sealed for PostToolUse {
    fn from_any(request: AnyRequest) -> Option<Self> {
        match request {
            AnyRequest::PostToolUse(request) => Some(request),
            _ => None,
        }
    }
}

impl Sealed for PreCompact {
    fn from_any(request: AnyRequest) -> Option<Self> {
        match request {
            AnyRequest::PreCompact(request) => Some(request),
            _ => None,
        }
    }
}

impl Sealed for PreToolUse {
    fn from_any(request: AnyRequest) -> Option<Self> {
        match request {
            AnyRequest::PreToolUse(request) => Some(request),
            _ => None,
        }
    }
}

impl Sealed for PreUserPromptSubmit {
    fn from_any(request: AnyRequest) -> Option<Self> {
        match request {
            AnyRequest::PreUserPromptSubmit(request) => Some(request),
            _ => None,
        }
    }
}

impl Sealed for SessionStart {
    fn from_any(request: AnyRequest) -> Option<Self> {
        match request {
            AnyRequest::SessionStart(request) => Some(request),
            _ => None,
        }
    }
}

impl Sealed for SkillAdded {
    fn from_any(request: AnyRequest) -> Option<Self> {
        match request {
            AnyRequest::SkillAdded(request) => Some(request),
            _ => None,
        }
    }
}

impl Sealed for Stop {
    fn from_any(request: AnyRequest) -> Option<Self> {
        match request {
            AnyRequest::Stop(request) => Some(request),
            _ => None,
        }
    }
}

impl Sealed for UserPromptSubmit {
    fn from_any(request: AnyRequest) -> Option<Self> {
        match request {
            AnyRequest::UserPromptSubmit(request) => Some(request),
            _ => None,
        }
    }
}
