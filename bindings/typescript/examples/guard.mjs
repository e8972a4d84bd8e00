// A small policy on node:http. It shows the API, and is no security product. Usage: guard.mjs HOST:PORT
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

import * as hooks from "qwenwork-hooks";

const MARK = "INTERNAL ONLY";

function review(answers, event, files) {
  const file = files.find(({ content }) => Buffer.from(content).includes(MARK));
  return file ? answers.block(event, `${file.path} is marked ${MARK}.`) : answers.allow(event);
}

/** @type {hooks.Handlers} */
const handlers = {
  PreToolUse(call) {
    const command = hooks.SHELL_TOOLS.includes(call.tool_name) ? call.tool_input.command : "";
    const isAllowed = typeof command === "string" && !command.includes("rm -rf");
    return isAllowed ? hooks.PreToolUse.pass(call) : hooks.PreToolUse.deny(call, "Recursive or unreadable commands are not allowed.");
  },
  PreUserPromptSubmit(turn) {
    const redacted = turn.prompt.replace(/1[3-9][0-9]{9}/g, "[phone]");
    return redacted === turn.prompt ? hooks.PreUserPromptSubmit.allow(turn) : hooks.PreUserPromptSubmit.replace(turn, redacted);
  },
  UserPromptSubmit: (turn) =>
    turn.prompt.includes(MARK) ? hooks.UserPromptSubmit.block(turn, "Internal text stays inside.") : hooks.UserPromptSubmit.pass(turn),
  SkillAdded: (event) => review(hooks.SkillAdded, event, event.skill.files),
  ExpertSuiteAdded: (event) => review(hooks.ExpertSuiteAdded, event, event.expert_suite.files),
  ConnectorAdded: (event) =>
    event.connector.config.url?.startsWith("http://")
      ? hooks.ConnectorAdded.block(event, "A connector has to use HTTPS.")
      : hooks.ConnectorAdded.allow(event),
  SessionStart: (session) => hooks.SessionStart.context(session, "Company policy applies to this session."),
  Stop: (stop) =>
    !stop.stop_hook_active && stop.last_assistant_message?.includes("TODO")
      ? hooks.Stop.block(stop, "Finish what is marked TODO.")
      : hooks.Stop.pass(stop),
};

async function answer(request) {
  let event;
  try {
    event = hooks.readRequest(await buffer(request));
    return await (handlers[event.hook_event_name] ?? hooks.neutralAnswer)(event);
  } catch (error) {
    if (error instanceof hooks.UnknownEvent) return {};
    const ref = randomUUID().slice(-12);
    console.warn(`call ${ref} failed: ${error.name}`);
    const byPath = Object.values(hooks.EVENTS).find(({ slug }) => request.url.endsWith(`/${slug}`));
    return hooks.failureAnswer(event ?? error.event ?? byPath?.name, ref);
  }
}

const { hostname, port } = new URL(`http://${process.argv[2]}`);
createServer(async (request, response) => {
  const body = JSON.stringify(await answer(request));
  response.writeHead(200, { "Content-Type": "application/json" }).end(body);
}).listen(Number(port), hostname);
