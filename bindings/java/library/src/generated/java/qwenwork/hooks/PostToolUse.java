// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A tool has run and succeeded. Nothing here undoes it, and a block alone hides nothing: to
 * keep a result from the model, replace it. Only one hook should replace a given result.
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
 * @param toolUseId Identifies this call of the tool.
 * @param toolName The tool, such as <code>Bash</code>, <code>Write</code> or
 *     <code>mcp__server__tool</code>.
 * @param toolInput The tool's arguments, which differ from tool to tool.
 * @param mcpContext Present when the tool belongs to an MCP server.
 * @param originalRequestName The name that the model asked for, before aliases were resolved.
 * @param toolResponse What the tool returned. Its shape depends on the tool, and need not be
 *     an object.
 */
public record PostToolUse(
    @Nullable String event,
    String hookEventName,
    String sessionId,
    @Nullable String transcriptPath,
    String cwd,
    @Nullable String permissionMode,
    @Nullable String agentId,
    @Nullable String agentType,
    @Nullable String model,
    @Nullable String toolUseId,
    String toolName,
    JsonObject toolInput,
    @Nullable McpContext mcpContext,
    @Nullable String originalRequestName,
    Json toolResponse)
    implements Request, ToolCall {

  /** A harmless request, for tests. */
  public static PostToolUse sample() {
    return (PostToolUse) EventName.POST_TOOL_USE.sample();
  }

  @Override
  public EventName eventName() {
    return EventName.POST_TOOL_USE;
  }

  /** Has no opinion. */
  public PostToolUseAnswer pass() {
    return new PostToolUseAnswer(Slots.NONE, null);
  }

  /**
   * Blocks the result and puts the reason in its place, so that the model never sees it.
   *
   * @param reason Why, in words for the reader.
   */
  public PostToolUseAnswer withhold(String reason) {
    return new PostToolUseAnswer(
        Slots.NONE
            .with("/decision", "block")
            .with("/reason", Slots.unlessBlank(reason, "Refused by your organization's policy."))
            .with("/hookSpecificOutput/hookEventName", "PostToolUse")
            .with("/hookSpecificOutput/updatedToolOutput", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        null);
  }

  /**
   * Reports an error to the agent. The model may still see the result; <code>withhold</code>
   * hides it.
   *
   * @param reason Why, in words for the reader.
   */
  public PostToolUseAnswer feedback(String reason) {
    return new PostToolUseAnswer(
        Slots.NONE
            .with("/decision", "block")
            .with("/reason", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        null);
  }

  /**
   * Gives the model this text in place of the result.
   *
   * @param output The whole new tool output.
   */
  public PostToolUseAnswer replace(String output) {
    return new PostToolUseAnswer(
        Slots.NONE
            .with("/hookSpecificOutput/hookEventName", "PostToolUse")
            .with("/hookSpecificOutput/updatedToolOutput", Slots.unlessBlank(output, "[removed by policy]")),
        null);
  }

  /**
   * Gives the model text beside the result.
   *
   * @param context Text for the model.
   */
  public PostToolUseAnswer context(String context) {
    return new PostToolUseAnswer(
        Slots.NONE
            .with("/hookSpecificOutput/hookEventName", "PostToolUse")
            .with("/hookSpecificOutput/additionalContext", context),
        null);
  }

  /**
   * Stops the agent altogether.
   *
   * @param reason Why, in words for the reader.
   */
  public PostToolUseAnswer stop(String reason) {
    return new PostToolUseAnswer(
        Slots.NONE
            .with("/continue", false)
            .with("/stopReason", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        null);
  }

  static PostToolUse from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new PostToolUse(
        (String) members.get("event"),
        (String) members.get("hook_event_name"),
        (String) members.get("session_id"),
        (String) members.get("transcript_path"),
        (String) members.get("cwd"),
        (String) members.get("permission_mode"),
        (String) members.get("agent_id"),
        (String) members.get("agent_type"),
        (String) members.get("model"),
        (String) members.get("tool_use_id"),
        (String) members.get("tool_name"),
        (JsonObject) members.get("tool_input"),
        Convert.optional(members.get("mcp_context"), present -> McpContext.from(present)),
        (String) members.get("original_request_name"),
        (Json) members.get("tool_response"));
  }
}
