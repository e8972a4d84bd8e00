// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An expert suite, which the guide also calls a plugin, is about to be installed. The request
 * holds every file, and none of its scripts has run. Editing folders on disk may bypass this
 * event.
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
 * @param expertSuite The expert suite under review.
 */
public record ExpertSuiteAdded(
    String hookEventName,
    String requestId,
    String userId,
    @Nullable String appVersion,
    AdditionSource source,
    String contentDigest,
    ExpertSuite expertSuite)
    implements Request {

  /** A harmless request, for tests. */
  public static ExpertSuiteAdded sample() {
    return (ExpertSuiteAdded) EventName.EXPERT_SUITE_ADDED.sample();
  }

  @Override
  public EventName eventName() {
    return EventName.EXPERT_SUITE_ADDED;
  }

  /** Lets the expert suite be installed. */
  public ExpertSuiteAddedAnswer allow() {
    return new ExpertSuiteAddedAnswer(
        Slots.NONE
            .with("/decision", "allow"),
        null);
  }

  /**
   * Refuses the expert suite.
   *
   * @param reason Why, in words for the reader.
   */
  public ExpertSuiteAddedAnswer block(String reason) {
    return new ExpertSuiteAddedAnswer(
        Slots.NONE
            .with("/decision", "block")
            .with("/reason", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        null);
  }

  static ExpertSuiteAdded from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new ExpertSuiteAdded(
        (String) members.get("hook_event_name"),
        (String) members.get("request_id"),
        (String) members.get("user_id"),
        (String) members.get("app_version"),
        AdditionSource.of((String) members.get("source")),
        (String) members.get("content_digest"),
        ExpertSuite.from(members.get("expert_suite")));
  }
}
