// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.nio.charset.StandardCharsets;

/** The name of an event, which leads to its row in the event table. */
public enum EventName {
  /**
   * A connector is about to be added, enabled or changed. A block leaves its earlier
   * configuration in force. Editing files on disk may bypass this event, and it does not stand
   * in for PreToolUse.
   */
  CONNECTOR_ADDED("ConnectorAdded"),

  /**
   * An expert suite, which the guide also calls a plugin, is about to be installed. The request
   * holds every file, and none of its scripts has run. Editing folders on disk may bypass this
   * event.
   */
  EXPERT_SUITE_ADDED("ExpertSuiteAdded"),

  /**
   * The agent notifies the user. The reply decides nothing, but the client may wait for it, so
   * answer quickly. A client need not send every type.
   */
  NOTIFICATION("Notification"),

  /**
   * The conversation was compacted. A failed or prevented compaction sends nothing. The reply
   * cannot undo it, change the summary or add context.
   */
  POST_COMPACT("PostCompact"),

  /**
   * A tool has run and succeeded. Nothing here undoes it, and a block alone hides nothing: to
   * keep a result from the model, replace it. Only one hook should replace a given result.
   */
  POST_TOOL_USE("PostToolUse"),

  /**
   * The conversation is about to be compacted. A hook can prevent that. The session then lives
   * on, but may outgrow the model's context. The vendor advises testing this on your client's
   * version.
   */
  PRE_COMPACT("PreCompact"),

  /**
   * The agent is about to run a tool. A hook can deny the call, have the user confirm it, allow
   * it, or replace its arguments. Among several hooks, deny outranks ask, and ask outranks
   * allow.
   */
  PRE_TOOL_USE("PreToolUse"),

  /**
   * The user submitted text that is not yet saved or sent. A replacement is what the transcript,
   * the screen and the model all get, and what the next hook sees. After a block the user can
   * edit the text. Attachments, system instructions and tool traffic are not reviewed.
   */
  PRE_USER_PROMPT_SUBMIT("PreUserPromptSubmit"),

  /**
   * A session begins or resumes. Use it to give the model background and house rules. It cannot
   * refuse the session, and it sets no environment variables.
   */
  SESSION_START("SessionStart"),

  /**
   * A skill is about to be installed. The request holds every file, and exactly those files are
   * installed afterwards. Editing folders on disk may bypass this event.
   */
  SKILL_ADDED("SkillAdded"),

  /**
   * The agent is about to end its turn. Here a block means "keep working", while <code>continue:
   * false</code> means stop. A hook that blocks without looking at <code>stop_hook_active</code>
   * traps the agent in a loop.
   */
  STOP("Stop"),

  /**
   * A prompt is on its way to the model. A hook can refuse it or add context, but cannot change
   * it: that is PreUserPromptSubmit's job, and this event sees the text that came out of it.
   */
  USER_PROMPT_SUBMIT("UserPromptSubmit");

  private final String value;

  EventName(String value) {
    this.value = value;
  }

  /** The name on the wire. */
  public String value() {
    return value;
  }

  /** What the spec says about this event. */
  public EventInfo info() {
    return Table.row(this).info();
  }

  /** A harmless request, for tests. */
  public Request sample() {
    return Hooks.readRequest(info().sample().getBytes(StandardCharsets.UTF_8));
  }
}
