// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import org.jspecify.annotations.Nullable;

/** A valid response to a {@link SessionStart}, whose methods make one. */
public final class SessionStartAnswer extends Answer {
  SessionStartAnswer(Slots slots, @Nullable String rule) {
    super(slots, rule);
  }

  /** Names the rule that made this answer, for the log, the metrics and the journal of a gate. */
  public SessionStartAnswer byRule(String name) {
    return new SessionStartAnswer(slots(), name);
  }
}
