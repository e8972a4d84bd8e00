// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import org.jspecify.annotations.Nullable;

/** A valid response to a {@link ExpertSuiteAdded}, whose methods make one. */
public final class ExpertSuiteAddedAnswer extends Answer {
  ExpertSuiteAddedAnswer(Slots slots, @Nullable String rule) {
    super(slots, rule);
  }

  /** Names the rule that made this answer, for the log, the metrics and the journal of a gate. */
  public ExpertSuiteAddedAnswer byRule(String name) {
    return new ExpertSuiteAddedAnswer(slots(), name);
  }
}
