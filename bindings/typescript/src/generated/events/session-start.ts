// Generated from spec/ by `cargo codegen`. Do not edit.

import * as base from "../../base.js";

/**
 * Why the session begins. The guides say that there may be other values. `startup`: It is new.
 * `resume`: An earlier one was opened again. `clear`: The conversation was cleared. `compact`:
 * The conversation was compacted.
 */
export type SessionSource = "startup" | "resume" | "clear" | "compact" | base.Unlisted;

export function checkSessionSource(value: unknown, at: string, problems: base.Problem[]): void {
  if (typeof value !== "string") base.fail(problems, at, "a string");
}

/**
 * A session begins or resumes. Use it to give the model background and house rules. It cannot
 * refuse the session, and it sets no environment variables.
 */
export interface SessionStart {
  /** A second copy of the event's name. */
  event?: string;
  /** The event's name, on which a service routes. */
  hook_event_name: "SessionStart";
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
  /** Why the session begins. The guides say that there may be other values. */
  source: SessionSource;
}

export function checkSessionStart(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.event === null) delete value.event;
  if (value.event !== undefined) {
    if (typeof value.event !== "string") base.fail(problems, `${at}/event`, "a string");
  }
  if (value.hook_event_name !== "SessionStart") base.fail(problems, `${at}/hook_event_name`, "\"SessionStart\"");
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
  checkSessionSource(value.source, `${at}/source`, problems);
}

/** What only this event can say. */
export interface SessionStartOutput {
  /** The name of the event being answered. */
  hookEventName: "SessionStart";
  /** Text that the model gets to read. */
  additionalContext?: string;
}

export function checkSessionStartOutput(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.hookEventName !== "SessionStart") base.fail(problems, `${at}/hookEventName`, "\"SessionStart\"");
  if (value.additionalContext !== undefined) {
    if (typeof value.additionalContext !== "string") base.fail(problems, `${at}/additionalContext`, "a string");
  }
  base.checkKeys(value, ["hookEventName","additionalContext"], at, problems);
}

/** A reply to SessionStart. */
export interface SessionStartResponse {
  /** Has no effect. */
  continue?: true;
  /** Has no effect. */
  stopReason?: string;
  /** Has no effect. */
  reason?: string;
  /** What only this event can say. */
  hookSpecificOutput?: SessionStartOutput;
}

export function checkSessionStartResponse(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.continue !== undefined) {
    if (typeof value.continue !== "boolean") base.fail(problems, `${at}/continue`, "a boolean");
    else if (value.continue !== true) base.fail(problems, `${at}/continue`, "true");
  }
  if (value.stopReason !== undefined) {
    if (typeof value.stopReason !== "string") base.fail(problems, `${at}/stopReason`, "a string");
  }
  if (value.reason !== undefined) {
    if (typeof value.reason !== "string") base.fail(problems, `${at}/reason`, "a string");
  }
  if (value.hookSpecificOutput !== undefined) {
    checkSessionStartOutput(value.hookSpecificOutput, `${at}/hookSpecificOutput`, problems);
  }
  base.checkKeys(value, ["continue","stopReason","reason","hookSpecificOutput"], at, problems);
}

/** A valid response to SessionStart. Only the functions of `SessionStart` make one. */
export type SessionStartAnswer = base.Sealed<SessionStartResponse, "SessionStart">;

/** The answers to SessionStart. */
export const SessionStart = {
  /** Has no opinion. */
  pass(_request: SessionStart): SessionStartAnswer {
    return {} as SessionStartAnswer;
  },
  /** Gives the model text to keep in mind for the session. */
  context(_request: SessionStart, context: string): SessionStartAnswer {
    return base.put({}, {
      "/hookSpecificOutput/hookEventName": "SessionStart",
      "/hookSpecificOutput/additionalContext": context,
    }) as SessionStartAnswer;
  },
};

export const info: base.EventInfo = {
  name: "SessionStart",
  slug: "session-start",
  family: "engine",
  runsInOrder: false,
  failsClosed: false,
  defaultTimeout: 600,
  suggestedTimeout: 10,
  matcher: "source",
  sample: "{\"event\":\"SessionStart\",\"hook_event_name\":\"SessionStart\",\"session_id\":\"sample-session\",\"transcript_path\":\"/home/sample/transcript.jsonl\",\"cwd\":\"/home/sample/project\",\"model\":\"sample-model\",\"source\":\"startup\"}",
  checkRequest: checkSessionStart,
  checkResponse: checkSessionStartResponse,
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
