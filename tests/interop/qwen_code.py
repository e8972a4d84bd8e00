"""Has Qwen Code try shell commands under `guard`. Run it where only loopback exists.

Usage: qwen_code.py FOLDER COMMANDS_AS_JSON. The commands run in FOLDER/work, and guard logs to FOLDER/guard.log.
"""

import json
import os
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import conftest  # noqa: F401
from tools import GUARD, RUNTIMES, run

from services import TARGET, running

folder, pending = Path(sys.argv[1]), json.loads(sys.argv[2])


class ScriptedModel(BaseHTTPRequestHandler):
    """Asks for one command a turn, in OpenAI's streaming format, until none is left."""

    def do_POST(self):
        has_tools = json.loads(self.rfile.read(int(self.headers["Content-Length"]))).get("tools")
        choice = {"index": 0, "delta": {"content": "Finished."}, "finish_reason": "stop"}
        if has_tools and pending:
            shell = {"name": "run_shell_command", "arguments": json.dumps({"command": pending.pop(0)})}
            calls = [{"index": 0, "id": f"left-{len(pending)}", "type": "function", "function": shell}]
            choice |= {"delta": {"tool_calls": calls}, "finish_reason": "tool_calls"}
        events = [json.dumps({"id": "scripted", "choices": [choice]}), "[DONE]"]
        head = "HTTP/1.0 200 OK\r\nContent-Type: text/event-stream\r\n\r\n"
        self.wfile.write((head + "".join(f"data: {event}\n\n" for event in events)).encode())


run("ip", "link", "set", "lo", "up")
model = HTTPServer(("127.0.0.1", 0), ScriptedModel)
threading.Thread(target=model.serve_forever, daemon=True).start()

with running([GUARD, "{}"], log=folder / "guard.log") as (_, address):
    group = [{"hooks": [{"type": "http", "url": f"http://{address}/", "timeout": 10}]}]
    settings = {
        "hooks": dict.fromkeys(["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop"], group),
        "security": {"auth": {"selectedType": "openai"}},
        "general": {"enableAutoUpdate": False},
        "privacy": {"usageStatisticsEnabled": False},
    }
    (folder / ".qwen").mkdir()
    (folder / ".qwen/settings.json").write_text(json.dumps(settings))
    environment = {"HOME": str(folder), "PATH": f"{RUNTIMES}:{os.defpath}", "OPENAI_API_KEY": "none"}
    environment |= {"OPENAI_MODEL": "scripted", "OPENAI_BASE_URL": f"http://127.0.0.1:{model.server_port}/v1"}
    qwen = TARGET / "interop/qwen/node_modules/.bin/qwen"
    run(
        qwen,
        "--approval-mode",
        "yolo",
        "--prompt",
        "Go on.",
        cwd=folder / "work",
        env=environment,
        input="",
        timeout=180,
    )
assert not pending, pending
