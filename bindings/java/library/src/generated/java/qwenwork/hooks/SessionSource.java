// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

/**
 * Why the session begins. The guides say that there may be other values. A newer client may
 * send a value that is not listed here.
 */
public final class SessionSource {
  /** It is new. */
  public static final SessionSource STARTUP = new SessionSource("startup");

  /** An earlier one was opened again. */
  public static final SessionSource RESUME = new SessionSource("resume");

  /** The conversation was cleared. */
  public static final SessionSource CLEAR = new SessionSource("clear");

  /** The conversation was compacted. */
  public static final SessionSource COMPACT = new SessionSource("compact");

  private final String value;

  private SessionSource(String value) {
    this.value = value;
  }

  /** The constant with this text on the wire, so that <code>==</code> finds it, or else a new value. */
  public static SessionSource of(String value) {
    return switch (value) {
      case "startup" -> STARTUP;
      case "resume" -> RESUME;
      case "clear" -> CLEAR;
      case "compact" -> COMPACT;
      default -> new SessionSource(value);
    };
  }

  /** The text on the wire. */
  public String value() {
    return value;
  }

  @Override
  public boolean equals(@org.jspecify.annotations.Nullable Object other) {
    return other instanceof SessionSource that && value.equals(that.value);
  }

  @Override
  public int hashCode() {
    return value.hashCode();
  }

  @Override
  public String toString() {
    return value;
  }
}
