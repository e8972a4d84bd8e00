# yaml-language-server: $schema=../schema/tool.json
name: mcp__qw-builtin__qwenwork_mcp_tool_call
# These are the names in QoderWork, a sibling product.
other_names: [mcp__qw-builtin__qw_mcp_call, qw_mcp_call, mcp_call]
basis: inferred
description: Calls a tool of a connector whose tools are loaded lazily.
access: wraps

arguments:
  toolName: { type: string, required: true, role: tool_name, description: "The real tool, such as `mcp__crm__find`." }
  arguments: { type: object, role: tool_arguments, description: That tool's arguments. }
