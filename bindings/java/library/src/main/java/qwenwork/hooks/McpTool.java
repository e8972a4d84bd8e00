package qwenwork.hooks;

/**
 * A tool of an MCP server.
 *
 * @param server The server's name.
 * @param tool The tool's name within that server.
 */
public record McpTool(String server, String tool) {}
