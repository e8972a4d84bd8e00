// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A session begins or resumes. Use it to give the model background and house rules. It cannot
 * refuse the session, and it sets no environment variables.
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
 * @param source Why the session begins. The guides say that there may be other values.
 */
public record SessionStart(
    @Nullable String event,
    String hookEventName,
    String sessionId,
    @Nullable String transcriptPath,
    String cwd,
    @Nullable String permissionMode,
    @Nullable String agentId,
    @Nullable String agentType,
    @Nullable String model,
    SessionSource source)
    implements Request {

  /** A harmless request, for tests. */
  public static SessionStart sample() {
    return (SessionStart) EventName.SESSION_START.sample();
  }

  @Override
  public EventName eventName() {
    return EventName.SESSION_START;
  }

  /** Has no opinion. */
  public SessionStartAnswer pass() {
    return new SessionStartAnswer(Slots.NONE, null);
  }

  /**
   * Gives the model text to keep in mind for the session.
   *
   * @param context Text for the model.
   */
  public SessionStartAnswer context(String context) {
    return new SessionStartAnswer(
        Slots.NONE
            .with("/hookSpecificOutput/hookEventName", "SessionStart")
            .with("/hookSpecificOutput/additionalContext", context),
        null);
  }

  static SessionStart from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new SessionStart(
        (String) members.get("event"),
        (String) members.get("hook_event_name"),
        (String) members.get("session_id"),
        (String) members.get("transcript_path"),
        (String) members.get("cwd"),
        (String) members.get("permission_mode"),
        (String) members.get("agent_id"),
        (String) members.get("agent_type"),
        (String) members.get("model"),
        SessionSource.of((String) members.get("source")));
  }
}
