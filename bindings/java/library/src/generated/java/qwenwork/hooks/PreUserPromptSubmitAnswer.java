// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import org.jspecify.annotations.Nullable;

/** A valid response to a {@link PreUserPromptSubmit}, whose methods make one. */
public final class PreUserPromptSubmitAnswer extends Answer {
  PreUserPromptSubmitAnswer(Slots slots, @Nullable String rule) {
    super(slots, rule);
  }

  /** Names the rule that made this answer, for the log, the metrics and the journal of a gate. */
  public PreUserPromptSubmitAnswer byRule(String name) {
    return new PreUserPromptSubmitAnswer(slots(), name);
  }

  /**
   * Sets the turn marker, which otherwise repeats the request's.
   *
   * @param firstTurn Whether the client shows this turn as the first.
   */
  public PreUserPromptSubmitAnswer withFirstTurn(boolean firstTurn) {
    return new PreUserPromptSubmitAnswer(
        slots()
            .with("/isFirstTurn", firstTurn),
        rule());
  }
}
