package qwenwork.hooks;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An event that holds a tool call. A connector's tool may be called through a wrapper. The helpers
 * see through it, and {@link #toolName} and {@link #toolInput} do not.
 *
 * <p>A helper that cannot read what it was asked for throws {@link JsonException}, and never says
 * that nothing is there.
 */
public interface ToolCall {
  /** The tool's name, as the client wrote it. */
  String toolName();

  /** The arguments, as the client wrote them. */
  JsonObject toolInput();

  /** The name that the model asked for, before aliases were resolved. */
  @Nullable String originalRequestName();

  /** The MCP server, as the client wrote it. */
  @Nullable McpContext mcpContext();

  /** The tool, with typed arguments. */
  default Tool tool() {
    return Unwrapped.of(this).tool();
  }

  /** The real tool's arguments, under the keys that the call has. */
  default JsonObject toolArguments() {
    return Unwrapped.of(this).arguments();
  }

  /** The command, if the tool is a shell under any of its names. */
  default Optional<String> shellCommand() {
    return Optional.ofNullable(Unwrapped.of(this).command());
  }

  /** The server and the tool, if this is an MCP call. */
  default Optional<McpTool> mcpTool() {
    return Optional.ofNullable(Unwrapped.of(this).mcpTool(mcpContext()));
  }
}
