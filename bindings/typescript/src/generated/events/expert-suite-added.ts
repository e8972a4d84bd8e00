// Generated from spec/ by `cargo codegen`. Do not edit.

import * as base from "../../base.js";
import {
  type AdditionSource,
  checkAdditionSource,
  type SnapshotFile,
  checkSnapshotFile,
  type Review,
  checkReview,
} from "../shared.js";

/** The expert suite under review. */
export interface ExpertSuite {
  /** The suite's name. */
  name: string;
  /** Its version, if it declares one. Do not count on semver. */
  version?: string;
  /** Its manifest, as the client parsed it. */
  manifest: Record<string, unknown>;
  /** Every file, the manifest included. */
  files: SnapshotFile[];
}

export function checkExpertSuite(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (typeof value.name !== "string") base.fail(problems, `${at}/name`, "a string");
  if (value.version === null) delete value.version;
  if (value.version !== undefined) {
    if (typeof value.version !== "string") base.fail(problems, `${at}/version`, "a string");
  }
  if (!base.isObject(value.manifest)) base.fail(problems, `${at}/manifest`, "an object");
  if (!base.isArray(value.files)) base.fail(problems, `${at}/files`, "an array");
  else for (const key1 of value.files.keys()) {
    checkSnapshotFile(value.files[key1], `${at}/files${base.step(key1)}`, problems);
  }
}

/**
 * An expert suite, which the guide also calls a plugin, is about to be installed. The request
 * holds every file, and none of its scripts has run. Editing folders on disk may bypass this
 * event.
 */
export interface ExpertSuiteAdded {
  /** The event's name, on which a service routes. */
  hook_event_name: "ExpertSuiteAdded";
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
  /** The expert suite under review. */
  expert_suite: ExpertSuite;
}

export function checkExpertSuiteAdded(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.hook_event_name !== "ExpertSuiteAdded") base.fail(problems, `${at}/hook_event_name`, "\"ExpertSuiteAdded\"");
  if (typeof value.request_id !== "string") base.fail(problems, `${at}/request_id`, "a string");
  if (typeof value.user_id !== "string") base.fail(problems, `${at}/user_id`, "a string");
  if (value.app_version === null) delete value.app_version;
  if (value.app_version !== undefined) {
    if (typeof value.app_version !== "string") base.fail(problems, `${at}/app_version`, "a string");
  }
  checkAdditionSource(value.source, `${at}/source`, problems);
  if (typeof value.content_digest !== "string") base.fail(problems, `${at}/content_digest`, "a string");
  checkExpertSuite(value.expert_suite, `${at}/expert_suite`, problems);
}

/** A valid response to ExpertSuiteAdded. Only the functions of `ExpertSuiteAdded` make one. */
export type ExpertSuiteAddedAnswer = base.Sealed<Review, "ExpertSuiteAdded">;

/** The answers to ExpertSuiteAdded. */
export const ExpertSuiteAdded = {
  /** Lets the expert suite be installed. */
  allow(_request: ExpertSuiteAdded): ExpertSuiteAddedAnswer {
    return base.put({}, {
      "/decision": "allow",
    }) as ExpertSuiteAddedAnswer;
  },
  /** Refuses the expert suite. */
  block(_request: ExpertSuiteAdded, reason: string): ExpertSuiteAddedAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put({}, {
      "/decision": "block",
      "/reason": reason,
    }) as ExpertSuiteAddedAnswer;
  },
};

export const info: base.EventInfo = {
  name: "ExpertSuiteAdded",
  slug: "expert-suite-added",
  family: "approval",
  runsInOrder: true,
  failsClosed: true,
  defaultTimeout: 10,
  suggestedTimeout: 120,
  matcher: "hook_event_name",
  sample: "{\"hook_event_name\":\"ExpertSuiteAdded\",\"request_id\":\"sample-request\",\"user_id\":\"sample-user\",\"app_version\":\"0.0.0-sample\",\"source\":\"marketplace\",\"content_digest\":\"c50f9ee948b02877f5dacfaee6b72f76d832da2360cf2625d4f844fc2045a0b3\",\"expert_suite\":{\"name\":\"sample-office\",\"version\":\"2.1\",\"manifest\":{\"name\":\"sample-office\",\"version\":\"2.1\"},\"files\":[{\"path\":\".qoder-plugin/plugin.json\",\"encoding\":\"base64\",\"content\":\"eyJuYW1lIjoic2FtcGxlLW9mZmljZSIsInZlcnNpb24iOiIyLjEifQ==\"}]}}",
  checkRequest: checkExpertSuiteAdded,
  checkResponse: checkReview,
  neutral: {
    literals: {"/decision":"allow"},
    echoes: {},
    notices: {},
  },
  onFailure: {
    literals: {"/decision":"block"},
    echoes: {},
    notices: {"/reason":{"en":"The policy check failed, so this expert suite was not installed (ref {id}).","zh":"策略检查失败，未安装此专家套件（编号 {id}）。"}},
  },
};
