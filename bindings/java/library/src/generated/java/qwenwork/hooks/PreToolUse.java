// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The agent is about to run a tool. A hook can deny the call, have the user confirm it, allow
 * it, or replace its arguments. Among several hooks, deny outranks ask, and ask outranks
 * allow.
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
 */
public record PreToolUse(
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
    @Nullable String originalRequestName)
    implements Request, ToolCall {

  /** A harmless request, for tests. */
  public static PreToolUse sample() {
    return (PreToolUse) EventName.PRE_TOOL_USE.sample();
  }

  @Override
  public EventName eventName() {
    return EventName.PRE_TOOL_USE;
  }

  /** Has no opinion, and leaves the call to other hooks and the client's own rules. */
  public PreToolUseAnswer pass() {
    return new PreToolUseAnswer(Slots.NONE, null);
  }

  /**
   * Rejects this call. The agent keeps running.
   *
   * @param reason Why, in words for the reader.
   */
  public PreToolUseAnswer deny(String reason) {
    return new PreToolUseAnswer(
        Slots.NONE
            .with("/hookSpecificOutput/hookEventName", "PreToolUse")
            .with("/hookSpecificOutput/permissionDecision", "deny")
            .with("/hookSpecificOutput/permissionDecisionReason", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        null);
  }

  /**
   * Has the user confirm this call.
   *
   * @param question What the user is asked to confirm.
   */
  public PreToolUseAnswer ask(String question) {
    return new PreToolUseAnswer(
        Slots.NONE
            .with("/hookSpecificOutput/hookEventName", "PreToolUse")
            .with("/hookSpecificOutput/permissionDecision", "ask")
            .with("/hookSpecificOutput/permissionDecisionReason", Slots.unlessBlank(question, "Your organization's policy asks you to confirm this action.")),
        null);
  }

  /**
   * Approves this call outright. For no opinion, use <code>pass</code>.
   *
   * @param note A remark on the decision.
   */
  public PreToolUseAnswer allow(String note) {
    return new PreToolUseAnswer(
        Slots.NONE
            .with("/hookSpecificOutput/hookEventName", "PreToolUse")
            .with("/hookSpecificOutput/permissionDecision", "allow")
            .with("/hookSpecificOutput/permissionDecisionReason", note),
        null);
  }

  /**
   * Replaces all of the arguments, without approving the call.
   *
   * @param input The whole new argument object.
   */
  public PreToolUseAnswer rewrite(JsonObject input) {
    return new PreToolUseAnswer(
        Slots.NONE
            .with("/hookSpecificOutput/hookEventName", "PreToolUse")
            .with("/hookSpecificOutput/updatedInput", input),
        null);
  }

  /**
   * Gives the model text, without a verdict.
   *
   * @param context Text for the model.
   */
  public PreToolUseAnswer context(String context) {
    return new PreToolUseAnswer(
        Slots.NONE
            .with("/hookSpecificOutput/hookEventName", "PreToolUse")
            .with("/hookSpecificOutput/additionalContext", context),
        null);
  }

  /**
   * Stops the agent altogether.
   *
   * @param reason Why, in words for the reader.
   */
  public PreToolUseAnswer stop(String reason) {
    return new PreToolUseAnswer(
        Slots.NONE
            .with("/continue", false)
            .with("/stopReason", Slots.unlessBlank(reason, "Refused by your organization's policy.")),
        null);
  }

  /**
   * Changes one of the real tool's arguments and keeps the others, without approving the call.
   *
   * @throws JsonException if the arguments cannot be read
   */
  public PreToolUseAnswer rewriteArgument(String name, @Nullable Object value) {
    return rewrite(Unwrapped.of(this).inputWith(name, value));
  }

  static PreToolUse from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new PreToolUse(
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
        (String) members.get("original_request_name"));
  }
}
