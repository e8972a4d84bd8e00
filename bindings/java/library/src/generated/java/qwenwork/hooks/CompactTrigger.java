// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

/** What set off a compaction. A newer client may send a value that is not listed here. */
public final class CompactTrigger {
  /** The user asked for it. */
  public static final CompactTrigger MANUAL = new CompactTrigger("manual");

  /** The client decided on it. */
  public static final CompactTrigger AUTO = new CompactTrigger("auto");

  private final String value;

  private CompactTrigger(String value) {
    this.value = value;
  }

  /** The constant with this text on the wire, so that <code>==</code> finds it, or else a new value. */
  public static CompactTrigger of(String value) {
    return switch (value) {
      case "manual" -> MANUAL;
      case "auto" -> AUTO;
      default -> new CompactTrigger(value);
    };
  }

  /** The text on the wire. */
  public String value() {
    return value;
  }

  @Override
  public boolean equals(@org.jspecify.annotations.Nullable Object other) {
    return other instanceof CompactTrigger that && value.equals(that.value);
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
