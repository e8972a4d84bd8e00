// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A skill is about to be installed. The request holds every file, and exactly those files are
 * installed afterwards. Editing folders on disk may bypass this event.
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
 * @param skill The skill under review.
 */
public record SkillAdded(
    String hookEventName,
    String requestId,
    String userId,
    @Nullable String appVersion,
    AdditionSource source,
    String contentDigest,
    Skill skill)
    implements Request {

  /** A harmless request, for tests. */
  public static SkillAdded sample() {
    return (SkillAdded) EventName.SKILL_ADDED.sample();
  }

  @Override
  public EventName eventName() {
    return EventName.SKILL_ADDED;
  }

  /** Lets the skill be installed. */
  public SkillAddedAnswer allow() {
    return new SkillAddedAnswer(
        Slots.NONE
            .with("/decision", "allow"),
        null);
  }

  /**
   * Refuses the skill.
   *
   * @param reason Why, in words for the reader.
   */
  public SkillAddedAnswer block(String reason) {
    return new SkillAddedAnswer(
        Slots.NONE
            .with("/decision", "block")
            .with("/reason", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        null);
  }

  static SkillAdded from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new SkillAdded(
        (String) members.get("hook_event_name"),
        (String) members.get("request_id"),
        (String) members.get("user_id"),
        (String) members.get("app_version"),
        AdditionSource.of((String) members.get("source")),
        (String) members.get("content_digest"),
        Skill.from(members.get("skill")));
  }
}
