// Generated from spec/ by `cargo codegen`. Do not edit.

import * as base from "../../base.js";
import {
  type CompactTrigger,
  checkCompactTrigger,
} from "../shared.js";

/**
 * The conversation was compacted. A failed or prevented compaction sends nothing. The reply
 * cannot undo it, change the summary or add context.
 */
export interface PostCompact {
  /** A second copy of the event's name. */
  event?: string;
  /** The event's name, on which a service routes. */
  hook_event_name: "PostCompact";
  /** Identifies the session. */
  session_id: string;
  /** Where the transcript lies on the user's machine. A service cannot open it. */
  transcript_path?: string;
  /** The working directory on the user's machine, in that system's notation. */
  cwd: string;
  /** What set it off. */
  trigger: CompactTrigger;
  /** The summary, which can be empty. */
  compact_summary: string;
}

export function checkPostCompact(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.event === null) delete value.event;
  if (value.event !== undefined) {
    if (typeof value.event !== "string") base.fail(problems, `${at}/event`, "a string");
  }
  if (value.hook_event_name !== "PostCompact") base.fail(problems, `${at}/hook_event_name`, "\"PostCompact\"");
  if (typeof value.session_id !== "string") base.fail(problems, `${at}/session_id`, "a string");
  if (value.transcript_path === null) delete value.transcript_path;
  if (value.transcript_path !== undefined) {
    if (typeof value.transcript_path !== "string") base.fail(problems, `${at}/transcript_path`, "a string");
  }
  if (typeof value.cwd !== "string") base.fail(problems, `${at}/cwd`, "a string");
  checkCompactTrigger(value.trigger, `${at}/trigger`, problems);
  if (typeof value.compact_summary !== "string") base.fail(problems, `${at}/compact_summary`, "a string");
}

/** A reply to PostCompact. */
export type PostCompactResponse = Record<string, never>;

export function checkPostCompactResponse(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  base.checkKeys(value, [], at, problems);
}

/** A valid response to PostCompact. Only the functions of `PostCompact` make one. */
export type PostCompactAnswer = base.Sealed<PostCompactResponse, "PostCompact">;

/** The answers to PostCompact. */
export const PostCompact = {
  /** Acknowledges the event. */
  pass(_request: PostCompact): PostCompactAnswer {
    return {} as PostCompactAnswer;
  },
};

export const info: base.EventInfo = {
  name: "PostCompact",
  slug: "post-compact",
  family: "engine",
  runsInOrder: false,
  failsClosed: false,
  defaultTimeout: 600,
  suggestedTimeout: 10,
  matcher: "trigger",
  sample: "{\"event\":\"PostCompact\",\"hook_event_name\":\"PostCompact\",\"session_id\":\"sample-session\",\"transcript_path\":\"/home/sample/transcript.jsonl\",\"cwd\":\"/home/sample/project\",\"trigger\":\"manual\",\"compact_summary\":\"The user wanted an agenda and got one.\"}",
  checkRequest: checkPostCompact,
  checkResponse: checkPostCompactResponse,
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
