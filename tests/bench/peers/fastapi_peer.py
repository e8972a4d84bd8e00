"""The policy of the example `guard`, as one would write it on FastAPI."""

import base64
import sys
from typing import Any

import uvicorn
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

MARK = "INTERNAL ONLY"
SCANS = sys.argv[2:] == ["scanning"]
app = FastAPI()


def is_marked(value: object) -> bool:
    if isinstance(value, str):
        return MARK in value
    if isinstance(value, list):
        return any(map(is_marked, value))
    return isinstance(value, dict) and any(MARK in key or is_marked(item) for key, item in value.items())


def answer(event: dict[str, Any]) -> dict[str, Any]:
    match event["hook_event_name"]:
        case "PreToolUse" if event["tool_name"] == "Bash" and "rm -rf" in event["tool_input"]["command"]:
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}
        case "PostToolUse" if SCANS and is_marked(event["tool_response"]):
            return {"decision": "block", "reason": "Internal."}
        case "SkillAdded":
            for file in event["skill"]["files"]:
                if MARK.encode() in base64.b64decode(file["content"]):
                    return {"decision": "block", "reason": f"{file['path']} is internal."}
            return {"decision": "allow"}
    return {}


@app.post("/{path:path}")
async def hook(request: Request) -> JSONResponse:
    return JSONResponse(answer(await request.json()))


host, port = sys.argv[1].split(":")
uvicorn.run(app, host=host, port=int(port), log_level="warning")
