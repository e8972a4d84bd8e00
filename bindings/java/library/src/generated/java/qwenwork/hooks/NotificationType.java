// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

/** What the notification is about. A newer client may send a value that is not listed here. */
public final class NotificationType {
  /** The user is asked for a permission. */
  public static final NotificationType PERMISSION_PROMPT = new NotificationType("permission_prompt");

  /** The agent waits for input. Not every finished task sends one. */
  public static final NotificationType IDLE_PROMPT = new NotificationType("idle_prompt");

  /** An MCP server starts to ask the user something. */
  public static final NotificationType ELICITATION_DIALOG = new NotificationType("elicitation_dialog");

  /** The user has replied to an MCP server. */
  public static final NotificationType ELICITATION_RESPONSE = new NotificationType("elicitation_response");

  /** An MCP server has finished asking. */
  public static final NotificationType ELICITATION_COMPLETE = new NotificationType("elicitation_complete");

  private final String value;

  private NotificationType(String value) {
    this.value = value;
  }

  /** The constant with this text on the wire, so that <code>==</code> finds it, or else a new value. */
  public static NotificationType of(String value) {
    return switch (value) {
      case "permission_prompt" -> PERMISSION_PROMPT;
      case "idle_prompt" -> IDLE_PROMPT;
      case "elicitation_dialog" -> ELICITATION_DIALOG;
      case "elicitation_response" -> ELICITATION_RESPONSE;
      case "elicitation_complete" -> ELICITATION_COMPLETE;
      default -> new NotificationType(value);
    };
  }

  /** The text on the wire. */
  public String value() {
    return value;
  }

  @Override
  public boolean equals(@org.jspecify.annotations.Nullable Object other) {
    return other instanceof NotificationType that && value.equals(that.value);
  }

  @Override
  public int hashCode() {
    return value.hashCode();
  }

  @Override
  public String toString() {
    return value;
  }
}
