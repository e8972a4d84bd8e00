"""A small policy on FastAPI. It shows the API, and is no security product. Usage: guard.py HOST:PORT"""

import logging
import re
import sys
import uuid

import uvicorn
from fastapi import FastAPI, Request, Response

import qwenwork_hooks as hooks

MARK = "INTERNAL ONLY"
MOBILE = re.compile("1[3-9][0-9]{9}")
app = FastAPI()
log = logging.getLogger("guard")


def objection(files: list[hooks.SnapshotFile]) -> str | None:
    return next((f"{file.path} is marked {MARK}." for file in files if MARK.encode() in file.content), None)


def decide(event: hooks.AnyRequest) -> hooks.Answer:
    match event:
        case hooks.PreToolUse() if event.tool_name in hooks.SHELL_TOOLS:
            command = event.tool_input.get("command")
            if not isinstance(command, str) or "rm -rf" in command:
                return event.deny("Recursive or unreadable commands are not allowed.")
        case hooks.PreUserPromptSubmit() if MOBILE.search(event.prompt):
            return event.replace(MOBILE.sub("[phone]", event.prompt))
        case hooks.UserPromptSubmit() if MARK in event.prompt:
            return event.block("Internal text stays inside.")
        case hooks.SkillAdded() if reason := objection(event.skill.files):
            return event.block(reason)
        case hooks.ExpertSuiteAdded() if reason := objection(event.expert_suite.files):
            return event.block(reason)
        case hooks.ConnectorAdded() if (event.connector.config.get("url") or "").startswith("http://"):
            return event.block("A connector has to use HTTPS.")
        case hooks.SessionStart():
            return event.context("Company policy applies to this session.")
        case hooks.Stop(stop_hook_active=False) if "TODO" in (event.last_assistant_message or ""):
            return event.block("Finish what is marked TODO.")
    return hooks.neutral_answer(event)


@app.post("/{path:path}")
async def hook(request: Request) -> Response:
    event = None
    try:
        event = hooks.read_request(await request.body())
        body = decide(event).to_json()
    except hooks.UnknownEvent:
        body = b"{}"
    except Exception as error:  # noqa: BLE001 - an error status would let the operation through
        ref = uuid.uuid4().hex[:12]
        log.warning("call %s failed: %s", ref, type(error).__name__)
        by_path = next(
            (name for name, info in hooks.EVENTS.items() if request.url.path.endswith(f"/{info.slug}")), None
        )
        named = error.event if isinstance(error, hooks.InvalidRequest) else None
        body = hooks.failure_answer(event or named or by_path, ref).to_json()
    return Response(body, media_type="application/json")


if __name__ == "__main__":
    host, port = sys.argv[1].rsplit(":", 1)
    uvicorn.run(app, host=host, port=int(port), log_level="warning")
