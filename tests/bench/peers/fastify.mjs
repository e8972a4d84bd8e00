// The policy of the example `guard`, as one would write it on Fastify.
import Fastify from "fastify";

const MARK = "INTERNAL ONLY";
const [address, mode] = process.argv.slice(2);
const block = (reason) => ({ decision: "block", reason });

function isMarked(value) {
  if (typeof value === "string") return value.includes(MARK);
  if (Array.isArray(value)) return value.some(isMarked);
  for (const key in value) if (key.includes(MARK) || isMarked(value[key])) return true;
  return false;
}

function review({ files }) {
  const file = files.find(({ content }) => Buffer.from(content, "base64").includes(MARK));
  return file ? block(`${file.path} is internal.`) : { decision: "allow" };
}

const handlers = {
  PreToolUse: (call) =>
    call.tool_name === "Bash" && call.tool_input.command.includes("rm -rf")
      ? { hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny" } }
      : {},
  PostToolUse: (result) => (mode === "scanning" && isMarked(result.tool_response) ? block("Internal.") : {}),
  SkillAdded: (event) => review(event.skill),
};

const app = Fastify({ bodyLimit: 64 << 20 });
app.post("/*", async ({ body }) => handlers[body.hook_event_name]?.(body) ?? {});
const [host, port] = address.split(":");
await app.listen({ host, port: Number(port) });
