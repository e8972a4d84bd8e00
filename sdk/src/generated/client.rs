// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::client;
use crate::client::Client;
use crate::generated::config::Hook;
use crate::generated::events::{
    ConnectorAdded, ExpertSuiteAdded, Notification, NotificationResponse, PostCompact,
    PostCompactResponse, PostToolUse, PostToolUseResponse, PreCompact,
    PreCompactResponse, PreToolUse, PreToolUseResponse, PreUserPromptSubmit,
    PreUserPromptSubmitResponse, Review, SessionStart, SessionStartResponse, SkillAdded,
    Stop, StopResponse, UserPromptSubmit, UserPromptSubmitResponse,
};
use crate::json::JsonObject;

impl Client {
    /// Sends [`ConnectorAdded`] to one hook. See [`Client::send`].
    pub async fn connector_added(
        &self,
        hook: &Hook,
        request: &ConnectorAdded,
    ) -> Result<Review, client::CallError> {
        self.send(hook, request).await
    }

    /// Sends [`ExpertSuiteAdded`] to one hook. See [`Client::send`].
    pub async fn expert_suite_added(
        &self,
        hook: &Hook,
        request: &ExpertSuiteAdded,
    ) -> Result<Review, client::CallError> {
        self.send(hook, request).await
    }

    /// Sends [`Notification`] to one hook. See [`Client::send`].
    pub async fn notification(
        &self,
        hook: &Hook,
        request: &Notification,
    ) -> Result<NotificationResponse, client::CallError> {
        self.send(hook, request).await
    }

    /// Sends [`PostCompact`] to one hook. See [`Client::send`].
    pub async fn post_compact(
        &self,
        hook: &Hook,
        request: &PostCompact,
    ) -> Result<PostCompactResponse, client::CallError> {
        self.send(hook, request).await
    }

    /// Sends [`PostToolUse`] to one hook. See [`Client::send`].
    pub async fn post_tool_use(
        &self,
        hook: &Hook,
        request: &PostToolUse,
    ) -> Result<PostToolUseResponse, client::CallError> {
        self.send(hook, request).await
    }

    /// Sends [`PreCompact`] to one hook. See [`Client::send`].
    pub async fn pre_compact(
        &self,
        hook: &Hook,
        request: &PreCompact,
    ) -> Result<PreCompactResponse, client::CallError> {
        self.send(hook, request).await
    }

    /// Sends [`PreToolUse`] to one hook. See [`Client::send`].
    pub async fn pre_tool_use(
        &self,
        hook: &Hook,
        request: &PreToolUse,
    ) -> Result<PreToolUseResponse, client::CallError> {
        self.send(hook, request).await
    }

    /// Sends [`PreUserPromptSubmit`] to one hook. See [`Client::send`].
    pub async fn pre_user_prompt_submit(
        &self,
        hook: &Hook,
        request: &PreUserPromptSubmit,
    ) -> Result<PreUserPromptSubmitResponse, client::CallError> {
        self.send(hook, request).await
    }

    /// Sends [`SessionStart`] to one hook. See [`Client::send`].
    pub async fn session_start(
        &self,
        hook: &Hook,
        request: &SessionStart,
    ) -> Result<SessionStartResponse, client::CallError> {
        self.send(hook, request).await
    }

    /// Sends [`SkillAdded`] to one hook. See [`Client::send`].
    pub async fn skill_added(
        &self,
        hook: &Hook,
        request: &SkillAdded,
    ) -> Result<Review, client::CallError> {
        self.send(hook, request).await
    }

    /// Sends [`Stop`] to one hook. See [`Client::send`].
    pub async fn stop(
        &self,
        hook: &Hook,
        request: &Stop,
    ) -> Result<StopResponse, client::CallError> {
        self.send(hook, request).await
    }

    /// Sends [`UserPromptSubmit`] to one hook. See [`Client::send`].
    pub async fn user_prompt_submit(
        &self,
        hook: &Hook,
        request: &UserPromptSubmit,
    ) -> Result<UserPromptSubmitResponse, client::CallError> {
        self.send(hook, request).await
    }
}

impl client::Dispatch<PostToolUse> {
    /// The texts that hooks added for the model, in configuration order.
    pub fn context(&self) -> &[String] {
        &self.changes().context
    }

    /// The text that replaces the tool's result.
    pub fn tool_output(&self) -> Option<&str> {
        self.changes().tool_output.as_deref()
    }
}

impl client::Dispatch<PreToolUse> {
    /// The texts that hooks added for the model, in configuration order.
    pub fn context(&self) -> &[String] {
        &self.changes().context
    }

    /// The arguments that replace the tool's own.
    pub fn tool_input(&self) -> Option<&JsonObject> {
        self.changes().tool_input.as_ref()
    }
}

impl client::Dispatch<PreUserPromptSubmit> {
    /// The text that is sent, after all replacements. It is `None` if nothing is sent.
    pub fn prompt(&self) -> Option<&str> {
        self.changes().prompt.as_deref()
    }

    /// The first-turn marker that the client shows.
    pub fn is_first_turn(&self) -> Option<bool> {
        self.changes().is_first_turn
    }
}

impl client::Dispatch<SessionStart> {
    /// The texts that hooks added for the model, in configuration order.
    pub fn context(&self) -> &[String] {
        &self.changes().context
    }
}

impl client::Dispatch<UserPromptSubmit> {
    /// The texts that hooks added for the model, in configuration order.
    pub fn context(&self) -> &[String] {
        &self.changes().context
    }
}
