"""A small policy that shows the API. Its search for `rm -rf` is no model for a shell rule: the Rust
example `workstation` is one.

Usage: guard.py HOST:PORT. QWENWORK_HOOKS_TOKEN, if set, is the bearer token.
"""

import os
import re
import sys

import uvicorn

import qwenwork_hooks as hooks

MARK = "INTERNAL ONLY"
MOBILE = re.compile("1[3-9][0-9]{9}")
TOKEN = os.environ.get("QWENWORK_HOOKS_TOKEN")
service = hooks.Service() if TOKEN is None else hooks.Service(tokens=TOKEN)


@service.on_pre_tool_use
async def judge_command(call: hooks.PreToolUse) -> hooks.PreToolUseAnswer:
    if "rm -rf" in (call.shell_command() or ""):
        return call.deny("Recursive delete is not allowed.")
    return call.pass_()


@service.on_pre_user_prompt_submit
async def hide_mobile_numbers(turn: hooks.PreUserPromptSubmit) -> hooks.PreUserPromptSubmitAnswer:
    redacted = MOBILE.sub("[phone]", turn.prompt)
    return turn.allow() if redacted == turn.prompt else turn.replace(redacted)


@service.on_user_prompt_submit
async def judge_prompt(turn: hooks.UserPromptSubmit) -> hooks.UserPromptSubmitAnswer:
    return turn.block("Internal text stays inside.") if MARK in turn.prompt else turn.pass_()


def objection(files: list[hooks.SnapshotFile]) -> str | None:
    return next((f"{file.path} is marked {MARK}." for file in files if file.contains(MARK)), None)


@service.on_skill_added
def judge_skill(review: hooks.SkillAdded) -> hooks.SkillAddedAnswer:
    reason = objection(review.skill.files)
    return review.block(reason) if reason else review.allow()


@service.on_expert_suite_added
def judge_suite(review: hooks.ExpertSuiteAdded) -> hooks.ExpertSuiteAddedAnswer:
    reason = objection(review.expert_suite.files)
    return review.block(reason) if reason else review.allow()


@service.on_connector_added
async def judge_connector(review: hooks.ConnectorAdded) -> hooks.ConnectorAddedAnswer:
    url = review.connector.config.get("url")
    if url is not None and url.startswith("http://"):
        return review.block("A connector has to use HTTPS.")
    return review.allow()


@service.on_session_start
async def welcome(session: hooks.SessionStart) -> hooks.SessionStartAnswer:
    return session.context("Company policy applies to this session.")


@service.on_stop
async def judge_ending(stop: hooks.Stop) -> hooks.StopAnswer:
    if "TODO" in (stop.last_assistant_message or ""):
        return stop.block_once("Finish what is marked TODO.")
    return stop.pass_()


@service.on_post_tool_use
async def pass_result(result: hooks.PostToolUse) -> hooks.PostToolUseAnswer:
    return result.pass_()


if __name__ == "__main__":
    host, port = sys.argv[1].rsplit(":", 1)
    uvicorn.run(service, host=host, port=int(port), log_level="warning")
