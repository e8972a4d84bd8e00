// The answers that every event has, and the types that span all events.

import { type EventInfo, type Language, assertAnswer, complete } from "./base.js";
import { NAME_FIELD } from "./generated/constants.js";
import { type AnswerOf, EVENTS, type EventName, type RequestOf, UNIDENTIFIED_FAILURE } from "./generated/table.js";

/** A request of any event. Switch on the field with the event's name to narrow it. */
export type AnyRequest = RequestOf[EventName];
export type AnyAnswer = AnswerOf[EventName];
/** A handler for some of the events. One that returns another event's answer does not compile. */
export type Handlers = { [E in EventName]?: (request: RequestOf[E]) => AnswerOf[E] | Promise<AnswerOf[E]> };

type Subject<E extends EventName> = E | { [NAME_FIELD]: E };

/** A symbol, so that the name survives an addition and stays out of the JSON. */
const RULE = Symbol("rule");

/** Names the rule that made an answer, for the log, the metrics and the journal of a gate. */
export function byRule<A extends AnyAnswer>(answer: A, name: string): A {
  assertAnswer(answer);
  return { ...answer, [RULE]: name };
}

export function ruleOf(answer: { [RULE]?: string }): string | undefined {
  return answer[RULE];
}

/** The answer that changes nothing, to a request or to an event's name. */
export function neutralAnswer<E extends EventName>(subject: Subject<E>): AnswerOf[E] {
  return complete(infoOf(subject).neutral, subject, "") as AnswerOf[E];
}

/**
 * What to answer when the service fails. The reason quotes `ref`, which should find the log line.
 * Pass the request if it could be read, or else its event's name, or else `undefined`.
 */
export function failureAnswer<E extends EventName>(subject: Subject<E> | undefined, ref: string, language: Language = "en"): AnswerOf[E] {
  const answer = subject === undefined ? UNIDENTIFIED_FAILURE : infoOf(subject).onFailure;
  return complete(answer, subject, ref, { language }) as AnswerOf[E];
}

function infoOf(subject: Subject<EventName>): EventInfo {
  return EVENTS[typeof subject === "string" ? subject : subject[NAME_FIELD]];
}
