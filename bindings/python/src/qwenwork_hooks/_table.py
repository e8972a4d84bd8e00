# Generated from spec/ by `cargo codegen`. Do not edit.
"""The event table, and the answers that every event has."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from ._base import Answer, EventInfo
from ._events import (
    connector_added,
    expert_suite_added,
    notification,
    post_compact,
    post_tool_use,
    pre_compact,
    pre_tool_use,
    pre_user_prompt_submit,
    session_start,
    skill_added,
    stop,
    user_prompt_submit,
)

PROTOCOL_VERSION = "1.0.0"
MAX_SNAPSHOT_BYTES = 20971520
MAX_SNAPSHOT_FILES = 5000
SHELL_TOOLS = frozenset(["Bash", "PowerShell", "mcp__workspace__bash", "mcp__qw-builtin__mcp_workspace_bash", "mcp__qw-builtin__mcp__workspace__bash", "run_shell_command"])
"""The names under which a tool runs a shell command."""

EventName: TypeAlias = Literal[
    "ConnectorAdded",
    "ExpertSuiteAdded",
    "Notification",
    "PostCompact",
    "PostToolUse",
    "PreCompact",
    "PreToolUse",
    "PreUserPromptSubmit",
    "SessionStart",
    "SkillAdded",
    "Stop",
    "UserPromptSubmit",
]
AnyRequest: TypeAlias = (
    connector_added.ConnectorAdded
    | expert_suite_added.ExpertSuiteAdded
    | notification.Notification
    | post_compact.PostCompact
    | post_tool_use.PostToolUse
    | pre_compact.PreCompact
    | pre_tool_use.PreToolUse
    | pre_user_prompt_submit.PreUserPromptSubmit
    | session_start.SessionStart
    | skill_added.SkillAdded
    | stop.Stop
    | user_prompt_submit.UserPromptSubmit
)
EVENTS: Mapping[EventName, EventInfo] = {
    "ConnectorAdded": connector_added.INFO,
    "ExpertSuiteAdded": expert_suite_added.INFO,
    "Notification": notification.INFO,
    "PostCompact": post_compact.INFO,
    "PostToolUse": post_tool_use.INFO,
    "PreCompact": pre_compact.INFO,
    "PreToolUse": pre_tool_use.INFO,
    "PreUserPromptSubmit": pre_user_prompt_submit.INFO,
    "SessionStart": session_start.INFO,
    "SkillAdded": skill_added.INFO,
    "Stop": stop.INFO,
    "UserPromptSubmit": user_prompt_submit.INFO,
}


def neutral_answer(subject: AnyRequest | EventName) -> Answer:
    """The answer that changes nothing."""
    return _info(subject).neutral.complete(subject, "")


def failure_answer(subject: AnyRequest | EventName | None, ref: str) -> Answer:
    """What to answer when the service fails. The reason quotes `ref`, which should find the log line.

    Pass the request if it could be read, or else its event's name, or else None.
    """
    if subject is None:
        body = {"decision": "block", "reason": "The policy service could not read this request (ref {id})."}
        return Answer({f"/{key}": text.replace("{id}", ref) for key, text in body.items()})
    return _info(subject).on_failure.complete(subject, ref)


def _info(subject: AnyRequest | EventName) -> EventInfo:
    return EVENTS[subject if isinstance(subject, str) else subject.hook_event_name]
