// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A connector is about to be added, enabled or changed. A block leaves its earlier
 * configuration in force. Editing files on disk may bypass this event, and it does not stand
 * in for PreToolUse.
 *
 * @param hookEventName The event's name, on which a service routes.
 * @param requestId Derived from the user, the operation and its content, so the same value can
 *     come again. Correlate by it, but do not use it as a unique key or take it as a sign of
 *     retries.
 * @param userId The signed-in user, as the client has confirmed them.
 * @param appVersion The desktop client's version.
 * @param source How the item reached the client.
 * @param contentDigest SHA-256 of the content under review, in hexadecimal. It serves to
 *     correlate reviews. It is no download address, and a service cannot compute it again.
 * @param connector The connector under review.
 */
public record ConnectorAdded(
    String hookEventName,
    String requestId,
    String userId,
    @Nullable String appVersion,
    AdditionSource source,
    String contentDigest,
    Connector connector)
    implements Request {

  /** A harmless request, for tests. */
  public static ConnectorAdded sample() {
    return (ConnectorAdded) EventName.CONNECTOR_ADDED.sample();
  }

  @Override
  public EventName eventName() {
    return EventName.CONNECTOR_ADDED;
  }

  /** Lets the connector be added. */
  public ConnectorAddedAnswer allow() {
    return new ConnectorAddedAnswer(
        Slots.NONE
            .with("/decision", "allow"),
        null);
  }

  /**
   * Refuses the connector.
   *
   * @param reason Why, in words for the reader.
   */
  public ConnectorAddedAnswer block(String reason) {
    return new ConnectorAddedAnswer(
        Slots.NONE
            .with("/decision", "block")
            .with("/reason", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        null);
  }

  static ConnectorAdded from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new ConnectorAdded(
        (String) members.get("hook_event_name"),
        (String) members.get("request_id"),
        (String) members.get("user_id"),
        (String) members.get("app_version"),
        AdditionSource.of((String) members.get("source")),
        (String) members.get("content_digest"),
        Connector.from(members.get("connector")));
  }
}
