// Generated from spec/ by `cargo codegen`. Do not edit.

import * as base from "../../base.js";

/**
 * What the notification is about. `permission_prompt`: The user is asked for a permission.
 * `idle_prompt`: The agent waits for input. Not every finished task sends one.
 * `elicitation_dialog`: An MCP server starts to ask the user something.
 * `elicitation_response`: The user has replied to an MCP server. `elicitation_complete`: An
 * MCP server has finished asking.
 */
export type NotificationType = "permission_prompt" | "idle_prompt" | "elicitation_dialog" | "elicitation_response" | "elicitation_complete" | base.Unlisted;

export function checkNotificationType(value: unknown, at: string, problems: base.Problem[]): void {
  if (typeof value !== "string") base.fail(problems, at, "a string");
}

/**
 * The agent notifies the user. The reply decides nothing, but the client may wait for it, so
 * answer quickly. A client need not send every type.
 */
export interface Notification {
  /** A second copy of the event's name. */
  event?: string;
  /** The event's name, on which a service routes. */
  hook_event_name: "Notification";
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
  /** What the notification is about. */
  notification_type: NotificationType;
  /** The notification's text. */
  message: string;
  /** More about it, in a shape that depends on the type. */
  details?: Record<string, unknown>;
}

export function checkNotification(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.event === null) delete value.event;
  if (value.event !== undefined) {
    if (typeof value.event !== "string") base.fail(problems, `${at}/event`, "a string");
  }
  if (value.hook_event_name !== "Notification") base.fail(problems, `${at}/hook_event_name`, "\"Notification\"");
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
  checkNotificationType(value.notification_type, `${at}/notification_type`, problems);
  if (typeof value.message !== "string") base.fail(problems, `${at}/message`, "a string");
  if (value.details === null) delete value.details;
  if (value.details !== undefined) {
    if (!base.isObject(value.details)) base.fail(problems, `${at}/details`, "an object");
  }
}

/** An envelope with nothing in it but the event's name. */
export interface NotificationOutput {
  /** The name of the event being answered. */
  hookEventName: "Notification";
}

export function checkNotificationOutput(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.hookEventName !== "Notification") base.fail(problems, `${at}/hookEventName`, "\"Notification\"");
  base.checkKeys(value, ["hookEventName"], at, problems);
}

/** A reply to Notification. */
export interface NotificationResponse {
  /** Has no effect. */
  continue?: true;
  /** Has no effect. */
  stopReason?: string;
  /** Has no effect. */
  reason?: string;
  /** An envelope with nothing in it but the event's name. */
  hookSpecificOutput?: NotificationOutput;
}

export function checkNotificationResponse(value: unknown, at: string, problems: base.Problem[]): void {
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
    checkNotificationOutput(value.hookSpecificOutput, `${at}/hookSpecificOutput`, problems);
  }
  base.checkKeys(value, ["continue","stopReason","reason","hookSpecificOutput"], at, problems);
}

/** A valid response to Notification. Only the functions of `Notification` make one. */
export type NotificationAnswer = base.Sealed<NotificationResponse, "Notification">;

/** The answers to Notification. */
export const Notification = {
  /** Acknowledges the event. */
  pass(_request: Notification): NotificationAnswer {
    return {} as NotificationAnswer;
  },
};

export const info: base.EventInfo = {
  name: "Notification",
  slug: "notification",
  family: "engine",
  runsInOrder: false,
  failsClosed: false,
  defaultTimeout: 600,
  suggestedTimeout: 10,
  matcher: "notification_type",
  sample: "{\"event\":\"Notification\",\"hook_event_name\":\"Notification\",\"session_id\":\"sample-session\",\"transcript_path\":\"/home/sample/transcript.jsonl\",\"cwd\":\"/home/sample/project\",\"notification_type\":\"permission_prompt\",\"message\":\"Bash needs your permission.\",\"details\":{}}",
  checkRequest: checkNotification,
  checkResponse: checkNotificationResponse,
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
