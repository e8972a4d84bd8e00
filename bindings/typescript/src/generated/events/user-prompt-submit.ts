// Generated from spec/ by `cargo codegen`. Do not edit.

import * as base from "../../base.js";

/**
 * A prompt is on its way to the model. A hook can refuse it or add context, but cannot change
 * it: that is PreUserPromptSubmit's job, and this event sees the text that came out of it.
 */
export interface UserPromptSubmit {
  /** A second copy of the event's name. */
  event?: string;
  /** The event's name, on which a service routes. */
  hook_event_name: "UserPromptSubmit";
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
  /** What the user submitted. */
  prompt: string;
}

export function checkUserPromptSubmit(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.event === null) delete value.event;
  if (value.event !== undefined) {
    if (typeof value.event !== "string") base.fail(problems, `${at}/event`, "a string");
  }
  if (value.hook_event_name !== "UserPromptSubmit") base.fail(problems, `${at}/hook_event_name`, "\"UserPromptSubmit\"");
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
  if (typeof value.prompt !== "string") base.fail(problems, `${at}/prompt`, "a string");
}

/** What only this event can say. */
export interface UserPromptSubmitOutput {
  /** The name of the event being answered. */
  hookEventName: "UserPromptSubmit";
  /** Text that the model gets to read. */
  additionalContext?: string;
}

export function checkUserPromptSubmitOutput(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.hookEventName !== "UserPromptSubmit") base.fail(problems, `${at}/hookEventName`, "\"UserPromptSubmit\"");
  if (value.additionalContext !== undefined) {
    if (typeof value.additionalContext !== "string") base.fail(problems, `${at}/additionalContext`, "a string");
  }
  base.checkKeys(value, ["hookEventName","additionalContext"], at, problems);
}

/** A reply to UserPromptSubmit. */
export interface UserPromptSubmitResponse {
  /** With `false`, the agent stops running. Leave it out otherwise. */
  continue?: boolean;
  /** Why the agent stops. It goes with `continue: false`. */
  stopReason?: string;
  /** Objects to what is happening. Leave it out to raise no objection. */
  decision?: "block";
  /** Why. The client may not show it word for word. */
  reason?: string;
  /** What only this event can say. */
  hookSpecificOutput?: UserPromptSubmitOutput;
}

export function checkUserPromptSubmitResponse(value: unknown, at: string, problems: base.Problem[]): void {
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
    checkUserPromptSubmitOutput(value.hookSpecificOutput, `${at}/hookSpecificOutput`, problems);
  }
  base.checkKeys(value, ["continue","stopReason","decision","reason","hookSpecificOutput"], at, problems);
}

/** A valid response to UserPromptSubmit. Only the functions of `UserPromptSubmit` make one. */
export type UserPromptSubmitAnswer = base.Sealed<UserPromptSubmitResponse, "UserPromptSubmit">;

/** The answers to UserPromptSubmit. */
export const UserPromptSubmit = {
  /** Has no opinion. */
  pass(_request: UserPromptSubmit): UserPromptSubmitAnswer {
    return {} as UserPromptSubmitAnswer;
  },
  /** Keeps the prompt from the model. */
  block(_request: UserPromptSubmit, reason: string): UserPromptSubmitAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put({}, {
      "/decision": "block",
      "/reason": reason,
    }) as UserPromptSubmitAnswer;
  },
  /** Lets the prompt through, with text for the model beside it. */
  context(_request: UserPromptSubmit, context: string): UserPromptSubmitAnswer {
    return base.put({}, {
      "/hookSpecificOutput/hookEventName": "UserPromptSubmit",
      "/hookSpecificOutput/additionalContext": context,
    }) as UserPromptSubmitAnswer;
  },
  /** Stops the agent altogether. */
  stop(_request: UserPromptSubmit, reason: string): UserPromptSubmitAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put({}, {
      "/continue": false,
      "/stopReason": reason,
    }) as UserPromptSubmitAnswer;
  },
  /** Also gives the model this text. */
  withContext(answer: UserPromptSubmitAnswer, context: string): UserPromptSubmitAnswer {
    return base.put(answer, {
      "/hookSpecificOutput/hookEventName": "UserPromptSubmit",
      "/hookSpecificOutput/additionalContext": context,
    }) as UserPromptSubmitAnswer;
  },
  /** Also stops the agent altogether. */
  andStop(answer: UserPromptSubmitAnswer, reason: string): UserPromptSubmitAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put(answer, {
      "/continue": false,
      "/stopReason": reason,
    }) as UserPromptSubmitAnswer;
  },
};

export const info: base.EventInfo = {
  name: "UserPromptSubmit",
  slug: "user-prompt-submit",
  family: "engine",
  runsInOrder: false,
  failsClosed: true,
  defaultTimeout: 600,
  suggestedTimeout: 10,
  matcher: null,
  sample: "{\"event\":\"UserPromptSubmit\",\"hook_event_name\":\"UserPromptSubmit\",\"session_id\":\"sample-session\",\"transcript_path\":\"/home/sample/transcript.jsonl\",\"cwd\":\"/home/sample/project\",\"prompt\":\"Draft an agenda for Monday's planning meeting.\"}",
  checkRequest: checkUserPromptSubmit,
  checkResponse: checkUserPromptSubmitResponse,
  neutral: {
    literals: {},
    echoes: {},
    notices: {},
  },
  onFailure: {
    literals: {"/decision":"block"},
    echoes: {},
    notices: {"/reason":{"en":"The policy check failed, so this prompt was not sent (ref {id}).","zh":"策略检查失败，此提示词未发送（编号 {id}）。"}},
  },
};
