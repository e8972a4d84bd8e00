// Reads requests, and validates responses.

import { Buffer, isAscii } from "node:buffer";

import type { AnyRequest } from "./answers.js";
import { type Problem, isArray, isObject } from "./base.js";
import { NAME_FIELD } from "./generated/constants.js";
import { EVENTS, type EventName } from "./generated/table.js";

const BY_NAME = new Map(Object.entries(EVENTS));
const UTF8 = new TextDecoder("utf-8", { fatal: true });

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
  const name = isObject(request) ? request[NAME_FIELD] : undefined;
  if (typeof name !== "string") {
    throw new InvalidRequest(undefined, [{ pointer: `/${NAME_FIELD}`, expected: "the event's name" }]);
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
    // A snapshot is megabytes of ASCII, which a plain copy reads faster.
    const isPlain = body.length > 4096 && isAscii(body);
    const text = isPlain ? Buffer.from(body.buffer, body.byteOffset, body.length).toString("latin1") : UTF8.decode(body);
    // Only an escape can make half an emoji.
    return text.includes("\\") ? wellFormed(JSON.parse(text)) : JSON.parse(text);
  } catch {
    // The original error quotes the request, which does not belong in a log.
    throw new InvalidRequest(undefined, [{ pointer: "", expected: "JSON in UTF-8" }]);
  }
}

/** Changes `value` in place, where it can. */
function wellFormed(value: unknown): unknown {
  if (typeof value === "string") return value.toWellFormed();
  if (isArray(value)) {
    for (let index = 0; index < value.length; index++) value[index] = wellFormed(value[index]);
  } else if (isObject(value)) {
    let hasBrokenKey = false;
    for (const key in value) {
      const member = wellFormed(value[key]);
      if (member !== value[key]) value[key] = member;
      hasBrokenKey ||= !key.isWellFormed();
    }
    if (hasBrokenKey) return Object.fromEntries(Object.entries(value).map(([key, it]) => [key.toWellFormed(), it]));
  }
  return value;
}
