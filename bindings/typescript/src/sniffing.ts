// Finds the event of a body that cannot be read.

import { NAME_FIELD } from "./generated/constants.js";

/** A refused body is searched this far. */
export const PREFIX_BYTES = 64 << 10;

// The member with the name (captured), any other string, which may be cut off, or a bracket.
const TOKENS = new RegExp(String.raw`"${NAME_FIELD}"\s*:\s*"([^"\\]*)"|"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]`, "gs");

/** Only the outermost object counts, since a tool's arguments are the model's to write. */
export function namedEvent(body: Uint8Array): string | undefined {
  let depth = 0;
  for (const [token, name] of new TextDecoder().decode(body.subarray(0, PREFIX_BYTES)).matchAll(TOKENS)) {
    if (token === "{" || token === "[") depth++;
    else if (token === "}" || token === "]") depth--;
    else if (depth === 1 && name !== undefined) return name;
  }
  return undefined;
}
