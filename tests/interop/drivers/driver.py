"""Python's side of the comparison of all languages, or with an address, its troubled service."""

import asyncio
import base64
import json
import sys

import uvicorn
from fastapi import FastAPI

import qwenwork_hooks as hooks


def run(job):
    body = base64.b64decode(job["body"])
    if job["job"] == "validate":
        return {"problems": [problem.pointer for problem in hooks.validate_response(job["event"], json.loads(body))]}
    try:
        request = hooks.read_request(body)
    except hooks.UnknownEvent:
        return {"unknown": True}
    except hooks.InvalidRequest as error:
        return {"problems": [problem.pointer for problem in error.problems]}
    if job["job"] == "read":
        return {"event": request.hook_event_name}
    try:
        subject = request.skill.files[0] if job["job"] == "contains" else request
        for name, *arguments in job["arguments"] if job["job"] == "answer" else [[job["job"], *job["arguments"]]]:
            subject = getattr(subject, "pass_" if name == "pass" else name)(*arguments)
    except hooks.InvalidToolCall:
        return {"fails": True}
    return {"result": subject.body if isinstance(subject, hooks.Answer) else subject}


def misbehave(call):
    match call.shell_command():
        case "error CANARY":
            raise ValueError(call.shell_command())
        case "crash":
            sys.exit(1)
        case "overflow":
            return misbehave(call)
        case "odd":
            return next(iter([]))
        case "nothing":
            return None
        case "unwritable":
            return call.rewrite_argument("n", float("nan"))
        case "rule":
            return call.deny("No.").by_rule("禁止 100%\r\n+").with_context("Why.")
    return call.pass_()


async def fail(_):
    raise asyncio.CancelledError


def troubled():
    service = hooks.Service(tokens=["old", "new"], language="zh", helpdesk="请联系 IT。", max_body_bytes=1 << 20)
    service.on_pre_tool_use(misbehave)
    service.on_pre_user_prompt_submit(fail)
    service.on_stop(fail)
    app = FastAPI()
    app.mount("/", service)
    return app


if len(sys.argv) > 1:
    host, port = sys.argv[1].split(":")
    uvicorn.run(troubled(), host=host, port=int(port))
else:
    for line in sys.stdin:
        print(json.dumps(run(json.loads(line))))
