// Generated from spec/ by `cargo codegen`. Do not edit.

import * as base from "../../base.js";

/**
 * The user submitted text that is not yet saved or sent. A replacement is what the transcript,
 * the screen and the model all get, and what the next hook sees. After a block the user can
 * edit the text. Attachments, system instructions and tool traffic are not reviewed.
 */
export interface PreUserPromptSubmit {
  /** The event's name, on which a service routes. */
  hook_event_name: "PreUserPromptSubmit";
  /**
   * Derived from the user, the operation and its content, so the same value can come again.
   * Correlate by it, but do not use it as a unique key or take it as a sign of retries.
   */
  request_id: string;
  /** The signed-in user, as the client has confirmed them. */
  user_id: string;
  /** The desktop client's version. */
  app_version?: string;
  /** Identifies the session. On a first turn, that session may not exist yet. */
  session_id: string;
  /** The client's name for this submission. It is not the engine's turn id. */
  turn_id?: string;
  /**
   * Whether this is the session's first input. It stays true when a blocked first input is sent
   * again, and reopening a session does not reset it.
   */
  isFirstTurn: boolean;
  /** The text of this turn. */
  prompt: string;
}

export function checkPreUserPromptSubmit(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.hook_event_name !== "PreUserPromptSubmit") base.fail(problems, `${at}/hook_event_name`, "\"PreUserPromptSubmit\"");
  if (typeof value.request_id !== "string") base.fail(problems, `${at}/request_id`, "a string");
  if (typeof value.user_id !== "string") base.fail(problems, `${at}/user_id`, "a string");
  if (value.app_version === null) delete value.app_version;
  if (value.app_version !== undefined) {
    if (typeof value.app_version !== "string") base.fail(problems, `${at}/app_version`, "a string");
  }
  if (typeof value.session_id !== "string") base.fail(problems, `${at}/session_id`, "a string");
  if (value.turn_id === null) delete value.turn_id;
  if (value.turn_id !== undefined) {
    if (typeof value.turn_id !== "string") base.fail(problems, `${at}/turn_id`, "a string");
  }
  if (typeof value.isFirstTurn !== "boolean") base.fail(problems, `${at}/isFirstTurn`, "a boolean");
  if (typeof value.prompt !== "string") base.fail(problems, `${at}/prompt`, "a string");
}

/** Lets the turn go on. */
export interface PromptAllow {
  /** The text is sent, unless a later hook blocks it. */
  decision: "allow";
  /** Picks the first-turn or later-turn notice on screen. It need not equal the request's. */
  isFirstTurn: boolean;
  /** Takes the place of the whole text. */
  updated_prompt?: string;
}

export function checkPromptAllow(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.decision !== "allow") base.fail(problems, `${at}/decision`, "\"allow\"");
  if (typeof value.isFirstTurn !== "boolean") base.fail(problems, `${at}/isFirstTurn`, "a boolean");
  if (value.updated_prompt !== undefined) {
    if (typeof value.updated_prompt !== "string") base.fail(problems, `${at}/updated_prompt`, "a string");
    else if (!base.matches("[^\t\n\u000b\f\r \u0085\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value.updated_prompt)) base.fail(problems, `${at}/updated_prompt`, "text that is not blank");
  }
  base.checkKeys(value, ["decision","isFirstTurn","updated_prompt"], at, problems);
}

/** Refuses the turn. */
export interface PromptBlock {
  /** The text is neither saved nor sent. */
  decision: "block";
  /** Picks the first-turn or later-turn notice on screen. It need not equal the request's. */
  isFirstTurn: boolean;
  /** Shown to the user. */
  reason: string;
}

export function checkPromptBlock(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.decision !== "block") base.fail(problems, `${at}/decision`, "\"block\"");
  if (typeof value.isFirstTurn !== "boolean") base.fail(problems, `${at}/isFirstTurn`, "a boolean");
  if (typeof value.reason !== "string") base.fail(problems, `${at}/reason`, "a string");
  else if (!base.matches("[^\t\n\u000b\f\r \u0085\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value.reason)) base.fail(problems, `${at}/reason`, "text that is not blank");
  base.checkKeys(value, ["decision","isFirstTurn","reason"], at, problems);
}

/** A reply to PreUserPromptSubmit. */
export type PreUserPromptSubmitResponse = PromptAllow | PromptBlock;

export function checkPreUserPromptSubmitResponse(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.decision === "allow") return checkPromptAllow(value, at, problems);
  if (value.decision === "block") return checkPromptBlock(value, at, problems);
  base.checkListed(value.decision, ["allow","block"], `${at}/decision`, problems);
}

/** A valid response to PreUserPromptSubmit. Only the functions of `PreUserPromptSubmit` make one. */
export type PreUserPromptSubmitAnswer = base.Sealed<PreUserPromptSubmitResponse, "PreUserPromptSubmit">;

/** The answers to PreUserPromptSubmit. */
export const PreUserPromptSubmit = {
  /** Lets the text through as it is. */
  allow(request: PreUserPromptSubmit): PreUserPromptSubmitAnswer {
    return base.put({}, {
      "/decision": "allow",
      "/isFirstTurn": request.isFirstTurn,
    }) as PreUserPromptSubmitAnswer;
  },
  /** Sends this text in place of the user's. */
  replace(request: PreUserPromptSubmit, prompt: string): PreUserPromptSubmitAnswer {
    prompt = base.unlessBlank(prompt, "[removed by policy]");
    return base.put({}, {
      "/decision": "allow",
      "/isFirstTurn": request.isFirstTurn,
      "/updated_prompt": prompt,
    }) as PreUserPromptSubmitAnswer;
  },
  /** Refuses the text. */
  block(request: PreUserPromptSubmit, reason: string): PreUserPromptSubmitAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put({}, {
      "/decision": "block",
      "/isFirstTurn": request.isFirstTurn,
      "/reason": reason,
    }) as PreUserPromptSubmitAnswer;
  },
  /** Sets the turn marker, which otherwise repeats the request's. */
  withFirstTurn(answer: PreUserPromptSubmitAnswer, firstTurn: boolean): PreUserPromptSubmitAnswer {
    return base.put(answer, {
      "/isFirstTurn": firstTurn,
    }) as PreUserPromptSubmitAnswer;
  },
};

export const info: base.EventInfo = {
  name: "PreUserPromptSubmit",
  slug: "pre-user-prompt-submit",
  family: "approval",
  runsInOrder: true,
  failsClosed: true,
  defaultTimeout: 10,
  suggestedTimeout: 10,
  matcher: "hook_event_name",
  sample: "{\"hook_event_name\":\"PreUserPromptSubmit\",\"request_id\":\"sample-request\",\"user_id\":\"sample-user\",\"app_version\":\"0.0.0-sample\",\"session_id\":\"sample-session\",\"turn_id\":\"sample-turn\",\"isFirstTurn\":true,\"prompt\":\"Draft an agenda for Monday's planning meeting.\"}",
  checkRequest: checkPreUserPromptSubmit,
  checkResponse: checkPreUserPromptSubmitResponse,
  neutral: {
    literals: {"/decision":"allow"},
    echoes: {"/isFirstTurn":"isFirstTurn"},
    notices: {},
  },
  onFailure: {
    literals: {"/decision":"block"},
    echoes: {"/isFirstTurn":"isFirstTurn"},
    notices: {"/reason":{"en":"The policy check failed, so this message was not sent (ref {id}).","zh":"策略检查失败，此消息未发送（编号 {id}）。"}},
  },
};
