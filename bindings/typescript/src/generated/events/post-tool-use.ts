// Generated from spec/ by `cargo codegen`. Do not edit.

import * as base from "../../base.js";
import {
  type McpContext,
  checkMcpContext,
} from "../shared.js";

/**
 * A tool has run and succeeded. Nothing here undoes it, and a block alone hides nothing: to
 * keep a result from the model, replace it. Only one hook should replace a given result.
 */
export interface PostToolUse {
  /** A second copy of the event's name. */
  event?: string;
  /** The event's name, on which a service routes. */
  hook_event_name: "PostToolUse";
  /** Identifies the session. */
  session_id: string;
  /** Where the transcript lies on the user's machine. A service cannot open it. */
  transcript_path?: string;
  /** The working directory on the user's machine, in that system's notation. */
  cwd: string;
  /** The permission mode in force. The guides list no values. */
  permission_mode?: string;
  /** Identifies the agent. */
  agent_id?: string;
  /** The kind of agent. */
  agent_type?: string;
  /** The model in use. Expect it on SessionStart only. */
  model?: string;
  /** Identifies this call of the tool. */
  tool_use_id?: string;
  /** The tool, such as `Bash`, `Write` or `mcp__server__tool`. */
  tool_name: string;
  /** The tool's arguments, which differ from tool to tool. */
  tool_input: Record<string, unknown>;
  /** Present when the tool belongs to an MCP server. */
  mcp_context?: McpContext;
  /** The name that the model asked for, before aliases were resolved. */
  original_request_name?: string;
  /** What the tool returned. Its shape depends on the tool, and need not be an object. */
  tool_response: unknown;
}

export function checkPostToolUse(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.event === null) delete value.event;
  if (value.event !== undefined) {
    if (typeof value.event !== "string") base.fail(problems, `${at}/event`, "a string");
  }
  if (value.hook_event_name !== "PostToolUse") base.fail(problems, `${at}/hook_event_name`, "\"PostToolUse\"");
  if (typeof value.session_id !== "string") base.fail(problems, `${at}/session_id`, "a string");
  if (value.transcript_path === null) delete value.transcript_path;
  if (value.transcript_path !== undefined) {
    if (typeof value.transcript_path !== "string") base.fail(problems, `${at}/transcript_path`, "a string");
  }
  if (typeof value.cwd !== "string") base.fail(problems, `${at}/cwd`, "a string");
  if (value.permission_mode === null) delete value.permission_mode;
  if (value.permission_mode !== undefined) {
    if (typeof value.permission_mode !== "string") base.fail(problems, `${at}/permission_mode`, "a string");
  }
  if (value.agent_id === null) delete value.agent_id;
  if (value.agent_id !== undefined) {
    if (typeof value.agent_id !== "string") base.fail(problems, `${at}/agent_id`, "a string");
  }
  if (value.agent_type === null) delete value.agent_type;
  if (value.agent_type !== undefined) {
    if (typeof value.agent_type !== "string") base.fail(problems, `${at}/agent_type`, "a string");
  }
  if (value.model === null) delete value.model;
  if (value.model !== undefined) {
    if (typeof value.model !== "string") base.fail(problems, `${at}/model`, "a string");
  }
  if (value.tool_use_id === null) delete value.tool_use_id;
  if (value.tool_use_id !== undefined) {
    if (typeof value.tool_use_id !== "string") base.fail(problems, `${at}/tool_use_id`, "a string");
  }
  if (typeof value.tool_name !== "string") base.fail(problems, `${at}/tool_name`, "a string");
  if (!base.isObject(value.tool_input)) base.fail(problems, `${at}/tool_input`, "an object");
  if (value.mcp_context === null) delete value.mcp_context;
  if (value.mcp_context !== undefined) {
    checkMcpContext(value.mcp_context, `${at}/mcp_context`, problems);
  }
  if (value.original_request_name === null) delete value.original_request_name;
  if (value.original_request_name !== undefined) {
    if (typeof value.original_request_name !== "string") base.fail(problems, `${at}/original_request_name`, "a string");
  }
  if (value.tool_response === undefined) base.fail(problems, `${at}/tool_response`, "a value");
}

/** What only this event can say. */
export interface PostToolUseOutput {
  /** The name of the event being answered. */
  hookEventName: "PostToolUse";
  /** Text that the model gets to read. */
  additionalContext?: string;
  /** Takes the place of any tool's output, and wins over `updatedMCPToolOutput`. */
  updatedToolOutput?: string;
  /** Takes the place of an MCP tool's output only. Prefer `updatedToolOutput`. */
  updatedMCPToolOutput?: string;
}

export function checkPostToolUseOutput(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.hookEventName !== "PostToolUse") base.fail(problems, `${at}/hookEventName`, "\"PostToolUse\"");
  if (value.additionalContext !== undefined) {
    if (typeof value.additionalContext !== "string") base.fail(problems, `${at}/additionalContext`, "a string");
  }
  if (value.updatedToolOutput !== undefined) {
    if (typeof value.updatedToolOutput !== "string") base.fail(problems, `${at}/updatedToolOutput`, "a string");
    else if (base.countCharacters(value.updatedToolOutput) < 1) base.fail(problems, `${at}/updatedToolOutput`, "a length of at least 1");
  }
  if (value.updatedMCPToolOutput !== undefined) {
    if (typeof value.updatedMCPToolOutput !== "string") base.fail(problems, `${at}/updatedMCPToolOutput`, "a string");
    else if (base.countCharacters(value.updatedMCPToolOutput) < 1) base.fail(problems, `${at}/updatedMCPToolOutput`, "a length of at least 1");
  }
  base.checkKeys(value, ["hookEventName","additionalContext","updatedToolOutput","updatedMCPToolOutput"], at, problems);
}

/** A reply to PostToolUse. */
export interface PostToolUseResponse {
  /** With `false`, the agent stops running. Leave it out otherwise. */
  continue?: boolean;
  /** Why the agent stops. It goes with `continue: false`. */
  stopReason?: string;
  /** Objects to what is happening. Leave it out to raise no objection. */
  decision?: "block";
  /** Why. The client may not show it word for word. */
  reason?: string;
  /** What only this event can say. */
  hookSpecificOutput?: PostToolUseOutput;
}

export function checkPostToolUseResponse(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.continue !== undefined) {
    if (typeof value.continue !== "boolean") base.fail(problems, `${at}/continue`, "a boolean");
  }
  if (value.stopReason !== undefined) {
    if (typeof value.stopReason !== "string") base.fail(problems, `${at}/stopReason`, "a string");
  }
  if (value.decision !== undefined) {
    if (value.decision !== "block") base.fail(problems, `${at}/decision`, "\"block\"");
  }
  if (value.reason !== undefined) {
    if (typeof value.reason !== "string") base.fail(problems, `${at}/reason`, "a string");
  }
  if (value.hookSpecificOutput !== undefined) {
    checkPostToolUseOutput(value.hookSpecificOutput, `${at}/hookSpecificOutput`, problems);
  }
  base.checkKeys(value, ["continue","stopReason","decision","reason","hookSpecificOutput"], at, problems);
}

/** A valid response to PostToolUse. Only the functions of `PostToolUse` make one. */
export type PostToolUseAnswer = base.Sealed<PostToolUseResponse, "PostToolUse">;

/** The answers to PostToolUse. */
export const PostToolUse = {
  /** Has no opinion. */
  pass(_request: PostToolUse): PostToolUseAnswer {
    return {} as PostToolUseAnswer;
  },
  /** Blocks the result and puts the reason in its place, so that the model never sees it. */
  withhold(_request: PostToolUse, reason: string): PostToolUseAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put({}, {
      "/decision": "block",
      "/reason": reason,
      "/hookSpecificOutput/hookEventName": "PostToolUse",
      "/hookSpecificOutput/updatedToolOutput": reason,
    }) as PostToolUseAnswer;
  },
  /** Reports an error to the agent. The model may still see the result; `withhold` hides it. */
  feedback(_request: PostToolUse, reason: string): PostToolUseAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put({}, {
      "/decision": "block",
      "/reason": reason,
    }) as PostToolUseAnswer;
  },
  /** Gives the model this text in place of the result. */
  replace(_request: PostToolUse, output: string): PostToolUseAnswer {
    output = base.unlessBlank(output, "[removed by policy]");
    return base.put({}, {
      "/hookSpecificOutput/hookEventName": "PostToolUse",
      "/hookSpecificOutput/updatedToolOutput": output,
    }) as PostToolUseAnswer;
  },
  /** Gives the model text beside the result. */
  context(_request: PostToolUse, context: string): PostToolUseAnswer {
    return base.put({}, {
      "/hookSpecificOutput/hookEventName": "PostToolUse",
      "/hookSpecificOutput/additionalContext": context,
    }) as PostToolUseAnswer;
  },
  /** Stops the agent altogether. */
  stop(_request: PostToolUse, reason: string): PostToolUseAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put({}, {
      "/continue": false,
      "/stopReason": reason,
    }) as PostToolUseAnswer;
  },
  /** Also replaces the result. */
  withOutput(answer: PostToolUseAnswer, output: string): PostToolUseAnswer {
    output = base.unlessBlank(output, "[removed by policy]");
    return base.put(answer, {
      "/hookSpecificOutput/hookEventName": "PostToolUse",
      "/hookSpecificOutput/updatedToolOutput": output,
    }) as PostToolUseAnswer;
  },
  /** Also sets the compatibility field, which replaces an MCP tool's result and no other. */
  withMcpOutput(answer: PostToolUseAnswer, output: string): PostToolUseAnswer {
    output = base.unlessBlank(output, "[removed by policy]");
    return base.put(answer, {
      "/hookSpecificOutput/hookEventName": "PostToolUse",
      "/hookSpecificOutput/updatedMCPToolOutput": output,
    }) as PostToolUseAnswer;
  },
  /** Also gives the model this text. */
  withContext(answer: PostToolUseAnswer, context: string): PostToolUseAnswer {
    return base.put(answer, {
      "/hookSpecificOutput/hookEventName": "PostToolUse",
      "/hookSpecificOutput/additionalContext": context,
    }) as PostToolUseAnswer;
  },
  /** Also stops the agent altogether. */
  andStop(answer: PostToolUseAnswer, reason: string): PostToolUseAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put(answer, {
      "/continue": false,
      "/stopReason": reason,
    }) as PostToolUseAnswer;
  },
};

export const info: base.EventInfo = {
  name: "PostToolUse",
  slug: "post-tool-use",
  family: "engine",
  runsInOrder: false,
  failsClosed: true,
  defaultTimeout: 600,
  suggestedTimeout: 10,
  matcher: "tool_name",
  sample: "{\"event\":\"PostToolUse\",\"hook_event_name\":\"PostToolUse\",\"session_id\":\"sample-session\",\"transcript_path\":\"/home/sample/transcript.jsonl\",\"cwd\":\"/home/sample/project\",\"tool_use_id\":\"sample-tool-use\",\"tool_name\":\"mcp__calendar__list\",\"tool_input\":{\"day\":\"monday\"},\"mcp_context\":{\"server_name\":\"calendar\",\"tool_name\":\"list\",\"url\":\"https://calendar.example.com/mcp\"},\"tool_response\":{\"events\":[\"Planning\"]}}",
  checkRequest: checkPostToolUse,
  checkResponse: checkPostToolUseResponse,
  neutral: {
    literals: {},
    echoes: {},
    notices: {},
  },
  onFailure: {
    literals: {"/decision":"block","/hookSpecificOutput/hookEventName":"PostToolUse"},
    echoes: {},
    notices: {"/reason":{"en":"The tool did run, but the policy check failed, so its result is withheld (ref {id}).","zh":"工具已经执行，但策略检查失败，其结果不予显示（编号 {id}）。"},"/hookSpecificOutput/updatedToolOutput":{"en":"The tool did run, but the policy check failed, so its result is withheld (ref {id}).","zh":"工具已经执行，但策略检查失败，其结果不予显示（编号 {id}）。"}},
  },
};
