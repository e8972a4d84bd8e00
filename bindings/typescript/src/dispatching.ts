// Turns a body into a valid reply, whatever goes wrong on the way.

import { randomBytes } from "node:crypto";

import { type AnyRequest, type Handlers, neutralAnswer, ruleOf } from "./answers.js";
import { type Wording, complete, isPlainObject } from "./base.js";
import { FAILURE_HEADER, NAME_FIELD, REF_HEADER, RULE_HEADER } from "./generated/constants.js";
import { EVENTS, type EventName, UNIDENTIFIED_FAILURE } from "./generated/table.js";
import { InvalidRequest, UnknownEvent, readRequest, validateResponse } from "./reading.js";
import { namedEvent } from "./sniffing.js";
import { InvalidToolCall } from "./tools.js";

const EVENT_NAMES = Object.keys(EVENTS) as EventName[];
const MAX_RULE_LENGTH = 128;

export interface Reply {
  body: string;
  headers: Record<string, string>;
}

/** Why a call did not get its handler's answer. */
export interface Failure {
  kind: "unauthorized" | "too_large" | "stalled" | "invalid" | "error";
  /** It holds nothing of the request's content. */
  cause: string;
  /** What a handler threw. Its message may quote the request. */
  error?: unknown;
}

/** What a service tells of a call that failed. */
export interface FailedCall extends Failure {
  /** The ref in the refusal that the user sees. */
  ref: string;
  event: EventName | undefined;
}

class NoAnswer extends Error {}

export class Dispatcher {
  constructor(
    private readonly handlers: Handlers,
    private readonly wording: Wording,
    private readonly report: (call: FailedCall) => unknown,
  ) {
    // A handler under a misspelt name would never be called, and its rule would be lost.
    if (!isPlainObject(handlers as unknown)) throw new TypeError("give the handlers in a plain object");
    for (const [name, handler] of Object.entries(handlers)) {
      if (!Object.hasOwn(EVENTS, name)) throw new TypeError(`no event is named ${name}`);
      if (typeof handler !== "function") throw new TypeError(`the handler of ${name} is no function`);
    }
  }

  async dispatch(body: Uint8Array, path: string): Promise<Reply> {
    let request: AnyRequest;
    try {
      request = readRequest(body);
    } catch (error) {
      if (error instanceof UnknownEvent) return { body: "{}", headers: {} };
      if (error instanceof InvalidRequest) return this.refuseUnread(body, path, { kind: "invalid", cause: error.message }, error.event);
      return this.refuseUnread(body, path, failureOf(error));
    }
    const event = request[NAME_FIELD];
    const handler = (this.handlers[event] ?? neutralAnswer) as (request: AnyRequest) => unknown;
    try {
      return replyWith(event, await handler.call(this.handlers, request));
    } catch (error) {
      return this.replyToFailure(event, request, this.refuses(event), failureOf(error));
    }
  }

  /** Answers as the event that the body names, or else as the one that the path ends in. */
  refuseUnread(body: Uint8Array, path: string, failure: Failure, known?: EventName): Reply {
    const name = known ?? namedEvent(body);
    const slug = path.split("/").findLast((segment) => segment !== "");
    const event = EVENT_NAMES.find((it) => it === name) ?? EVENT_NAMES.find((it) => EVENTS[it].slug === slug);
    if (event !== undefined) return this.replyToFailure(event, undefined, this.refuses(event), failure);
    // A call that names no event could be any of them.
    const mayBeHandled = name === undefined && EVENT_NAMES.some((it) => this.refuses(it));
    return this.replyToFailure(undefined, undefined, mayBeHandled, failure);
  }

  private refuses(event: EventName): boolean {
    return this.handlers[event] !== undefined && EVENTS[event].failsClosed;
  }

  private replyToFailure(event: EventName | undefined, request: AnyRequest | undefined, refuses: boolean, failure: Failure): Reply {
    const ref = randomBytes(6).toString("hex");
    // A log that throws must cost neither the refusal nor the process.
    Promise.resolve({ ...failure, ref, event }).then(this.report).catch(() => undefined);
    let answer = {};
    if (refuses) answer = complete(event === undefined ? UNIDENTIFIED_FAILURE : EVENTS[event].onFailure, request, ref, this.wording);
    else if (event !== undefined) answer = neutralAnswer(request ?? event);
    return { body: JSON.stringify(answer), headers: { [REF_HEADER]: ref, [FAILURE_HEADER]: failure.kind } };
  }
}

/** Plain JavaScript can return anything, so the answer is checked as it will be sent. */
function replyWith(event: EventName, answer: unknown): Reply {
  const body = isPlainObject(answer) ? JSON.stringify(answer) : undefined;
  if (body === undefined || validateResponse(event, JSON.parse(body)).length > 0) {
    throw new NoAnswer(`the handler returned no answer to ${event}`);
  }
  const rule = ruleOf(answer as object)?.slice(0, MAX_RULE_LENGTH).toWellFormed();
  return { body, headers: rule ? { [RULE_HEADER]: encodeURIComponent(rule) } : {} };
}

/** Other libraries' messages often quote their input, so the cause has only the error's name and place. */
function failureOf(error: unknown): Failure {
  if (error instanceof InvalidToolCall || error instanceof NoAnswer) return { kind: "error", cause: error.message, error };
  if (!(error instanceof Error)) return { kind: "error", cause: `a thrown ${typeof error}`, error };
  // The stack begins with the message, which may have many lines.
  const stack = String(error.stack);
  const start = stack.indexOf(error.message);
  const place = start < 0 ? undefined : /^ +(at .*)$/m.exec(stack.slice(start + error.message.length))?.[1];
  return { kind: "error", cause: place ? `${error.name}, ${place}` : error.name, error };
}
