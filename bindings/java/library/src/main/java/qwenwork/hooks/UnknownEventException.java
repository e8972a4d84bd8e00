package qwenwork.hooks;

/** A request of an event that the spec does not have. Answer it with <code>{}</code>. */
public final class UnknownEventException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  UnknownEventException() {
    super("no event has that name");
  }
}
