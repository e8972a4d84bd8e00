// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import org.jspecify.annotations.Nullable;

/** A valid response to a {@link SkillAdded}, whose methods make one. */
public final class SkillAddedAnswer extends Answer {
  SkillAddedAnswer(Slots slots, @Nullable String rule) {
    super(slots, rule);
  }

  /** Names the rule that made this answer, for the log, the metrics and the journal of a gate. */
  public SkillAddedAnswer byRule(String name) {
    return new SkillAddedAnswer(slots(), name);
  }
}
