# Generated from spec/ by `cargo codegen`. Do not edit.
"""Types, answers and a service for QwenWork's enterprise Hooks. Unofficial.

Run your service behind `qwenwork-hooks gate`, so that a crash or a timeout cannot lose a block.
"""

from ._answers import failure_answer, neutral_answer
from ._base import Answer, EventInfo
from ._generated.constants import MAX_SNAPSHOT_BYTES, MAX_SNAPSHOT_FILES, PROTOCOL_VERSION, SHELL_TOOLS
from ._generated.events.connector_added import (
    Connector,
    ConnectorAdded,
    ConnectorAddedAnswer,
    ConnectorKind,
)
from ._generated.events.expert_suite_added import (
    ExpertSuite,
    ExpertSuiteAdded,
    ExpertSuiteAddedAnswer,
)
from ._generated.events.notification import (
    Notification,
    NotificationAnswer,
    NotificationOutput,
    NotificationResponse,
    NotificationType,
)
from ._generated.events.post_compact import (
    PostCompact,
    PostCompactAnswer,
    PostCompactResponse,
)
from ._generated.events.post_tool_use import (
    PostToolUse,
    PostToolUseAnswer,
    PostToolUseOutput,
    PostToolUseResponse,
)
from ._generated.events.pre_compact import (
    PreCompact,
    PreCompactAnswer,
    PreCompactResponse,
)
from ._generated.events.pre_tool_use import (
    PermissionDecision,
    PreToolUse,
    PreToolUseAnswer,
    PreToolUseOutput,
    PreToolUseResponse,
)
from ._generated.events.pre_user_prompt_submit import (
    PreUserPromptSubmit,
    PreUserPromptSubmitAnswer,
    PreUserPromptSubmitResponse,
    PromptAllow,
    PromptBlock,
)
from ._generated.events.session_start import (
    SessionSource,
    SessionStart,
    SessionStartAnswer,
    SessionStartOutput,
    SessionStartResponse,
)
from ._generated.events.skill_added import (
    Skill,
    SkillAdded,
    SkillAddedAnswer,
)
from ._generated.events.stop import (
    Stop,
    StopAnswer,
    StopOutput,
    StopResponse,
)
from ._generated.events.user_prompt_submit import (
    UserPromptSubmit,
    UserPromptSubmitAnswer,
    UserPromptSubmitOutput,
    UserPromptSubmitResponse,
)
from ._generated.service import Service
from ._generated.shared import (
    AdditionSource,
    ReviewAllow,
    ReviewBlock,
    Review,
    SnapshotFile,
    CompactTrigger,
    McpContext,
)
from ._generated.table import EVENTS, AnyRequest, EventName
from ._reading import InvalidRequest, Problem, UnknownEvent, read_request, validate_response
from ._tools import InvalidToolCall, McpTool

__all__ = [
    "EVENTS",
    "MAX_SNAPSHOT_BYTES",
    "MAX_SNAPSHOT_FILES",
    "PROTOCOL_VERSION",
    "SHELL_TOOLS",
    "Answer",
    "AnyRequest",
    "EventInfo",
    "EventName",
    "InvalidRequest",
    "InvalidToolCall",
    "McpTool",
    "Problem",
    "Service",
    "UnknownEvent",
    "failure_answer",
    "neutral_answer",
    "read_request",
    "validate_response",
    "AdditionSource",
    "ReviewAllow",
    "ReviewBlock",
    "Review",
    "SnapshotFile",
    "CompactTrigger",
    "McpContext",
    "Connector",
    "ConnectorAdded",
    "ConnectorAddedAnswer",
    "ConnectorKind",
    "ExpertSuite",
    "ExpertSuiteAdded",
    "ExpertSuiteAddedAnswer",
    "Notification",
    "NotificationAnswer",
    "NotificationOutput",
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
]
