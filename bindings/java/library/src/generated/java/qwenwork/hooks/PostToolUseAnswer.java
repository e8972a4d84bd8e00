// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import org.jspecify.annotations.Nullable;

/** A valid response to a {@link PostToolUse}, whose methods make one. */
public final class PostToolUseAnswer extends Answer {
  PostToolUseAnswer(Slots slots, @Nullable String rule) {
    super(slots, rule);
  }

  /** Names the rule that made this answer, for the log, the metrics and the journal of a gate. */
  public PostToolUseAnswer byRule(String name) {
    return new PostToolUseAnswer(slots(), name);
  }

  /**
   * Also replaces the result.
   *
   * @param output The whole new tool output.
   */
  public PostToolUseAnswer withOutput(String output) {
    return new PostToolUseAnswer(
        slots()
            .with("/hookSpecificOutput/hookEventName", "PostToolUse")
            .with("/hookSpecificOutput/updatedToolOutput", Slots.unlessBlank(output, "[removed by policy]")),
        rule());
  }

  /**
   * Also sets the compatibility field, which replaces an MCP tool's result and no other.
   *
   * @param output The whole new tool output.
   */
  public PostToolUseAnswer withMcpOutput(String output) {
    return new PostToolUseAnswer(
        slots()
            .with("/hookSpecificOutput/hookEventName", "PostToolUse")
            .with("/hookSpecificOutput/updatedMCPToolOutput", Slots.unlessBlank(output, "[removed by policy]")),
        rule());
  }

  /**
   * Also gives the model this text.
   *
   * @param context Text for the model.
   */
  public PostToolUseAnswer withContext(String context) {
    return new PostToolUseAnswer(
        slots()
            .with("/hookSpecificOutput/hookEventName", "PostToolUse")
            .with("/hookSpecificOutput/additionalContext", context),
        rule());
  }

  /**
   * Also stops the agent altogether.
   *
   * @param reason Why, in words for the reader.
   */
  public PostToolUseAnswer andStop(String reason) {
    return new PostToolUseAnswer(
        slots()
            .with("/continue", false)
            .with("/stopReason", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        rule());
  }
}
