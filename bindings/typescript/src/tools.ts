// Finds the real tool of a call, and reads its arguments.

import { isDeepStrictEqual } from "node:util";

import { isObject } from "./base.js";
import { TOOLS } from "./generated/tools.js";

/** No client is known to put one wrapper inside another. */
const MAX_WRAPPERS = 4;
const MCP_PREFIX = "mcp__";

/** Each argument is the list of its spellings, which is empty if the tool has none in that role. */
export interface ToolInfo {
  names: string[];
  arguments: string[][];
  command: string[];
  needsCommand: boolean;
  wrappedName: string[];
  wrappedArguments: string[];
}

/** A request that holds a tool call, such as PreToolUse. */
export interface ToolCall {
  tool_name: string;
  tool_input: Record<string, unknown>;
  original_request_name?: string;
  mcp_context?: { server_name: string; tool_name: string };
}

/** A tool of an MCP server. */
export interface McpTool {
  server: string;
  tool: string;
}

/** A tool call that does not hold what it should. Let it out of a handler, and the call is refused. */
export class InvalidToolCall extends Error {
  override readonly name = "InvalidToolCall";
}

/** A call with any wrappers taken off. */
interface Unwrapped {
  name: string;
  info: ToolInfo | undefined;
  input: unknown;
  /** The call around this one, and the argument of it that holds `input`. */
  wrapper?: { call: Unwrapped; key: string };
}

// Letter case is ignored, so that a client that spells a name otherwise escapes no rule.
const BY_NAME = new Map(TOOLS.flatMap((tool) => tool.names.map((name) => [name.toLowerCase(), tool] as const)));

/** The command, if the tool is a shell under any of its names. Without a readable one, that throws. */
export function shellCommand(request: ToolCall): string | undefined {
  const call = unwrap(request);
  if (call.info === undefined || call.info.command.length === 0) return undefined;
  const command = textOf(call, call.info.command);
  if (command === undefined && call.info.needsCommand) throw new InvalidToolCall("the command is missing");
  return command;
}

/** The server and the tool, if this is an MCP call. It sees through a wrapper, to the real tool. */
export function mcpTool(request: ToolCall): McpTool | undefined {
  const { name, wrapper } = unwrap(request);
  const context = request.mcp_context;
  // A wrapped call's context may be the wrapper's own, so the real tool's name outranks it.
  if (context && !wrapper) return { server: context.server_name, tool: context.tool_name };
  if (!name.startsWith(MCP_PREFIX)) return context && { server: context.server_name, tool: name };
  const [server, ...rest] = name.slice(MCP_PREFIX.length).split("__");
  const tool = rest.join("__");
  if (!server || !tool) throw new InvalidToolCall("the tool's name is not of the form mcp__SERVER__TOOL");
  return { server, tool };
}

/** The tool inside any wrapper. One that the spec has goes by its usual name, such as `Read`. */
export function realToolName(request: ToolCall): string {
  const { info, name } = unwrap(request);
  return info?.names[0] ?? name;
}

/** That tool's arguments. Those that the spec has go by their usual keys, such as `file_path`. */
export function toolArguments(request: ToolCall): Record<string, unknown> {
  const call = unwrap(request);
  const renamed = { ...argumentsOf(call) };
  for (const [usual = "", ...others] of call.info?.arguments ?? []) {
    for (const key of others) {
      const value = renamed[key] ?? undefined;
      delete renamed[key];
      if (value === undefined) continue;
      if (!isDeepStrictEqual(renamed[usual] ?? value, value)) {
        throw new InvalidToolCall(`${key} differs from another spelling of this argument`);
      }
      renamed[usual] = value;
    }
  }
  return renamed;
}

/** The whole `tool_input`, with one of the real tool's arguments changed. */
export function inputWith(request: ToolCall, name: string, value: unknown): Record<string, unknown> {
  const change = (call: Unwrapped, key: string, member: unknown): Record<string, unknown> => {
    const changed = { ...argumentsOf(call), [keyOf(call, key)]: member };
    return call.wrapper ? change(call.wrapper.call, call.wrapper.key, changed) : changed;
  };
  return change(unwrap(request), name, value);
}

function unwrap({ tool_name: name, tool_input: input, original_request_name: alias = "" }: ToolCall): Unwrapped {
  let call: Unwrapped = { name, info: BY_NAME.get(name.toLowerCase()) ?? BY_NAME.get(alias.toLowerCase()), input };
  for (let wrappers = 0; call.info?.wrappedArguments[0] !== undefined; wrappers++) {
    if (wrappers === MAX_WRAPPERS) throw new InvalidToolCall("the call is inside too many wrappers");
    const inner = textOf(call, call.info.wrappedName)?.trim();
    if (inner === undefined) throw new InvalidToolCall("the wrapped tool's name is missing");
    const key = keyOf(call, call.info.wrappedArguments[0]);
    call = { name: inner, info: BY_NAME.get(inner.toLowerCase()), input: argumentsOf(call)[key], wrapper: { call, key } };
  }
  return call;
}

function argumentsOf({ input }: Unwrapped): Record<string, unknown> {
  if (input === undefined || input === null) return {};
  if (!isObject(input)) throw new InvalidToolCall("the wrapped tool's arguments are no object");
  return input;
}

/** Two spellings that differ are an error, since a rule might read one and the tool the other. */
function textOf(call: Unwrapped, spellings: string[]): string | undefined {
  let found: string | undefined;
  for (const key of spellings) {
    const value = argumentsOf(call)[key] ?? found;
    if (value !== undefined && typeof value !== "string") throw new InvalidToolCall(`${key} is no string`);
    if (found !== undefined && found !== value) throw new InvalidToolCall(`${key} differs from another spelling of this argument`);
    found = value;
  }
  return found;
}

/** The key under which this call has an argument, which may be another of its spellings. */
function keyOf(call: Unwrapped, name: string): string {
  const spellings = call.info?.arguments.find((known) => known.includes(name));
  return spellings?.find((key) => Object.hasOwn(argumentsOf(call), key)) ?? name;
}
