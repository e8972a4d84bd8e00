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

/** The skill under review. */
export interface Skill {
  /** The skill's name. */
  name: string;
  /** Its version, if it declares one. Do not count on semver. */
  version?: string;
  /** Every file, scripts and references included. */
  files: SnapshotFile[];
}

export function checkSkill(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (typeof value.name !== "string") base.fail(problems, `${at}/name`, "a string");
  if (value.version === null) delete value.version;
  if (value.version !== undefined) {
    if (typeof value.version !== "string") base.fail(problems, `${at}/version`, "a string");
  }
  if (!base.isArray(value.files)) base.fail(problems, `${at}/files`, "an array");
  else for (const key1 of value.files.keys()) {
    checkSnapshotFile(value.files[key1], `${at}/files${base.step(key1)}`, problems);
  }
}

/**
 * A skill is about to be installed. The request holds every file, and exactly those files are
 * installed afterwards. Editing folders on disk may bypass this event.
 */
export interface SkillAdded {
  /** The event's name, on which a service routes. */
  hook_event_name: "SkillAdded";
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
  /** The skill under review. */
  skill: Skill;
}

export function checkSkillAdded(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.hook_event_name !== "SkillAdded") base.fail(problems, `${at}/hook_event_name`, "\"SkillAdded\"");
  if (typeof value.request_id !== "string") base.fail(problems, `${at}/request_id`, "a string");
  if (typeof value.user_id !== "string") base.fail(problems, `${at}/user_id`, "a string");
  if (value.app_version === null) delete value.app_version;
  if (value.app_version !== undefined) {
    if (typeof value.app_version !== "string") base.fail(problems, `${at}/app_version`, "a string");
  }
  checkAdditionSource(value.source, `${at}/source`, problems);
  if (typeof value.content_digest !== "string") base.fail(problems, `${at}/content_digest`, "a string");
  checkSkill(value.skill, `${at}/skill`, problems);
}

/** A valid response to SkillAdded. Only the functions of `SkillAdded` make one. */
export type SkillAddedAnswer = base.Sealed<Review, "SkillAdded">;

/** The answers to SkillAdded. */
export const SkillAdded = {
  /** Lets the skill be installed. */
  allow(_request: SkillAdded): SkillAddedAnswer {
    return base.put({}, {
      "/decision": "allow",
    }) as SkillAddedAnswer;
  },
  /** Refuses the skill. */
  block(_request: SkillAdded, reason: string): SkillAddedAnswer {
    reason = base.unlessBlank(reason, "Refused by your organization's policy.");
    return base.put({}, {
      "/decision": "block",
      "/reason": reason,
    }) as SkillAddedAnswer;
  },
};

export const info: base.EventInfo = {
  name: "SkillAdded",
  slug: "skill-added",
  family: "approval",
  runsInOrder: true,
  failsClosed: true,
  defaultTimeout: 10,
  suggestedTimeout: 120,
  matcher: "hook_event_name",
  sample: "{\"hook_event_name\":\"SkillAdded\",\"request_id\":\"sample-request\",\"user_id\":\"sample-user\",\"app_version\":\"0.0.0-sample\",\"source\":\"local_import\",\"content_digest\":\"002d0a0d268cbded7a86b2334d063b2a78acb6f76d3454fb0d9f18790a99a9c6\",\"skill\":{\"name\":\"sample-agenda\",\"version\":\"1.0\",\"files\":[{\"path\":\"SKILL.md\",\"encoding\":\"base64\",\"content\":\"LS0tCm5hbWU6IHNhbXBsZS1hZ2VuZGEKLS0tCldyaXRlIGFnZW5kYXMuCg==\"}]}}",
  checkRequest: checkSkillAdded,
  checkResponse: checkReview,
  neutral: {
    literals: {"/decision":"allow"},
    echoes: {},
    notices: {},
  },
  onFailure: {
    literals: {"/decision":"block"},
    echoes: {},
    notices: {"/reason":{"en":"The policy check failed, so this skill was not installed (ref {id}).","zh":"策略检查失败，未安装此技能（编号 {id}）。"}},
  },
};
