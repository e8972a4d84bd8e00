// Generated from spec/ by `cargo codegen`. Do not edit.
// The event table, and the answers that every event has.

import { type EventInfo, complete } from "./base.js";
import * as connectorAdded from "./events/connector-added.js";
import * as expertSuiteAdded from "./events/expert-suite-added.js";
import * as notification from "./events/notification.js";
import * as postCompact from "./events/post-compact.js";
import * as postToolUse from "./events/post-tool-use.js";
import * as preCompact from "./events/pre-compact.js";
import * as preToolUse from "./events/pre-tool-use.js";
import * as preUserPromptSubmit from "./events/pre-user-prompt-submit.js";
import * as sessionStart from "./events/session-start.js";
import * as skillAdded from "./events/skill-added.js";
import * as stop from "./events/stop.js";
import * as userPromptSubmit from "./events/user-prompt-submit.js";

export const PROTOCOL_VERSION = "1.0.0";
export const MAX_SNAPSHOT_BYTES = 20971520;
export const MAX_SNAPSHOT_FILES = 5000;
/** The names under which a tool runs a shell command. */
export const SHELL_TOOLS: readonly string[] = ["Bash","PowerShell","mcp__workspace__bash","mcp__qw-builtin__mcp_workspace_bash","mcp__qw-builtin__mcp__workspace__bash","run_shell_command"];

export interface RequestOf {
  ConnectorAdded: connectorAdded.ConnectorAdded;
  ExpertSuiteAdded: expertSuiteAdded.ExpertSuiteAdded;
  Notification: notification.Notification;
  PostCompact: postCompact.PostCompact;
  PostToolUse: postToolUse.PostToolUse;
  PreCompact: preCompact.PreCompact;
  PreToolUse: preToolUse.PreToolUse;
  PreUserPromptSubmit: preUserPromptSubmit.PreUserPromptSubmit;
  SessionStart: sessionStart.SessionStart;
  SkillAdded: skillAdded.SkillAdded;
  Stop: stop.Stop;
  UserPromptSubmit: userPromptSubmit.UserPromptSubmit;
}

export interface AnswerOf {
  ConnectorAdded: connectorAdded.ConnectorAddedAnswer;
  ExpertSuiteAdded: expertSuiteAdded.ExpertSuiteAddedAnswer;
  Notification: notification.NotificationAnswer;
  PostCompact: postCompact.PostCompactAnswer;
  PostToolUse: postToolUse.PostToolUseAnswer;
  PreCompact: preCompact.PreCompactAnswer;
  PreToolUse: preToolUse.PreToolUseAnswer;
  PreUserPromptSubmit: preUserPromptSubmit.PreUserPromptSubmitAnswer;
  SessionStart: sessionStart.SessionStartAnswer;
  SkillAdded: skillAdded.SkillAddedAnswer;
  Stop: stop.StopAnswer;
  UserPromptSubmit: userPromptSubmit.UserPromptSubmitAnswer;
}

export type EventName = keyof RequestOf;
/** A request of any event. Switch on `hook_event_name` to narrow it. */
export type AnyRequest = RequestOf[EventName];
export type AnyAnswer = AnswerOf[EventName];
/** A handler for some of the events. One that returns another event's answer does not compile. */
export type Handlers = { [E in EventName]?: (request: RequestOf[E]) => AnswerOf[E] | Promise<AnswerOf[E]> };

export const EVENTS: Readonly<Record<EventName, EventInfo>> = {
  ConnectorAdded: connectorAdded.info,
  ExpertSuiteAdded: expertSuiteAdded.info,
  Notification: notification.info,
  PostCompact: postCompact.info,
  PostToolUse: postToolUse.info,
  PreCompact: preCompact.info,
  PreToolUse: preToolUse.info,
  PreUserPromptSubmit: preUserPromptSubmit.info,
  SessionStart: sessionStart.info,
  SkillAdded: skillAdded.info,
  Stop: stop.info,
  UserPromptSubmit: userPromptSubmit.info,
};

type Subject<E extends EventName> = E | { hook_event_name: E };

/** The answer that changes nothing, to a request or to an event's name. */
export function neutralAnswer<E extends EventName>(subject: Subject<E>): AnswerOf[E] {
  return complete(infoOf(subject).neutral, subject, "") as AnswerOf[E];
}

/**
 * What to answer when the service fails. The reason quotes `ref`, which should find the log line.
 * Pass the request if it could be read, or else its event's name, or else `undefined`.
 */
export function failureAnswer<E extends EventName>(subject: Subject<E> | undefined, ref: string): AnswerOf[E] {
  const notices = {"/decision": "block", "/reason": "The policy service could not read this request (ref {id})."};
  const canned = subject === undefined ? { literals: {}, echoes: {}, notices } : infoOf(subject).onFailure;
  return complete(canned, subject, ref) as AnswerOf[E];
}

function infoOf(subject: Subject<EventName>): EventInfo {
  return EVENTS[typeof subject === "string" ? subject : subject.hook_event_name];
}
