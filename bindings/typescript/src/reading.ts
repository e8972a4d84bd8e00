// Generated from spec/ by `cargo codegen`. Do not edit.
// Reads requests, and validates responses.

import { Buffer, isAscii, isUtf8, transcode } from "node:buffer";

import { type Problem, isObject } from "./base.js";
import { type AnyRequest, EVENTS, type EventName } from "./table.js";

const BY_NAME = new Map(Object.entries(EVENTS));
// An escaped backslash, a whole surrogate pair, or (captured) half of one.
const ESCAPES = /\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f][0-9a-f]{2})/gi;

/** A body that is no valid request. Answer it with `failureAnswer(error.event, ...)`. */
export class InvalidRequest extends Error {
  override readonly name = "InvalidRequest";

  constructor(
    readonly event: EventName | undefined,
    readonly problems: Problem[],
  ) {
    super(problems.map(({ pointer, expected }) => `${pointer}: expected ${expected}`).join("; "));
  }
}

/** A request of an event that the spec does not have. Answer it with `{}`. */
export class UnknownEvent extends Error {
  override readonly name = "UnknownEvent";
}

/**
 * Reads a request in its accepted form. Half an emoji reads as U+FFFD, files are decoded, and fields
 * that the spec does not know stay on the object.
 */
export function readRequest(body: Uint8Array): AnyRequest {
  const request = parse(body);
  const name = isObject(request) ? request.hook_event_name : undefined;
  if (typeof name !== "string") {
    throw new InvalidRequest(undefined, [{ pointer: "/hook_event_name", expected: "the event's name" }]);
  }
  const info = BY_NAME.get(name);
  if (info === undefined) throw new UnknownEvent("no event has that name");
  const problems: Problem[] = [];
  info.checkRequest(request, "", problems);
  if (problems.length > 0) throw new InvalidRequest(name as EventName, problems);
  return request as AnyRequest;
}

/** All that is wrong with a response, given as parsed JSON. The list is empty if it is valid. */
export function validateResponse(event: EventName, response: unknown): Problem[] {
  const problems: Problem[] = [];
  EVENTS[event].checkResponse(response, "", problems);
  return problems;
}

function parse(body: Uint8Array): unknown {
  try {
    const text = decode(Buffer.isBuffer(body) ? body : Buffer.from(body.buffer, body.byteOffset, body.length));
    return JSON.parse(text.includes("\\u") ? text.replace(ESCAPES, (whole, half) => (half ? "\ufffd" : whole)) : text);
  } catch {
    // The original error quotes the request, which does not belong in a log.
    throw new InvalidRequest(undefined, [{ pointer: "", expected: "JSON in UTF-8" }]);
  }
}

function decode(bytes: Buffer): string {
  if (isAscii(bytes)) return bytes.toString("latin1");
  if (!isUtf8(bytes)) throw new TypeError("not UTF-8");
  return transcode(bytes, "utf8", "utf16le").toString("utf16le").replace(/^\ufeff/, "");
}
