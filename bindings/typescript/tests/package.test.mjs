import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";

import * as hooks from "qwenwork-hooks";

const folder = new URL("../../../spec/cases/", import.meta.url);
const cases = (kind) => readdirSync(new URL(kind, folder)).flatMap((file) => JSON.parse(readFileSync(new URL(`${kind}/${file}`, folder))));
const sample = (event, fields) => Buffer.from(JSON.stringify({ ...JSON.parse(hooks.EVENTS[event].sample), ...fields }));
const reports = (problems, at) => problems.some(({ pointer }) => pointer === at);

test("every request case", () => {
  for (const { id, event, valid, at, body } of cases("requests")) {
    const read = () => hooks.readRequest(new TextEncoder().encode(JSON.stringify(body)));
    if (valid) assert.equal(read().hook_event_name, event, id);
    else assert.throws(read, (error) => error instanceof hooks.UnknownEvent || reports(error.problems, at), id);
  }
});

test("every response case", () => {
  for (const { id, event, valid, at, body } of cases("responses")) {
    const problems = hooks.validateResponse(event, body);
    assert.ok(valid ? problems.length === 0 : reports(problems, at), id);
  }
});

test("every answer is valid, whatever its text", () => {
  const index = JSON.parse(readFileSync(new URL("../../schemas/index.json", import.meta.url)));
  for (const { name, answers, additions, neutral } of index.events) {
    const request = hooks.readRequest(sample(name));
    for (const string of ["Plain.", "", "\ufeff\x85\u3000", '"}\\ 中文 🙂']) {
      const apply = (subject, { name: method, parameters }) =>
        hooks[name][method.replace(/_(.)/g, (_, letter) => letter.toUpperCase())](
          subject,
          ...parameters.map(({ kind }) => ({ string, boolean: false, object: {} })[kind]),
        );
      const made = answers.map((answer) => apply(request, answer));
      const combined = made.map((answer) => additions.reduce(apply, answer));
      for (const answer of [...made, ...combined, hooks.failureAnswer(request, "ref"), hooks.failureAnswer(name, "ref")]) {
        assert.deepEqual(hooks.validateResponse(name, JSON.parse(JSON.stringify(answer))), []);
      }
    }
    assert.deepEqual(hooks.neutralAnswer(request), hooks[name][neutral](request));
  }
});

test("a failure refuses, and repeats the turn marker", () => {
  const subjects = [hooks.readRequest(sample("PreUserPromptSubmit")), "PreUserPromptSubmit", undefined];
  const answers = subjects.map((subject) => hooks.failureAnswer(subject, "$&1"));
  assert.deepEqual(answers.map(({ isFirstTurn }) => isFirstTurn), [true, false, undefined]);
  assert.ok(answers.every(({ decision, reason }) => decision === "block" && reason.includes("$&1")));
  assert.deepEqual(hooks.failureAnswer("Stop", "ref"), {});
});

test("half an emoji, a BOM, a null and a new field are read", () => {
  const body = sample("PreToolUse", { tool_input: { "\ude00": "\ud83d 😀 \\ud83d" }, agent_id: null, later: 1 });
  const request = hooks.readRequest(Buffer.concat([Buffer.from("\ufeff"), body]));
  assert.deepEqual([request.tool_input, request.agent_id, request.later], [{ "\ufffd": "\ufffd 😀 \\ud83d" }, undefined, 1]);
});

test("a full snapshot is decoded", () => {
  const content = Buffer.alloc(hooks.MAX_SNAPSHOT_BYTES, "\x00\xfb\xff~", "latin1");
  const files = [{ path: "a", encoding: "base64", content: content.toString("base64") }];
  assert.ok(content.equals(hooks.readRequest(sample("SkillAdded", { skill: { name: "a", files } })).skill.files[0].content));
});

test("an error does not quote the request", () => {
  for (const body of [Buffer.from('{"hush'), Buffer.from([0x22, 0xff, 0x22]), sample("PreToolUse", { tool_input: "hush" })]) {
    assert.throws(() => hooks.readRequest(body), (error) => error instanceof hooks.InvalidRequest && !error.message.includes("hush"));
  }
  assert.throws(() => hooks.readRequest(Buffer.from('{"hook_event_name":"constructor"}')), hooks.UnknownEvent);
});

test("a number that JSON lacks is refused", () => {
  const body = sample("PreToolUse", { tool_input: { n: "?" } }).toString().replace('"?"', "NaN");
  assert.throws(() => hooks.readRequest(Buffer.from(body)), hooks.InvalidRequest);
});

test("a mistake in the handlers or the options is an error at start-up", () => {
  for (const handlers of [{ preToolUse() {} }, { Stop: undefined }, new (class Policy { stop() {} })()]) {
    assert.throws(() => hooks.createService(handlers), TypeError);
  }
  for (const options of [{ token: "a" }, { tokens: undefined }, { tokens: [] }, { helpdesk: null }, { maxBodyBytes: "10mb" }]) {
    assert.throws(() => hooks.createService({}, options), TypeError);
  }
});

test("what only looks like an empty answer is a failure", async () => {
  const deny = async (call) => hooks.PreToolUse.deny(call, "No.");
  const mistakes = [(call) => hooks.byRule(deny(call), "r"), (call) => hooks.PreToolUse.withContext(deny(call), "c"), () => new Error("e")];
  for (const PreToolUse of mistakes) {
    const service = hooks.createService({ PreToolUse }, { onFailure: () => assert.fail("a log that throws") });
    const reply = await service.fetch(new Request("http://localhost/", { method: "POST", body: sample("PreToolUse") }));
    assert.equal((await reply.json()).hookSpecificOutput.permissionDecision, "deny");
  }
});

test("a tool and its arguments go by their usual names", () => {
  const edit = (input) => ({ tool_name: "mcp_call", tool_input: { toolName: "edit", arguments: input } });
  assert.equal(hooks.realToolName(edit({})), "Edit");
  assert.deepEqual(hooks.toolArguments(edit({ filePath: "a", later: 1 })), { file_path: "a", later: 1 });
  assert.throws(() => hooks.toolArguments(edit({ filePath: "a", file_path: "b" })), hooks.InvalidToolCall);
});
