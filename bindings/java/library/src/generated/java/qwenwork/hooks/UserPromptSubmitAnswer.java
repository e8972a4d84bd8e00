// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import org.jspecify.annotations.Nullable;

/** A valid response to a {@link UserPromptSubmit}, whose methods make one. */
public final class UserPromptSubmitAnswer extends Answer {
  UserPromptSubmitAnswer(Slots slots, @Nullable String rule) {
    super(slots, rule);
  }

  /** Names the rule that made this answer, for the log, the metrics and the journal of a gate. */
  public UserPromptSubmitAnswer byRule(String name) {
    return new UserPromptSubmitAnswer(slots(), name);
  }

  /**
   * Also gives the model this text.
   *
   * @param context Text for the model.
   */
  public UserPromptSubmitAnswer withContext(String context) {
    return new UserPromptSubmitAnswer(
        slots()
            .with("/hookSpecificOutput/hookEventName", "UserPromptSubmit")
            .with("/hookSpecificOutput/additionalContext", context),
        rule());
  }

  /**
   * Also stops the agent altogether.
   *
   * @param reason Why, in words for the reader.
   */
  public UserPromptSubmitAnswer andStop(String reason) {
    return new UserPromptSubmitAnswer(
        slots()
            .with("/continue", false)
            .with("/stopReason", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        rule());
  }
}
