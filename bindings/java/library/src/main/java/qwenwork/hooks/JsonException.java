package qwenwork.hooks;

/**
 * A value that is not what it was asked to be. Let it out of a handler, and the call is refused.
 * Its message quotes no value, so it may be logged.
 */
public final class JsonException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  JsonException(String message) {
    super(message);
  }
}
