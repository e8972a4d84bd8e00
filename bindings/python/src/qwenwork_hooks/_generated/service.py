# Generated from spec/ by `cargo codegen`. Do not edit.
"""The service, with a decorator for each event."""

from .._asgi import BaseService
from .._dispatching import Handler
from .events.connector_added import ConnectorAdded, ConnectorAddedAnswer
from .events.expert_suite_added import ExpertSuiteAdded, ExpertSuiteAddedAnswer
from .events.notification import Notification, NotificationAnswer
from .events.post_compact import PostCompact, PostCompactAnswer
from .events.post_tool_use import PostToolUse, PostToolUseAnswer
from .events.pre_compact import PreCompact, PreCompactAnswer
from .events.pre_tool_use import PreToolUse, PreToolUseAnswer
from .events.pre_user_prompt_submit import PreUserPromptSubmit, PreUserPromptSubmitAnswer
from .events.session_start import SessionStart, SessionStartAnswer
from .events.skill_added import SkillAdded, SkillAddedAnswer
from .events.stop import Stop, StopAnswer
from .events.user_prompt_submit import UserPromptSubmit, UserPromptSubmitAnswer


class Service(BaseService):
    """An ASGI app that answers every POST with status 200 and a valid reply.

    A wrong token, an unusable body and an exception each become the event's answer to a failure. An
    event without a handler gets its neutral answer. A handler that is not `async` runs on a thread.
    """

    def on_connector_added(self, handler: Handler[ConnectorAdded, ConnectorAddedAnswer]) -> Handler[ConnectorAdded, ConnectorAddedAnswer]:
        """Handles ConnectorAdded."""
        self._add("ConnectorAdded", handler)
        return handler

    def on_expert_suite_added(self, handler: Handler[ExpertSuiteAdded, ExpertSuiteAddedAnswer]) -> Handler[ExpertSuiteAdded, ExpertSuiteAddedAnswer]:
        """Handles ExpertSuiteAdded."""
        self._add("ExpertSuiteAdded", handler)
        return handler

    def on_notification(self, handler: Handler[Notification, NotificationAnswer]) -> Handler[Notification, NotificationAnswer]:
        """Handles Notification."""
        self._add("Notification", handler)
        return handler

    def on_post_compact(self, handler: Handler[PostCompact, PostCompactAnswer]) -> Handler[PostCompact, PostCompactAnswer]:
        """Handles PostCompact."""
        self._add("PostCompact", handler)
        return handler

    def on_post_tool_use(self, handler: Handler[PostToolUse, PostToolUseAnswer]) -> Handler[PostToolUse, PostToolUseAnswer]:
        """Handles PostToolUse."""
        self._add("PostToolUse", handler)
        return handler

    def on_pre_compact(self, handler: Handler[PreCompact, PreCompactAnswer]) -> Handler[PreCompact, PreCompactAnswer]:
        """Handles PreCompact."""
        self._add("PreCompact", handler)
        return handler

    def on_pre_tool_use(self, handler: Handler[PreToolUse, PreToolUseAnswer]) -> Handler[PreToolUse, PreToolUseAnswer]:
        """Handles PreToolUse."""
        self._add("PreToolUse", handler)
        return handler

    def on_pre_user_prompt_submit(self, handler: Handler[PreUserPromptSubmit, PreUserPromptSubmitAnswer]) -> Handler[PreUserPromptSubmit, PreUserPromptSubmitAnswer]:
        """Handles PreUserPromptSubmit."""
        self._add("PreUserPromptSubmit", handler)
        return handler

    def on_session_start(self, handler: Handler[SessionStart, SessionStartAnswer]) -> Handler[SessionStart, SessionStartAnswer]:
        """Handles SessionStart."""
        self._add("SessionStart", handler)
        return handler

    def on_skill_added(self, handler: Handler[SkillAdded, SkillAddedAnswer]) -> Handler[SkillAdded, SkillAddedAnswer]:
        """Handles SkillAdded."""
        self._add("SkillAdded", handler)
        return handler

    def on_stop(self, handler: Handler[Stop, StopAnswer]) -> Handler[Stop, StopAnswer]:
        """Handles Stop."""
        self._add("Stop", handler)
        return handler

    def on_user_prompt_submit(self, handler: Handler[UserPromptSubmit, UserPromptSubmitAnswer]) -> Handler[UserPromptSubmit, UserPromptSubmitAnswer]:
        """Handles UserPromptSubmit."""
        self._add("UserPromptSubmit", handler)
        return handler
