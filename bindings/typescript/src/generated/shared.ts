// Generated from spec/ by `cargo codegen`. Do not edit.
// The types that several events share.

import * as base from "../base.js";

/**
 * The way by which an item is being added. `marketplace`: Installed from the marketplace.
 * `local_import`: Imported from the user's machine, or made in a conversation.
 * `manual_config`: Entered by hand. `console`: Sent down by the enterprise console.
 */
export type AdditionSource = "marketplace" | "local_import" | "manual_config" | "console" | base.Unlisted;

export function checkAdditionSource(value: unknown, at: string, problems: base.Problem[]): void {
  if (typeof value !== "string") base.fail(problems, at, "a string");
}

/** Lets the addition go on. */
export interface ReviewAllow {
  /** The item may be added, unless a later hook blocks it. */
  decision: "allow";
}

export function checkReviewAllow(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.decision !== "allow") base.fail(problems, `${at}/decision`, "\"allow\"");
  base.checkKeys(value, ["decision"], at, problems);
}

/** Refuses the addition. */
export interface ReviewBlock {
  /** The item is not added. */
  decision: "block";
  /** Shown to the user as plain text. */
  reason: string;
}

export function checkReviewBlock(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.decision !== "block") base.fail(problems, `${at}/decision`, "\"block\"");
  if (typeof value.reason !== "string") base.fail(problems, `${at}/reason`, "a string");
  else if (!base.matches("[^\t\n\u000b\f\r \u0085\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value.reason)) base.fail(problems, `${at}/reason`, "text that is not blank");
  base.checkKeys(value, ["decision","reason"], at, problems);
}

/** The verdict on an item that is being added. */
export type Review = ReviewAllow | ReviewBlock;

export function checkReview(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (value.decision === "allow") return checkReviewAllow(value, at, problems);
  if (value.decision === "block") return checkReviewBlock(value, at, problems);
  base.checkListed(value.decision, ["allow","block"], `${at}/decision`, problems);
}

/** One file of a package under review. */
export interface SnapshotFile {
  /** Where the file lies within the package. It names nothing on the service's machine. */
  path: string;
  /** How `content` is written. */
  encoding: "base64";
  /** All of the file's bytes, as base64 on the wire. */
  content: Uint8Array;
}

export function checkSnapshotFile(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (!base.isPackagePath(value.path)) base.fail(problems, `${at}/path`, "a relative path that stays inside the package");
  if (value.encoding !== "base64") base.fail(problems, `${at}/encoding`, "\"base64\"");
  value.content = base.fromBase64(value.content) ?? base.fail(problems, `${at}/content`, "base64");
}

/**
 * What set off a compaction. `manual`: The user asked for it. `auto`: The client decided on
 * it.
 */
export type CompactTrigger = "manual" | "auto" | base.Unlisted;

export function checkCompactTrigger(value: unknown, at: string, problems: base.Problem[]): void {
  if (typeof value !== "string") base.fail(problems, at, "a string");
}

/** The MCP server behind a tool. */
export interface McpContext {
  /** The server's name. */
  server_name: string;
  /** The tool's name within that server. */
  tool_name: string;
  /** The server's address, if it is remote. The guides give no type. */
  url?: unknown;
  /** The program, if the server is local. The guides give no type. */
  command?: unknown;
  /** The program's arguments. The guides give no type. */
  args?: unknown;
  /** The program's working directory. The guides give no type. */
  cwd?: unknown;
  /** The server's TCP endpoint. The guides give no type. */
  tcp?: unknown;
}

export function checkMcpContext(value: unknown, at: string, problems: base.Problem[]): void {
  if (!base.isObject(value)) return base.fail(problems, at, "an object");
  if (typeof value.server_name !== "string") base.fail(problems, `${at}/server_name`, "a string");
  if (typeof value.tool_name !== "string") base.fail(problems, `${at}/tool_name`, "a string");
  if (value.url === null) delete value.url;
  if (value.command === null) delete value.command;
  if (value.args === null) delete value.args;
  if (value.cwd === null) delete value.cwd;
  if (value.tcp === null) delete value.tcp;
}
