// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The agent is about to end its turn. Here a block means "keep working", while <code>continue:
 * false</code> means stop. A hook that blocks without looking at <code>stop_hook_active</code>
 * traps the agent in a loop.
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
 * @param stopHookActive True if a Stop hook has already sent the agent back to work in this
 *     turn.
 * @param lastAssistantMessage All the text that the agent wrote in this turn.
 */
public record Stop(
    @Nullable String event,
    String hookEventName,
    String sessionId,
    @Nullable String transcriptPath,
    String cwd,
    @Nullable String permissionMode,
    @Nullable String agentId,
    @Nullable String agentType,
    @Nullable String model,
    boolean stopHookActive,
    @Nullable String lastAssistantMessage)
    implements Request {

  /** A harmless request, for tests. */
  public static Stop sample() {
    return (Stop) EventName.STOP.sample();
  }

  @Override
  public EventName eventName() {
    return EventName.STOP;
  }

  /** Lets the agent finish. */
  public StopAnswer pass() {
    return new StopAnswer(Slots.NONE, null);
  }

  /**
   * Sends the agent back to work, even if it was sent back before. The reason says what is left
   * to do.
   *
   * @param reason Why, in words for the reader.
   */
  public StopAnswer block(String reason) {
    return new StopAnswer(
        Slots.NONE
            .with("/decision", "block")
            .with("/reason", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        null);
  }

  /**
   * Stops the agent altogether.
   *
   * @param reason Why, in words for the reader.
   */
  public StopAnswer stop(String reason) {
    return new StopAnswer(
        Slots.NONE
            .with("/continue", false)
            .with("/stopReason", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        null);
  }

  /** Blocks, unless a hook has already done so in this turn. */
  public StopAnswer blockOnce(String reason) {
    return this.stopHookActive ? pass() : block(reason);
  }

  static Stop from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new Stop(
        (String) members.get("event"),
        (String) members.get("hook_event_name"),
        (String) members.get("session_id"),
        (String) members.get("transcript_path"),
        (String) members.get("cwd"),
        (String) members.get("permission_mode"),
        (String) members.get("agent_id"),
        (String) members.get("agent_type"),
        (String) members.get("model"),
        (Boolean) members.get("stop_hook_active"),
        (String) members.get("last_assistant_message"));
  }
}
