// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

/**
 * A policy: a handler for each event that it has rules for. The others get their neutral answer. Give
 * it to a {@link HookServlet}.
 */
public final class Handlers extends HandlerTable {
  /** A policy without handlers, which blocks nobody. */
  public Handlers() {}

  /** Handles {@link ConnectorAdded}. */
  public Handlers onConnectorAdded(Handler<ConnectorAdded, ConnectorAddedAnswer> handler) {
    add(EventName.CONNECTOR_ADDED, request -> handler.handle((ConnectorAdded) request));
    return this;
  }

  /** Handles {@link ExpertSuiteAdded}. */
  public Handlers onExpertSuiteAdded(Handler<ExpertSuiteAdded, ExpertSuiteAddedAnswer> handler) {
    add(EventName.EXPERT_SUITE_ADDED, request -> handler.handle((ExpertSuiteAdded) request));
    return this;
  }

  /** Handles {@link Notification}. */
  public Handlers onNotification(Handler<Notification, NotificationAnswer> handler) {
    add(EventName.NOTIFICATION, request -> handler.handle((Notification) request));
    return this;
  }

  /** Handles {@link PostCompact}. */
  public Handlers onPostCompact(Handler<PostCompact, PostCompactAnswer> handler) {
    add(EventName.POST_COMPACT, request -> handler.handle((PostCompact) request));
    return this;
  }

  /** Handles {@link PostToolUse}. */
  public Handlers onPostToolUse(Handler<PostToolUse, PostToolUseAnswer> handler) {
    add(EventName.POST_TOOL_USE, request -> handler.handle((PostToolUse) request));
    return this;
  }

  /** Handles {@link PreCompact}. */
  public Handlers onPreCompact(Handler<PreCompact, PreCompactAnswer> handler) {
    add(EventName.PRE_COMPACT, request -> handler.handle((PreCompact) request));
    return this;
  }

  /** Handles {@link PreToolUse}. */
  public Handlers onPreToolUse(Handler<PreToolUse, PreToolUseAnswer> handler) {
    add(EventName.PRE_TOOL_USE, request -> handler.handle((PreToolUse) request));
    return this;
  }

  /** Handles {@link PreUserPromptSubmit}. */
  public Handlers onPreUserPromptSubmit(Handler<PreUserPromptSubmit, PreUserPromptSubmitAnswer> handler) {
    add(EventName.PRE_USER_PROMPT_SUBMIT, request -> handler.handle((PreUserPromptSubmit) request));
    return this;
  }

  /** Handles {@link SessionStart}. */
  public Handlers onSessionStart(Handler<SessionStart, SessionStartAnswer> handler) {
    add(EventName.SESSION_START, request -> handler.handle((SessionStart) request));
    return this;
  }

  /** Handles {@link SkillAdded}. */
  public Handlers onSkillAdded(Handler<SkillAdded, SkillAddedAnswer> handler) {
    add(EventName.SKILL_ADDED, request -> handler.handle((SkillAdded) request));
    return this;
  }

  /** Handles {@link Stop}. */
  public Handlers onStop(Handler<Stop, StopAnswer> handler) {
    add(EventName.STOP, request -> handler.handle((Stop) request));
    return this;
  }

  /** Handles {@link UserPromptSubmit}. */
  public Handlers onUserPromptSubmit(Handler<UserPromptSubmit, UserPromptSubmitAnswer> handler) {
    add(EventName.USER_PROMPT_SUBMIT, request -> handler.handle((UserPromptSubmit) request));
    return this;
  }
}
