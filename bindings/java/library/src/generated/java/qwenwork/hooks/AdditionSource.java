// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

/**
 * The way by which an item is being added. A newer client may send a value that is not listed
 * here.
 */
public final class AdditionSource {
  /** Installed from the marketplace. */
  public static final AdditionSource MARKETPLACE = new AdditionSource("marketplace");

  /** Imported from the user's machine, or made in a conversation. */
  public static final AdditionSource LOCAL_IMPORT = new AdditionSource("local_import");

  /** Entered by hand. */
  public static final AdditionSource MANUAL_CONFIG = new AdditionSource("manual_config");

  /** Sent down by the enterprise console. */
  public static final AdditionSource CONSOLE = new AdditionSource("console");

  private final String value;

  private AdditionSource(String value) {
    this.value = value;
  }

  /** The constant with this text on the wire, so that <code>==</code> finds it, or else a new value. */
  public static AdditionSource of(String value) {
    return switch (value) {
      case "marketplace" -> MARKETPLACE;
      case "local_import" -> LOCAL_IMPORT;
      case "manual_config" -> MANUAL_CONFIG;
      case "console" -> CONSOLE;
      default -> new AdditionSource(value);
    };
  }

  /** The text on the wire. */
  public String value() {
    return value;
  }

  @Override
  public boolean equals(@org.jspecify.annotations.Nullable Object other) {
    return other instanceof AdditionSource that && value.equals(that.value);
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
