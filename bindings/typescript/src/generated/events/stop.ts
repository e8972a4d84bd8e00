// Generated from spec/ by `cargo codegen`. Do not edit.

import * as base from "../../base.js";

/**
 * The agent is about to end its turn. Here a block means "keep working", while `continue:
 * false` means stop. A hook that blocks without looking at `stop_hook_active` traps the agent
 * in a loop.
 */
export interface Stop {
  /** A second copy of the event's name. */
  event?: string;
  /** The event's name, on which a service routes. */
  hook_event_name: "Stop";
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
  /** True if a Stop hook has already sent the agent back to work in this turn. */
  stop_hook_active: boolean;
  /** All the text that the agent wrote in this turn. */
  last_assistant_message?: string;
}

export function checkStop(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.event === null) delete value.event;
  if (value.event !== undefined) {
    if (typeof value.event !== "string") base.fail(problems, `${at}/event`, "a string");
  }
  if (value.hook_event_name !== "Stop") base.fail(problems, `${at}/hook_event_name`, "\"Stop\"");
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
  if (typeof value.stop_hook_active !== "boolean") base.fail(problems, `${at}/stop_hook_active`, "a boolean");
  if (value.last_assistant_message === null) delete value.last_assistant_message;
  if (value.last_assistant_message !== undefined) {
    if (typeof value.last_assistant_message !== "string") base.fail(problems, `${at}/last_assistant_message`, "a string");
  }
}

/** The common envelope. This event has nothing to put in it. */
export interface StopOutput {
  /** The name of the event being answered. */
  hookEventName: "Stop";
}

export function checkStopOutput(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.hookEventName !== "Stop") base.fail(problems, `${at}/hookEventName`, "\"Stop\"");
  base.checkKeys(value, ["hookEventName"], at, problems);
}

/** A reply to Stop. */
export interface StopResponse {
  /** With `false`, the agent stops running. Leave it out otherwise. */
  continue?: boolean;
  /** Why the agent stops. It goes with `continue: false`. */
  stopReason?: string;
  /** Objects to what is happening. Leave it out to raise no objection. */
  decision?: "block";
  /** Why. The client may not show it word for word. */
  reason?: string;
  /** The common envelope. This event has nothing to put in it. */
  hookSpecificOutput?: StopOutput;
}

export function checkStopResponse(value: unknown, at: string, problems: base.Problem[]): void {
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
    checkStopOutput(value.hookSpecificOutput, `${at}/hookSpecificOutput`, problems);
  }
  base.checkKeys(value, ["continue","stopReason","decision","reason","hookSpecificOutput"], at, problems);
}

/** A valid response to Stop. Only the functions of `Stop` make one. */
export type StopAnswer = base.Sealed<StopResponse, "Stop">;

/** The answers to Stop. */
export const Stop = {
  /** Lets the agent finish. */
  pass(_request: Stop): StopAnswer {
    return {} as StopAnswer;
  },
  /**
   * Sends the agent back to work, even if it was sent back before. The reason says what is left
   * to do.
   */
  block(_request: Stop, reason: string): StopAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put({}, {
      "/decision": "block",
      "/reason": reason,
    }) as StopAnswer;
  },
  /** Stops the agent altogether. */
  stop(_request: Stop, reason: string): StopAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put({}, {
      "/continue": false,
      "/stopReason": reason,
    }) as StopAnswer;
  },
  /** Blocks, unless a hook has already done so in this turn. */
  blockOnce(request: Stop, reason: string): StopAnswer {
    return request.stop_hook_active ? Stop.pass(request) : Stop.block(request, reason);
  },
};

export const info: base.EventInfo = {
  name: "Stop",
  slug: "stop",
  family: "engine",
  runsInOrder: false,
  failsClosed: false,
  defaultTimeout: 600,
  suggestedTimeout: 10,
  matcher: null,
  sample: "{\"event\":\"Stop\",\"hook_event_name\":\"Stop\",\"session_id\":\"sample-session\",\"transcript_path\":\"/home/sample/transcript.jsonl\",\"cwd\":\"/home/sample/project\",\"stop_hook_active\":false,\"last_assistant_message\":\"The agenda is ready.\"}",
  checkRequest: checkStop,
  checkResponse: checkStopResponse,
  neutral: {
    literals: {},
    echoes: {},
    notices: {},
  },
  onFailure: {
    literals: {},
    echoes: {},
    notices: {},
  },
};
