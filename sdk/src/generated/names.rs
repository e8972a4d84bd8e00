// Generated from spec/ by `cargo codegen`. Do not edit.

use serde::{Deserialize, Serialize};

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

/// A group of events that the client treats alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
