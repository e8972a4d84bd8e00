// Generated from spec/ by `cargo codegen`. Do not edit.

import * as base from "../../base.js";
import { inputWith } from "../../tools.js";
import {
  type McpContext,
  checkMcpContext,
} from "../shared.js";

/**
 * The agent is about to run a tool. A hook can deny the call, have the user confirm it, allow
 * it, or replace its arguments. Among several hooks, deny outranks ask, and ask outranks
 * allow.
 */
export interface PreToolUse {
  /** A second copy of the event's name. */
  event?: string;
  /** The event's name, on which a service routes. */
  hook_event_name: "PreToolUse";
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
}

export function checkPreToolUse(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.event === null) delete value.event;
  if (value.event !== undefined) {
    if (typeof value.event !== "string") base.fail(problems, `${at}/event`, "a string");
  }
  if (value.hook_event_name !== "PreToolUse") base.fail(problems, `${at}/hook_event_name`, "\"PreToolUse\"");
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
}

/**
 * The verdict on this one call. Leave it out to have no opinion. `allow`: Approves the call.
 * The client's own tool permissions still apply. `deny`: Rejects the call. The agent keeps
 * running. `ask`: Has the user confirm the call.
 */
export type PermissionDecision = "allow" | "deny" | "ask";

export function checkPermissionDecision(value: unknown, at: string, problems: base.Problem[]): void {
  base.checkListed(value, ["allow","deny","ask"], at, problems);
}

/** What only this event can say. */
export interface PreToolUseOutput {
  /** The name of the event being answered. */
  hookEventName: "PreToolUse";
  /** Text that the model gets to read. */
  additionalContext?: string;
  /** The verdict on this one call. Leave it out to have no opinion. */
  permissionDecision?: PermissionDecision;
  /** Why. */
  permissionDecisionReason?: string;
  /**
   * Takes the place of all the arguments: one that is left out is gone. The client validates the
   * new arguments.
   */
  updatedInput?: Record<string, unknown>;
}

export function checkPreToolUseOutput(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.hookEventName !== "PreToolUse") base.fail(problems, `${at}/hookEventName`, "\"PreToolUse\"");
  if (value.additionalContext !== undefined) {
    if (typeof value.additionalContext !== "string") base.fail(problems, `${at}/additionalContext`, "a string");
  }
  if (value.permissionDecision !== undefined) {
    checkPermissionDecision(value.permissionDecision, `${at}/permissionDecision`, problems);
  }
  if (value.permissionDecisionReason !== undefined) {
    if (typeof value.permissionDecisionReason !== "string") base.fail(problems, `${at}/permissionDecisionReason`, "a string");
  }
  if (value.updatedInput !== undefined) {
    if (!base.isObject(value.updatedInput)) base.fail(problems, `${at}/updatedInput`, "an object");
  }
  base.checkKeys(value, ["hookEventName","additionalContext","permissionDecision","permissionDecisionReason","updatedInput"], at, problems);
}

/** A reply to PreToolUse. */
export interface PreToolUseResponse {
  /** With `false`, the agent stops running. Leave it out otherwise. */
  continue?: boolean;
  /** Why the agent stops. It goes with `continue: false`. */
  stopReason?: string;
  /** Objects to what is happening. Leave it out to raise no objection. */
  decision?: "block";
  /** Why. The client may not show it word for word. */
  reason?: string;
  /** What only this event can say. */
  hookSpecificOutput?: PreToolUseOutput;
}

export function checkPreToolUseResponse(value: unknown, at: string, problems: base.Problem[]): void {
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
    checkPreToolUseOutput(value.hookSpecificOutput, `${at}/hookSpecificOutput`, problems);
  }
  base.checkKeys(value, ["continue","stopReason","decision","reason","hookSpecificOutput"], at, problems);
}

/** A valid response to PreToolUse. Only the functions of `PreToolUse` make one. */
export type PreToolUseAnswer = base.Sealed<PreToolUseResponse, "PreToolUse">;

/** The answers to PreToolUse. */
export const PreToolUse = {
  /** Has no opinion, and leaves the call to other hooks and the client's own rules. */
  pass(_request: PreToolUse): PreToolUseAnswer {
    return {} as PreToolUseAnswer;
  },
  /** Rejects this call. The agent keeps running. */
  deny(_request: PreToolUse, reason: string): PreToolUseAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put({}, {
      "/hookSpecificOutput/hookEventName": "PreToolUse",
      "/hookSpecificOutput/permissionDecision": "deny",
      "/hookSpecificOutput/permissionDecisionReason": reason,
    }) as PreToolUseAnswer;
  },
  /** Has the user confirm this call. */
  ask(_request: PreToolUse, question: string): PreToolUseAnswer {
    question = base.unlessBlank(question, "Your organization's policy asks you to confirm this action.");
    return base.put({}, {
      "/hookSpecificOutput/hookEventName": "PreToolUse",
      "/hookSpecificOutput/permissionDecision": "ask",
      "/hookSpecificOutput/permissionDecisionReason": question,
    }) as PreToolUseAnswer;
  },
  /** Approves this call outright. For no opinion, use `pass`. */
  allow(_request: PreToolUse, note: string): PreToolUseAnswer {
    return base.put({}, {
      "/hookSpecificOutput/hookEventName": "PreToolUse",
      "/hookSpecificOutput/permissionDecision": "allow",
      "/hookSpecificOutput/permissionDecisionReason": note,
    }) as PreToolUseAnswer;
  },
  /** Replaces all of the arguments, without approving the call. */
  rewrite(_request: PreToolUse, input: Record<string, unknown>): PreToolUseAnswer {
    return base.put({}, {
      "/hookSpecificOutput/hookEventName": "PreToolUse",
      "/hookSpecificOutput/updatedInput": input,
    }) as PreToolUseAnswer;
  },
  /** Gives the model text, without a verdict. */
  context(_request: PreToolUse, context: string): PreToolUseAnswer {
    return base.put({}, {
      "/hookSpecificOutput/hookEventName": "PreToolUse",
      "/hookSpecificOutput/additionalContext": context,
    }) as PreToolUseAnswer;
  },
  /** Stops the agent altogether. */
  stop(_request: PreToolUse, reason: string): PreToolUseAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put({}, {
      "/continue": false,
      "/stopReason": reason,
    }) as PreToolUseAnswer;
  },
  /** Also replaces all of the arguments. */
  withInput(answer: PreToolUseAnswer, input: Record<string, unknown>): PreToolUseAnswer {
    return base.put(answer, {
      "/hookSpecificOutput/hookEventName": "PreToolUse",
      "/hookSpecificOutput/updatedInput": input,
    }) as PreToolUseAnswer;
  },
  /** Also gives the model this text. */
  withContext(answer: PreToolUseAnswer, context: string): PreToolUseAnswer {
    return base.put(answer, {
      "/hookSpecificOutput/hookEventName": "PreToolUse",
      "/hookSpecificOutput/additionalContext": context,
    }) as PreToolUseAnswer;
  },
  /** Also stops the agent altogether. */
  andStop(answer: PreToolUseAnswer, reason: string): PreToolUseAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put(answer, {
      "/continue": false,
      "/stopReason": reason,
    }) as PreToolUseAnswer;
  },
  /** Changes one of the real tool's arguments and keeps the others, without approving the call. */
  rewriteArgument(request: PreToolUse, name: string, value: unknown): PreToolUseAnswer {
    return PreToolUse.rewrite(request, inputWith(request, name, value));
  },
};

export const info: base.EventInfo = {
  name: "PreToolUse",
  slug: "pre-tool-use",
  family: "engine",
  runsInOrder: false,
  failsClosed: true,
  defaultTimeout: 600,
  suggestedTimeout: 10,
  matcher: "tool_name",
  sample: "{\"event\":\"PreToolUse\",\"hook_event_name\":\"PreToolUse\",\"session_id\":\"sample-session\",\"transcript_path\":\"/home/sample/transcript.jsonl\",\"cwd\":\"/home/sample/project\",\"permission_mode\":\"default\",\"tool_use_id\":\"sample-tool-use\",\"tool_name\":\"Bash\",\"tool_input\":{\"command\":\"echo hello\",\"timeout\":90}}",
  checkRequest: checkPreToolUse,
  checkResponse: checkPreToolUseResponse,
  neutral: {
    literals: {},
    echoes: {},
    notices: {},
  },
  onFailure: {
    literals: {"/hookSpecificOutput/hookEventName":"PreToolUse","/hookSpecificOutput/permissionDecision":"deny"},
    echoes: {},
    notices: {"/hookSpecificOutput/permissionDecisionReason":{"en":"The policy check failed, so this tool call was denied (ref {id}).","zh":"策略检查失败，已拒绝此次工具调用（编号 {id}）。"}},
  },
};
