// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import org.jspecify.annotations.Nullable;

/** A valid response to a {@link ConnectorAdded}, whose methods make one. */
public final class ConnectorAddedAnswer extends Answer {
  ConnectorAddedAnswer(Slots slots, @Nullable String rule) {
    super(slots, rule);
  }

  /** Names the rule that made this answer, for the log, the metrics and the journal of a gate. */
  public ConnectorAddedAnswer byRule(String name) {
    return new ConnectorAddedAnswer(slots(), name);
  }
}
