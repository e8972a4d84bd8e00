// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The agent notifies the user. The reply decides nothing, but the client may wait for it, so
 * answer quickly. A client need not send every type.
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
 * @param notificationType What the notification is about.
 * @param message The notification's text.
 * @param details More about it, in a shape that depends on the type.
 */
public record Notification(
    @Nullable String event,
    String hookEventName,
    String sessionId,
    @Nullable String transcriptPath,
    String cwd,
    @Nullable String permissionMode,
    @Nullable String agentId,
    @Nullable String agentType,
    @Nullable String model,
    NotificationType notificationType,
    String message,
    @Nullable JsonObject details)
    implements Request {

  /** A harmless request, for tests. */
  public static Notification sample() {
    return (Notification) EventName.NOTIFICATION.sample();
  }

  @Override
  public EventName eventName() {
    return EventName.NOTIFICATION;
  }

  /** Acknowledges the event. */
  public NotificationAnswer pass() {
    return new NotificationAnswer(Slots.NONE, null);
  }

  static Notification from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new Notification(
        (String) members.get("event"),
        (String) members.get("hook_event_name"),
        (String) members.get("session_id"),
        (String) members.get("transcript_path"),
        (String) members.get("cwd"),
        (String) members.get("permission_mode"),
        (String) members.get("agent_id"),
        (String) members.get("agent_type"),
        (String) members.get("model"),
        NotificationType.of((String) members.get("notification_type")),
        (String) members.get("message"),
        (JsonObject) members.get("details"));
  }
}
