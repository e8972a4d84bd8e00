// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import org.jspecify.annotations.Nullable;

/** A valid response to a {@link PostCompact}, whose methods make one. */
public final class PostCompactAnswer extends Answer {
  PostCompactAnswer(Slots slots, @Nullable String rule) {
    super(slots, rule);
  }

  /** Names the rule that made this answer, for the log, the metrics and the journal of a gate. */
  public PostCompactAnswer byRule(String name) {
    return new PostCompactAnswer(slots(), name);
  }
}
