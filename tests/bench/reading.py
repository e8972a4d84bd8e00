"""`read_request`, beside pydantic models of the same fields that are written by hand."""

import statistics
import sys
import timeit
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Base64Bytes, BaseModel, Field, TypeAdapter

from qwenwork_hooks import read_request


class ToolCall(BaseModel):
    event: str | None = None
    session_id: str
    transcript_path: str | None = None
    cwd: str
    permission_mode: str | None = None
    agent_id: str | None = None
    agent_type: str | None = None
    model: str | None = None
    tool_use_id: str | None = None
    tool_name: str
    tool_input: dict[str, Any]
    mcp_context: dict[str, Any] | None = None
    original_request_name: str | None = None


class PreToolUse(ToolCall):
    hook_event_name: Literal["PreToolUse"]


class PostToolUse(ToolCall):
    hook_event_name: Literal["PostToolUse"]
    tool_response: Any


class File(BaseModel):
    path: str
    encoding: Literal["base64"]
    content: Base64Bytes


class Skill(BaseModel):
    name: str
    version: str | None = None
    files: list[File]


class SkillAdded(BaseModel):
    hook_event_name: Literal["SkillAdded"]
    request_id: str
    user_id: str
    app_version: str | None = None
    source: str
    content_digest: str
    skill: Skill


BY_HAND = TypeAdapter[Any](Annotated[PreToolUse | PostToolUse | SkillAdded, Field(discriminator="hook_event_name")])

for name in ("shell", "write", "escapes", "result", "many-files", "skill"):
    body = (Path(sys.argv[1]) / f"{name}.json").read_bytes()
    number, readers = max(1, 500_000 // len(body)), (read_request, BY_HAND.validate_json)
    rounds = [[timeit.timeit(partial(read, body), number=number) / number for read in readers] for _ in range(31)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    print(f"Python {name:12}{ours * 1e6:12.1f} us   by hand {theirs * 1e6:12.1f} us   {theirs / ours:.2f}x")
