// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The conversation is about to be compacted. A hook can prevent that. The session then lives
 * on, but may outgrow the model's context. The vendor advises testing this on your client's
 * version.
 *
 * @param event A second copy of the event's name.
 * @param hookEventName The event's name, on which a service routes.
 * @param sessionId Identifies the session.
 * @param transcriptPath Where the transcript lies on the user's machine. A service cannot open
 *     it.
 * @param cwd The working directory on the user's machine, in that system's notation.
 * @param trigger What set it off.
 * @param customInstructions The user's instructions for the summary. Empty if there are none.
 */
public record PreCompact(
    @Nullable String event,
    String hookEventName,
    String sessionId,
    @Nullable String transcriptPath,
    String cwd,
    CompactTrigger trigger,
    @Nullable String customInstructions)
    implements Request {

  /** A harmless request, for tests. */
  public static PreCompact sample() {
    return (PreCompact) EventName.PRE_COMPACT.sample();
  }

  @Override
  public EventName eventName() {
    return EventName.PRE_COMPACT;
  }

  /** Lets the compaction go on. */
  public PreCompactAnswer pass() {
    return new PreCompactAnswer(Slots.NONE, null);
  }

  /**
   * Prevents this compaction.
   *
   * @param reason Why, in words for the reader.
   */
  public PreCompactAnswer deny(String reason) {
    return new PreCompactAnswer(
        Slots.NONE
            .with("/decision", "deny")
            .with("/reason", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        null);
  }

  static PreCompact from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new PreCompact(
        (String) members.get("event"),
        (String) members.get("hook_event_name"),
        (String) members.get("session_id"),
        (String) members.get("transcript_path"),
        (String) members.get("cwd"),
        CompactTrigger.of((String) members.get("trigger")),
        (String) members.get("custom_instructions"));
  }
}
