// Generated from spec/ by `cargo codegen`. Do not edit.

import * as base from "../../base.js";
import {
  type CompactTrigger,
  checkCompactTrigger,
} from "../shared.js";

/**
 * The conversation is about to be compacted. A hook can prevent that. The session then lives
 * on, but may outgrow the model's context. The vendor advises testing this on your client's
 * version.
 */
export interface PreCompact {
  /** A second copy of the event's name. */
  event?: string;
  /** The event's name, on which a service routes. */
  hook_event_name: "PreCompact";
  /** Identifies the session. */
  session_id: string;
  /** Where the transcript lies on the user's machine. A service cannot open it. */
  transcript_path?: string;
  /** The working directory on the user's machine, in that system's notation. */
  cwd: string;
  /** What set it off. */
  trigger: CompactTrigger;
  /** The user's instructions for the summary. Empty if there are none. */
  custom_instructions?: string;
}

export function checkPreCompact(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.event === null) delete value.event;
  if (value.event !== undefined) {
    if (typeof value.event !== "string") base.fail(problems, `${at}/event`, "a string");
  }
  if (value.hook_event_name !== "PreCompact") base.fail(problems, `${at}/hook_event_name`, "\"PreCompact\"");
  if (typeof value.session_id !== "string") base.fail(problems, `${at}/session_id`, "a string");
  if (value.transcript_path === null) delete value.transcript_path;
  if (value.transcript_path !== undefined) {
    if (typeof value.transcript_path !== "string") base.fail(problems, `${at}/transcript_path`, "a string");
  }
  if (typeof value.cwd !== "string") base.fail(problems, `${at}/cwd`, "a string");
  checkCompactTrigger(value.trigger, `${at}/trigger`, problems);
  if (value.custom_instructions === null) delete value.custom_instructions;
  if (value.custom_instructions !== undefined) {
    if (typeof value.custom_instructions !== "string") base.fail(problems, `${at}/custom_instructions`, "a string");
  }
}

/** A reply to PreCompact. */
export interface PreCompactResponse {
  /** Prevents this compaction. */
  decision?: "deny";
  /** Why. */
  reason?: string;
}

export function checkPreCompactResponse(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.decision !== undefined) {
    if (value.decision !== "deny") base.fail(problems, `${at}/decision`, "\"deny\"");
  }
  if (value.reason !== undefined) {
    if (typeof value.reason !== "string") base.fail(problems, `${at}/reason`, "a string");
    if (value.decision === undefined) base.fail(problems, `${at}/decision`, "a value beside reason");
  }
  base.checkKeys(value, ["decision","reason"], at, problems);
}

/** A valid response to PreCompact. Only the functions of `PreCompact` make one. */
export type PreCompactAnswer = base.Sealed<PreCompactResponse, "PreCompact">;

/** The answers to PreCompact. */
export const PreCompact = {
  /** Lets the compaction go on. */
  pass(_request: PreCompact): PreCompactAnswer {
    return {} as PreCompactAnswer;
  },
  /** Prevents this compaction. */
  deny(_request: PreCompact, reason: string): PreCompactAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put({}, {
      "/decision": "deny",
      "/reason": reason,
    }) as PreCompactAnswer;
  },
};

export const info: base.EventInfo = {
  name: "PreCompact",
  slug: "pre-compact",
  family: "engine",
  runsInOrder: false,
  failsClosed: false,
  defaultTimeout: 600,
  suggestedTimeout: 10,
  matcher: "trigger",
  sample: "{\"event\":\"PreCompact\",\"hook_event_name\":\"PreCompact\",\"session_id\":\"sample-session\",\"transcript_path\":\"/home/sample/transcript.jsonl\",\"cwd\":\"/home/sample/project\",\"trigger\":\"auto\",\"custom_instructions\":\"\"}",
  checkRequest: checkPreCompact,
  checkResponse: checkPreCompactResponse,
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
