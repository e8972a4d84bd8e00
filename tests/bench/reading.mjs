// `readRequest`, beside JSON.parse and Ajv on the published schema. Both sides decode the files.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { readRequest } from "../../bindings/typescript/dist/index.js";

const Ajv2020 = createRequire(new URL("../interop/node/", import.meta.url))("ajv/dist/2020");
const schema = (event) => JSON.parse(readFileSync(new URL(`../../bindings/schemas/${event}.request.json`, import.meta.url)));
const checks = Object.fromEntries(
  ["PreToolUse", "PostToolUse", "SkillAdded"].map((event) => [event, new Ajv2020().compile(schema(event))]),
);

function withAjv(body) {
  const request = JSON.parse(body.toString());
  if (!checks[request.hook_event_name](request)) throw new Error("invalid");
  for (const file of request.skill?.files ?? []) file.content = Buffer.from(file.content, "base64");
  return request;
}

function micros(read, body) {
  const count = Math.ceil(2e6 / body.length);
  const start = performance.now();
  for (let done = 0; done < count; done++) read(body);
  return ((performance.now() - start) * 1000) / count;
}

for (const name of ["shell", "write", "escapes", "result", "many-files", "skill"]) {
  const body = readFileSync(`${process.argv[2]}/${name}.json`);
  const rounds = Array.from({ length: 31 }, () => [micros(readRequest, body), micros(withAjv, body)]);
  const [ours, theirs] = [0, 1].map((side) => rounds.map((round) => round[side]).toSorted((a, b) => a - b)[15]);
  const column = (time) => `${time.toFixed(1).padStart(12)} us`;
  console.log(`Node   ${name.padEnd(12)}${column(ours)}   Ajv     ${column(theirs)}   ${(theirs / ours).toFixed(2)}x`);
}
