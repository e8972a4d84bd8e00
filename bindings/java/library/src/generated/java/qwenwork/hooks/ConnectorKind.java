// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

/** What sort of connector it is. A newer client may send a value that is not listed here. */
public final class ConnectorKind {
  /** An MCP server. */
  public static final ConnectorKind MCP = new ConnectorKind("mcp");

  /** One that ships with the client. */
  public static final ConnectorKind BUILTIN = new ConnectorKind("builtin");

  private final String value;

  private ConnectorKind(String value) {
    this.value = value;
  }

  /** The constant with this text on the wire, so that <code>==</code> finds it, or else a new value. */
  public static ConnectorKind of(String value) {
    return switch (value) {
      case "mcp" -> MCP;
      case "builtin" -> BUILTIN;
      default -> new ConnectorKind(value);
    };
  }

  /** The text on the wire. */
  public String value() {
    return value;
  }

  @Override
  public boolean equals(@org.jspecify.annotations.Nullable Object other) {
    return other instanceof ConnectorKind that && value.equals(that.value);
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
