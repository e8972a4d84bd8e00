// TypeScript's side of the comparison of all languages, or with an address, its troubled service.
import { createServer } from "node:http";
import { createInterface } from "node:readline";

import * as hooks from "qwenwork-hooks";

const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const pointers = (problems) => ({ problems: problems.map(({ pointer }) => pointer) });

function help(job, request, values) {
  const answers = hooks[request.hook_event_name];
  if (job === "answer") return values.reduce((subject, [name, ...rest]) => answers[camel(name)](subject, ...rest), request);
  if (job === "contains") return hooks.fileContains(request.skill.files[0], ...values);
  const result = (hooks[camel(job)] ?? answers[camel(job)])(request, ...values) ?? null;
  return job === "mcp_tool" && result ? [result.server, result.tool] : result;
}

function run({ job, event, body, arguments: values }) {
  const bytes = Buffer.from(body, "base64");
  if (job === "validate") return pointers(hooks.validateResponse(event, JSON.parse(bytes)));
  try {
    const request = hooks.readRequest(bytes);
    return job === "read" ? { event: request.hook_event_name } : { result: help(job, request, values) };
  } catch (error) {
    if (error instanceof hooks.InvalidToolCall) return { fails: true };
    return error instanceof hooks.UnknownEvent ? { unknown: true } : pointers(error.problems);
  }
}

function misbehave(call) {
  const command = hooks.shellCommand(call);
  if (command === "error CANARY") throw new Error(`${command}\n    at ${command}`);
  if (command === "crash") return Promise.reject(null);
  if (command === "overflow") return misbehave(call);
  if (command === "odd") return { decision: "deny!" };
  if (command === "nothing") return hooks.byRule(undefined, "lost");
  if (command === "unwritable") return hooks.PreToolUse.rewriteArgument(call, "n", 1n);
  if (command !== "rule") return hooks.PreToolUse.pass(call);
  return hooks.PreToolUse.withContext(hooks.byRule(hooks.PreToolUse.deny(call, "No."), "禁止 100%\r\n+"), "Why.");
}

const fail = () => Promise.reject(new Error("no"));

if (process.argv[2]) {
  const options = { tokens: ["old", "new"], language: "zh", helpdesk: "请联系 IT。", maxBodyBytes: 1 << 20 };
  const service = hooks.createService({ PreToolUse: misbehave, PreUserPromptSubmit: fail, Stop: fail }, options);
  const [host, port] = process.argv[2].split(":");
  // The example covers `listener`, so this goes through `fetch`, as a framework would.
  createServer(async (request, response) => {
    const { method, headers } = request;
    const body = method === "POST" ? request : undefined;
    const reply = await service.fetch(new Request(`http://${host}${request.url}`, { method, headers, body, duplex: "half" }));
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  }).listen(Number(port), host);
} else {
  for await (const line of createInterface({ input: process.stdin })) console.log(JSON.stringify(run(JSON.parse(line))));
}
