// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::server;
use crate::generated::events::{
    ConnectorAdded, ExpertSuiteAdded, Notification, PostCompact, PostToolUse, PreCompact,
    PreToolUse, PreUserPromptSubmit, SessionStart, SkillAdded, Stop, UserPromptSubmit,
};
use crate::server::Service;

impl<S: Send + Sync + 'static> Service<S> {
    /// Handles [`ConnectorAdded`].
    ///
    /// A connector is about to be added, enabled or changed. A block leaves its earlier
    /// configuration in force. Editing files on disk may bypass this event, and it does not stand
    /// in for PreToolUse.
    ///
    /// If the call fails, the answer is `block`.
    pub fn on_connector_added<F, Fut>(self, handler: F) -> Self
    where
        F: Fn(server::Call<ConnectorAdded, S>) -> Fut + Send + Sync + 'static,
        Fut: Future<Output = server::HandlerResult<ConnectorAdded>> + Send + 'static,
    {
        self.on(handler)
    }

    /// Handles [`ExpertSuiteAdded`].
    ///
    /// An expert suite, which the guide also calls a plugin, is about to be installed. The request
    /// holds every file, and none of its scripts has run. Editing folders on disk may bypass this
    /// event.
    ///
    /// If the call fails, the answer is `block`.
    pub fn on_expert_suite_added<F, Fut>(self, handler: F) -> Self
    where
        F: Fn(server::Call<ExpertSuiteAdded, S>) -> Fut + Send + Sync + 'static,
        Fut: Future<Output = server::HandlerResult<ExpertSuiteAdded>> + Send + 'static,
    {
        self.on(handler)
    }

    /// Handles [`Notification`].
    ///
    /// The agent notifies the user. The reply decides nothing, but the client may wait for it, so
    /// answer quickly. A client need not send every type.
    ///
    /// If the call fails, the answer is `pass`.
    pub fn on_notification<F, Fut>(self, handler: F) -> Self
    where
        F: Fn(server::Call<Notification, S>) -> Fut + Send + Sync + 'static,
        Fut: Future<Output = server::HandlerResult<Notification>> + Send + 'static,
    {
        self.on(handler)
    }

    /// Handles [`PostCompact`].
    ///
    /// The conversation was compacted. A failed or prevented compaction sends nothing. The reply
    /// cannot undo it, change the summary or add context.
    ///
    /// If the call fails, the answer is `pass`.
    pub fn on_post_compact<F, Fut>(self, handler: F) -> Self
    where
        F: Fn(server::Call<PostCompact, S>) -> Fut + Send + Sync + 'static,
        Fut: Future<Output = server::HandlerResult<PostCompact>> + Send + 'static,
    {
        self.on(handler)
    }

    /// Handles [`PostToolUse`].
    ///
    /// A tool has run and succeeded. Nothing here undoes it, and a block alone hides nothing: to
    /// keep a result from the model, replace it. Only one hook should replace a given result.
    ///
    /// If the call fails, the answer is `withhold`.
    pub fn on_post_tool_use<F, Fut>(self, handler: F) -> Self
    where
        F: Fn(server::Call<PostToolUse, S>) -> Fut + Send + Sync + 'static,
        Fut: Future<Output = server::HandlerResult<PostToolUse>> + Send + 'static,
    {
        self.on(handler)
    }

    /// Handles [`PreCompact`].
    ///
    /// The conversation is about to be compacted. A hook can prevent that. The session then lives
    /// on, but may outgrow the model's context. The vendor advises testing this on your client's
    /// version.
    ///
    /// If the call fails, the answer is `pass`.
    pub fn on_pre_compact<F, Fut>(self, handler: F) -> Self
    where
        F: Fn(server::Call<PreCompact, S>) -> Fut + Send + Sync + 'static,
        Fut: Future<Output = server::HandlerResult<PreCompact>> + Send + 'static,
    {
        self.on(handler)
    }

    /// Handles [`PreToolUse`].
    ///
    /// The agent is about to run a tool. A hook can deny the call, have the user confirm it, allow
    /// it, or replace its arguments. Among several hooks, deny outranks ask, and ask outranks
    /// allow.
    ///
    /// If the call fails, the answer is `deny`.
    pub fn on_pre_tool_use<F, Fut>(self, handler: F) -> Self
    where
        F: Fn(server::Call<PreToolUse, S>) -> Fut + Send + Sync + 'static,
        Fut: Future<Output = server::HandlerResult<PreToolUse>> + Send + 'static,
    {
        self.on(handler)
    }

    /// Handles [`PreUserPromptSubmit`].
    ///
    /// The user submitted text that is not yet saved or sent. A replacement is what the transcript,
    /// the screen and the model all get, and what the next hook sees. After a block the user can
    /// edit the text. Attachments, system instructions and tool traffic are not reviewed.
    ///
    /// If the call fails, the answer is `block`.
    pub fn on_pre_user_prompt_submit<F, Fut>(self, handler: F) -> Self
    where
        F: Fn(server::Call<PreUserPromptSubmit, S>) -> Fut + Send + Sync + 'static,
        Fut: Future<Output = server::HandlerResult<PreUserPromptSubmit>> + Send
            + 'static,
    {
        self.on(handler)
    }

    /// Handles [`SessionStart`].
    ///
    /// A session begins or resumes. Use it to give the model background and house rules. It cannot
    /// refuse the session, and it sets no environment variables.
    ///
    /// If the call fails, the answer is `pass`.
    pub fn on_session_start<F, Fut>(self, handler: F) -> Self
    where
        F: Fn(server::Call<SessionStart, S>) -> Fut + Send + Sync + 'static,
        Fut: Future<Output = server::HandlerResult<SessionStart>> + Send + 'static,
    {
        self.on(handler)
    }

    /// Handles [`SkillAdded`].
    ///
    /// A skill is about to be installed. The request holds every file, and exactly those files are
    /// installed afterwards. Editing folders on disk may bypass this event.
    ///
    /// If the call fails, the answer is `block`.
    pub fn on_skill_added<F, Fut>(self, handler: F) -> Self
    where
        F: Fn(server::Call<SkillAdded, S>) -> Fut + Send + Sync + 'static,
        Fut: Future<Output = server::HandlerResult<SkillAdded>> + Send + 'static,
    {
        self.on(handler)
    }

    /// Handles [`Stop`].
    ///
    /// The agent is about to end its turn. Here a block means "keep working", while `continue:
    /// false` means stop. A hook that blocks without looking at `stop_hook_active` traps the agent
    /// in a loop.
    ///
    /// If the call fails, the answer is `pass`.
    pub fn on_stop<F, Fut>(self, handler: F) -> Self
    where
        F: Fn(server::Call<Stop, S>) -> Fut + Send + Sync + 'static,
        Fut: Future<Output = server::HandlerResult<Stop>> + Send + 'static,
    {
        self.on(handler)
    }

    /// Handles [`UserPromptSubmit`].
    ///
    /// A prompt is on its way to the model. A hook can refuse it or add context, but cannot change
    /// it: that is PreUserPromptSubmit's job, and this event sees the text that came out of it.
    ///
    /// If the call fails, the answer is `block`.
    pub fn on_user_prompt_submit<F, Fut>(self, handler: F) -> Self
    where
        F: Fn(server::Call<UserPromptSubmit, S>) -> Fut + Send + Sync + 'static,
        Fut: Future<Output = server::HandlerResult<UserPromptSubmit>> + Send + 'static,
    {
        self.on(handler)
    }
}
