// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The user submitted text that is not yet saved or sent. A replacement is what the transcript,
 * the screen and the model all get, and what the next hook sees. After a block the user can
 * edit the text. Attachments, system instructions and tool traffic are not reviewed.
 *
 * @param hookEventName The event's name, on which a service routes.
 * @param requestId Derived from the user, the operation and its content, so the same value can
 *     come again. Correlate by it, but do not use it as a unique key or take it as a sign of
 *     retries.
 * @param userId The signed-in user, as the client has confirmed them.
 * @param appVersion The desktop client's version.
 * @param sessionId Identifies the session. On a first turn, that session may not exist yet.
 * @param turnId The client's name for this submission. It is not the engine's turn id.
 * @param isFirstTurn Whether this is the session's first input. It stays true when a blocked
 *     first input is sent again, and reopening a session does not reset it.
 * @param prompt The text of this turn.
 */
public record PreUserPromptSubmit(
    String hookEventName,
    String requestId,
    String userId,
    @Nullable String appVersion,
    String sessionId,
    @Nullable String turnId,
    boolean isFirstTurn,
    String prompt)
    implements Request {

  /** A harmless request, for tests. */
  public static PreUserPromptSubmit sample() {
    return (PreUserPromptSubmit) EventName.PRE_USER_PROMPT_SUBMIT.sample();
  }

  @Override
  public EventName eventName() {
    return EventName.PRE_USER_PROMPT_SUBMIT;
  }

  /** Lets the text through as it is. */
  public PreUserPromptSubmitAnswer allow() {
    return new PreUserPromptSubmitAnswer(
        Slots.NONE
            .with("/decision", "allow")
            .with("/isFirstTurn", this.isFirstTurn),
        null);
  }

  /**
   * Sends this text in place of the user's.
   *
   * @param prompt The whole new prompt.
   */
  public PreUserPromptSubmitAnswer replace(String prompt) {
    return new PreUserPromptSubmitAnswer(
        Slots.NONE
            .with("/decision", "allow")
            .with("/isFirstTurn", this.isFirstTurn)
            .with("/updated_prompt", Slots.unlessBlank(prompt, "[removed by policy]")),
        null);
  }

  /**
   * Refuses the text.
   *
   * @param reason Why, in words for the reader.
   */
  public PreUserPromptSubmitAnswer block(String reason) {
    return new PreUserPromptSubmitAnswer(
        Slots.NONE
            .with("/decision", "block")
            .with("/isFirstTurn", this.isFirstTurn)
            .with("/reason", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        null);
  }

  static PreUserPromptSubmit from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new PreUserPromptSubmit(
        (String) members.get("hook_event_name"),
        (String) members.get("request_id"),
        (String) members.get("user_id"),
        (String) members.get("app_version"),
        (String) members.get("session_id"),
        (String) members.get("turn_id"),
        (Boolean) members.get("isFirstTurn"),
        (String) members.get("prompt"));
  }
}
