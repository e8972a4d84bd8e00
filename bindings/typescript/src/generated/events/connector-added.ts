// Generated from spec/ by `cargo codegen`. Do not edit.

import * as base from "../../base.js";
import {
  type AdditionSource,
  checkAdditionSource,
  type Review,
  checkReview,
} from "../shared.js";

/**
 * What sort of connector it is. `mcp`: An MCP server. `builtin`: One that ships with the
 * client.
 */
export type ConnectorKind = "mcp" | "builtin" | base.Unlisted;

export function checkConnectorKind(value: unknown, at: string, problems: base.Problem[]): void {
  if (typeof value !== "string") base.fail(problems, at, "a string");
}

/** The connector under review. */
export interface Connector {
  /** The connector's name. */
  name: string;
  /** What sort of connector it is. */
  kind: ConnectorKind;
  /**
   * Its configuration, such as a `url`, or a `command` and `args`. The client hides the
   * credentials that it recognizes, and others may remain. The digest predates that step.
   */
  config: Record<string, unknown>;
  /** The paths of the values that were hidden. */
  redacted_fields: string[];
}

export function checkConnector(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (typeof value.name !== "string") base.fail(problems, `${at}/name`, "a string");
  checkConnectorKind(value.kind, `${at}/kind`, problems);
  if (!base.isObject(value.config)) base.fail(problems, `${at}/config`, "an object");
  if (!base.isArray(value.redacted_fields)) base.fail(problems, `${at}/redacted_fields`, "an array");
  else for (const key1 of value.redacted_fields.keys()) {
    if (typeof value.redacted_fields[key1] !== "string") base.fail(problems, `${at}/redacted_fields${base.step(key1)}`, "a string");
  }
}

/**
 * A connector is about to be added, enabled or changed. A block leaves its earlier
 * configuration in force. Editing files on disk may bypass this event, and it does not stand
 * in for PreToolUse.
 */
export interface ConnectorAdded {
  /** The event's name, on which a service routes. */
  hook_event_name: "ConnectorAdded";
  /**
   * Derived from the user, the operation and its content, so the same value can come again.
   * Correlate by it, but do not use it as a unique key or take it as a sign of retries.
   */
  request_id: string;
  /** The signed-in user, as the client has confirmed them. */
  user_id: string;
  /** The desktop client's version. */
  app_version?: string;
  /** How the item reached the client. */
  source: AdditionSource;
  /**
   * SHA-256 of the content under review, in hexadecimal. It serves to correlate reviews. It is
   * no download address, and a service cannot compute it again.
   */
  content_digest: string;
  /** The connector under review. */
  connector: Connector;
}

export function checkConnectorAdded(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.hook_event_name !== "ConnectorAdded") base.fail(problems, `${at}/hook_event_name`, "\"ConnectorAdded\"");
  if (typeof value.request_id !== "string") base.fail(problems, `${at}/request_id`, "a string");
  if (typeof value.user_id !== "string") base.fail(problems, `${at}/user_id`, "a string");
  if (value.app_version === null) delete value.app_version;
  if (value.app_version !== undefined) {
    if (typeof value.app_version !== "string") base.fail(problems, `${at}/app_version`, "a string");
  }
  checkAdditionSource(value.source, `${at}/source`, problems);
  if (typeof value.content_digest !== "string") base.fail(problems, `${at}/content_digest`, "a string");
  checkConnector(value.connector, `${at}/connector`, problems);
}

/** A valid response to ConnectorAdded. Only the functions of `ConnectorAdded` make one. */
export type ConnectorAddedAnswer = base.Sealed<Review, "ConnectorAdded">;

/** The answers to ConnectorAdded. */
export const ConnectorAdded = {
  /** Lets the connector be added. */
  allow(_request: ConnectorAdded): ConnectorAddedAnswer {
    return base.put({}, {
      "/decision": "allow",
    }) as ConnectorAddedAnswer;
  },
  /** Refuses the connector. */
  block(_request: ConnectorAdded, reason: string): ConnectorAddedAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put({}, {
      "/decision": "block",
      "/reason": reason,
    }) as ConnectorAddedAnswer;
  },
};

export const info: base.EventInfo = {
  name: "ConnectorAdded",
  slug: "connector-added",
  family: "approval",
  runsInOrder: true,
  failsClosed: true,
  defaultTimeout: 10,
  suggestedTimeout: 10,
  matcher: "hook_event_name",
  sample: "{\"hook_event_name\":\"ConnectorAdded\",\"request_id\":\"sample-request\",\"user_id\":\"sample-user\",\"app_version\":\"0.0.0-sample\",\"source\":\"manual_config\",\"content_digest\":\"966ea97976f1faeca8704c25aac5582a9e0c4cdaad28bdfaccba3c134e634450\",\"connector\":{\"name\":\"sample-calendar\",\"kind\":\"mcp\",\"config\":{\"url\":\"https://calendar.example.com/mcp\",\"headers\":{\"Authorization\":\"[REDACTED]\"}},\"redacted_fields\":[\"headers.Authorization\"]}}",
  checkRequest: checkConnectorAdded,
  checkResponse: checkReview,
  neutral: {
    literals: {"/decision":"allow"},
    echoes: {},
    notices: {},
  },
  onFailure: {
    literals: {"/decision":"block"},
    echoes: {},
    notices: {"/reason":{"en":"The policy check failed, so this connector was not added (ref {id}).","zh":"策略检查失败，未添加此连接器（编号 {id}）。"}},
  },
};
