// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import org.jspecify.annotations.Nullable;

/** A valid response to a {@link PreToolUse}, whose methods make one. */
public final class PreToolUseAnswer extends Answer {
  PreToolUseAnswer(Slots slots, @Nullable String rule) {
    super(slots, rule);
  }

  /** Names the rule that made this answer, for the log, the metrics and the journal of a gate. */
  public PreToolUseAnswer byRule(String name) {
    return new PreToolUseAnswer(slots(), name);
  }

  /**
   * Also replaces all of the arguments.
   *
   * @param input The whole new argument object.
   */
  public PreToolUseAnswer withInput(JsonObject input) {
    return new PreToolUseAnswer(
        slots()
            .with("/hookSpecificOutput/hookEventName", "PreToolUse")
            .with("/hookSpecificOutput/updatedInput", input),
        rule());
  }

  /**
   * Also gives the model this text.
   *
   * @param context Text for the model.
   */
  public PreToolUseAnswer withContext(String context) {
    return new PreToolUseAnswer(
        slots()
            .with("/hookSpecificOutput/hookEventName", "PreToolUse")
            .with("/hookSpecificOutput/additionalContext", context),
        rule());
  }

  /**
   * Also stops the agent altogether.
   *
   * @param reason Why, in words for the reader.
   */
  public PreToolUseAnswer andStop(String reason) {
    return new PreToolUseAnswer(
        slots()
            .with("/continue", false)
            .with("/stopReason", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        rule());
  }
}
