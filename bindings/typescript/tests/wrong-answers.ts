// tsc fails if a marked line compiles.
import { type AnyRequest, ConnectorAdded, type Handlers, PostToolUse, PreToolUse, SkillAdded } from "qwenwork-hooks";

declare const connector: ConnectorAdded;

export const right: Handlers = {
  PreToolUse: (call) => PreToolUse.withContext(PreToolUse.ask(call, "Sure?"), "Asked."),
  SkillAdded: async (review) => SkillAdded.block(review, review.skill.name),
};

export const wrong: Handlers[] = [
  // @ts-expect-error: the tool has already run.
  { PostToolUse: (result) => PostToolUse.deny(result, "No.") },
  // @ts-expect-error: a block needs its reason.
  { SkillAdded: (review) => SkillAdded.block(review) },
  // @ts-expect-error: an answer belongs to its event.
  { SkillAdded: () => ConnectorAdded.allow(connector) },
  // @ts-expect-error: a literal could hold an extra field, or a blank reason.
  { SkillAdded: () => ({ decision: "block", reason: "" }) },
  // @ts-expect-error: an answer is made from its own event's request.
  { PreToolUse: () => PreToolUse.pass(connector) },
];

export function narrows(request: AnyRequest): string {
  // @ts-expect-error: not every event has a tool.
  return request.hook_event_name === "PreToolUse" ? request.tool_name : request.tool_name;
}
