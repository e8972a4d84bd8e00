# Generated from spec/ by `cargo codegen`. Do not edit.
"""Types and answers for QwenWork's enterprise Hooks. Unofficial.

Run your service behind `qwenwork-hooks gate`, so that a crash or a timeout cannot lose a block.
"""

from ._base import (
    Answer,
    EventInfo,
)
from ._events.connector_added import (
    Connector,
    ConnectorAdded,
    ConnectorAddedAnswer,
    ConnectorKind,
)
from ._events.expert_suite_added import (
    ExpertSuite,
    ExpertSuiteAdded,
    ExpertSuiteAddedAnswer,
)
from ._events.notification import (
    Notification,
    NotificationAnswer,
    NotificationResponse,
    NotificationType,
)
from ._events.post_compact import (
    PostCompact,
    PostCompactAnswer,
    PostCompactResponse,
)
from ._events.post_tool_use import (
    PostToolUse,
    PostToolUseAnswer,
    PostToolUseOutput,
    PostToolUseResponse,
)
from ._events.pre_compact import (
    PreCompact,
    PreCompactAnswer,
    PreCompactResponse,
)
from ._events.pre_tool_use import (
    PermissionDecision,
    PreToolUse,
    PreToolUseAnswer,
    PreToolUseOutput,
    PreToolUseResponse,
)
from ._events.pre_user_prompt_submit import (
    PreUserPromptSubmit,
    PreUserPromptSubmitAnswer,
    PreUserPromptSubmitResponse,
    PromptAllow,
    PromptBlock,
)
from ._events.session_start import (
    SessionSource,
    SessionStart,
    SessionStartAnswer,
    SessionStartOutput,
    SessionStartResponse,
)
from ._events.skill_added import (
    Skill,
    SkillAdded,
    SkillAddedAnswer,
)
from ._events.stop import (
    Stop,
    StopAnswer,
    StopOutput,
    StopResponse,
)
from ._events.user_prompt_submit import (
    UserPromptSubmit,
    UserPromptSubmitAnswer,
    UserPromptSubmitOutput,
    UserPromptSubmitResponse,
)
from ._reading import (
    InvalidRequest,
    Problem,
    UnknownEvent,
    read_request,
    validate_response,
)
from ._shared import (
    AdditionSource,
    CompactTrigger,
    McpContext,
    Review,
    ReviewAllow,
    ReviewBlock,
    SnapshotFile,
)
from ._table import (
    EVENTS,
    MAX_SNAPSHOT_BYTES,
    MAX_SNAPSHOT_FILES,
    PROTOCOL_VERSION,
    SHELL_TOOLS,
    AnyRequest,
    EventName,
    failure_answer,
    neutral_answer,
)

__all__ = [
    "Answer",
    "EventInfo",
    "Connector",
    "ConnectorAdded",
    "ConnectorAddedAnswer",
    "ConnectorKind",
    "ExpertSuite",
    "ExpertSuiteAdded",
    "ExpertSuiteAddedAnswer",
    "Notification",
    "NotificationAnswer",
    "NotificationResponse",
    "NotificationType",
    "PostCompact",
    "PostCompactAnswer",
    "PostCompactResponse",
    "PostToolUse",
    "PostToolUseAnswer",
    "PostToolUseOutput",
    "PostToolUseResponse",
    "PreCompact",
    "PreCompactAnswer",
    "PreCompactResponse",
    "PermissionDecision",
    "PreToolUse",
    "PreToolUseAnswer",
    "PreToolUseOutput",
    "PreToolUseResponse",
    "PreUserPromptSubmit",
    "PreUserPromptSubmitAnswer",
    "PreUserPromptSubmitResponse",
    "PromptAllow",
    "PromptBlock",
    "SessionSource",
    "SessionStart",
    "SessionStartAnswer",
    "SessionStartOutput",
    "SessionStartResponse",
    "Skill",
    "SkillAdded",
    "SkillAddedAnswer",
    "Stop",
    "StopAnswer",
    "StopOutput",
    "StopResponse",
    "UserPromptSubmit",
    "UserPromptSubmitAnswer",
    "UserPromptSubmitOutput",
    "UserPromptSubmitResponse",
    "InvalidRequest",
    "Problem",
    "UnknownEvent",
    "read_request",
    "validate_response",
    "AdditionSource",
    "CompactTrigger",
    "McpContext",
    "Review",
    "ReviewAllow",
    "ReviewBlock",
    "SnapshotFile",
    "EVENTS",
    "MAX_SNAPSHOT_BYTES",
    "MAX_SNAPSHOT_FILES",
    "PROTOCOL_VERSION",
    "SHELL_TOOLS",
    "AnyRequest",
    "EventName",
    "failure_answer",
    "neutral_answer",
]
