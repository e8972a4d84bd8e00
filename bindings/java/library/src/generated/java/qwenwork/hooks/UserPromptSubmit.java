// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A prompt is on its way to the model. A hook can refuse it or add context, but cannot change
 * it: that is PreUserPromptSubmit's job, and this event sees the text that came out of it.
 *
 * @param event A second copy of the event's name.
 * @param hookEventName The event's name, on which a service routes.
 * @param sessionId Identifies the session.
 * @param transcriptPath Where the transcript lies on the user's machine. A service cannot open
 *     it.
 * @param cwd The working directory on the user's machine, in that system's notation.
 * @param permissionMode The permission mode in force. The guides list no values.
 * @param agentId Identifies the agent.
 * @param agentType The kind of agent.
 * @param model The model in use. Expect it on SessionStart only.
 * @param prompt What the user submitted.
 */
public record UserPromptSubmit(
    @Nullable String event,
    String hookEventName,
    String sessionId,
    @Nullable String transcriptPath,
    String cwd,
    @Nullable String permissionMode,
    @Nullable String agentId,
    @Nullable String agentType,
    @Nullable String model,
    String prompt)
    implements Request {

  /** A harmless request, for tests. */
  public static UserPromptSubmit sample() {
    return (UserPromptSubmit) EventName.USER_PROMPT_SUBMIT.sample();
  }

  @Override
  public EventName eventName() {
    return EventName.USER_PROMPT_SUBMIT;
  }

  /** Has no opinion. */
  public UserPromptSubmitAnswer pass() {
    return new UserPromptSubmitAnswer(Slots.NONE, null);
  }

  /**
   * Keeps the prompt from the model.
   *
   * @param reason Why, in words for the reader.
   */
  public UserPromptSubmitAnswer block(String reason) {
    return new UserPromptSubmitAnswer(
        Slots.NONE
            .with("/decision", "block")
            .with("/reason", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        null);
  }

  /**
   * Lets the prompt through, with text for the model beside it.
   *
   * @param context Text for the model.
   */
  public UserPromptSubmitAnswer context(String context) {
    return new UserPromptSubmitAnswer(
        Slots.NONE
            .with("/hookSpecificOutput/hookEventName", "UserPromptSubmit")
            .with("/hookSpecificOutput/additionalContext", context),
        null);
  }

  /**
   * Stops the agent altogether.
   *
   * @param reason Why, in words for the reader.
   */
  public UserPromptSubmitAnswer stop(String reason) {
    return new UserPromptSubmitAnswer(
        Slots.NONE
            .with("/continue", false)
            .with("/stopReason", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        null);
  }

  static UserPromptSubmit from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new UserPromptSubmit(
        (String) members.get("event"),
        (String) members.get("hook_event_name"),
        (String) members.get("session_id"),
        (String) members.get("transcript_path"),
        (String) members.get("cwd"),
        (String) members.get("permission_mode"),
        (String) members.get("agent_id"),
        (String) members.get("agent_type"),
        (String) members.get("model"),
        (String) members.get("prompt"));
  }
}
