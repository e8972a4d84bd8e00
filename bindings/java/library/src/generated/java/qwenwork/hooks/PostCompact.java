// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The conversation was compacted. A failed or prevented compaction sends nothing. The reply
 * cannot undo it, change the summary or add context.
 *
 * @param event A second copy of the event's name.
 * @param hookEventName The event's name, on which a service routes.
 * @param sessionId Identifies the session.
 * @param transcriptPath Where the transcript lies on the user's machine. A service cannot open
 *     it.
 * @param cwd The working directory on the user's machine, in that system's notation.
 * @param trigger What set it off.
 * @param compactSummary The summary, which can be empty.
 */
public record PostCompact(
    @Nullable String event,
    String hookEventName,
    String sessionId,
    @Nullable String transcriptPath,
    String cwd,
    CompactTrigger trigger,
    String compactSummary)
    implements Request {

  /** A harmless request, for tests. */
  public static PostCompact sample() {
    return (PostCompact) EventName.POST_COMPACT.sample();
  }

  @Override
  public EventName eventName() {
    return EventName.POST_COMPACT;
  }

  /** Acknowledges the event. */
  public PostCompactAnswer pass() {
    return new PostCompactAnswer(Slots.NONE, null);
  }

  static PostCompact from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new PostCompact(
        (String) members.get("event"),
        (String) members.get("hook_event_name"),
        (String) members.get("session_id"),
        (String) members.get("transcript_path"),
        (String) members.get("cwd"),
        CompactTrigger.of((String) members.get("trigger")),
        (String) members.get("compact_summary"));
  }
}
