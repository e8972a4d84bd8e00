// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The MCP server behind a tool.
 *
 * @param serverName The server's name.
 * @param toolName The tool's name within that server.
 * @param url The server's address, if it is remote. The guides give no type.
 * @param command The program, if the server is local. The guides give no type.
 * @param args The program's arguments. The guides give no type.
 * @param cwd The program's working directory. The guides give no type.
 * @param tcp The server's TCP endpoint. The guides give no type.
 */
public record McpContext(
    String serverName,
    String toolName,
    @Nullable Json url,
    @Nullable Json command,
    @Nullable Json args,
    @Nullable Json cwd,
    @Nullable Json tcp) {

  static McpContext from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new McpContext(
        (String) members.get("server_name"),
        (String) members.get("tool_name"),
        (Json) members.get("url"),
        (Json) members.get("command"),
        (Json) members.get("args"),
        (Json) members.get("cwd"),
        (Json) members.get("tcp"));
  }
}
