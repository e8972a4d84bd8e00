// A small policy that shows the API. Its search for `rm -rf` is no model for a shell rule: the Rust
// example `workstation` is one.
//
// Usage: guard.mjs HOST:PORT. QWENWORK_HOOKS_TOKEN, if set, is the bearer token.
import { createServer } from "node:http";

import * as hooks from "qwenwork-hooks";

const MARK = "INTERNAL ONLY";

function review(answers, event, files) {
  const marked = files.find((file) => hooks.fileContains(file, MARK));
  return marked ? answers.block(event, `${marked.path} is marked ${MARK}.`) : answers.allow(event);
}

/** @type {hooks.Handlers} */
const handlers = {
  PreToolUse(call) {
    const deletes = hooks.shellCommand(call)?.includes("rm -rf");
    return deletes ? hooks.PreToolUse.deny(call, "Recursive delete is not allowed.") : hooks.PreToolUse.pass(call);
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
    stop.last_assistant_message?.includes("TODO") ? hooks.Stop.blockOnce(stop, "Finish what is marked TODO.") : hooks.Stop.pass(stop),
  PostToolUse: hooks.PostToolUse.pass,
};

const token = process.env.QWENWORK_HOOKS_TOKEN;
const service = hooks.createService(handlers, token === undefined ? {} : { tokens: token });
const { hostname, port } = new URL(`http://${process.argv[2]}`);
createServer(service.listener).listen(Number(port), hostname);
