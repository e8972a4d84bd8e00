# yaml-language-server: $schema=../schema/event.json
name: PostToolUse
family: engine
guides: [en, zh]
description: >-
  A tool has run and succeeded. Nothing here undoes it, and a block alone hides nothing: to keep a
  result from the model, replace it. Only one hook should replace a given result.
consequences: { proceed: the result goes to the model, block: the model gets error feedback }
matcher: tool_name

request:
  type: object
  x-include: [agent, tool_call]
  required: [tool_response]
  properties:
    tool_response:
      type: object
      description: What the tool returned. Its shape depends on the tool, and need not be an object.
      x-accept: {}

response:
  type: object
  x-include: [flow_control, block_decision]
  properties:
    hookSpecificOutput:
      title: PostToolUseOutput
      type: object
      description: What only this event can say.
      x-include: [specific_output, added_context]
      properties:
        updatedToolOutput:
          type: string
          description: Takes the place of any tool's output, and wins over `updatedMCPToolOutput`.
          minLength: 1
        updatedMCPToolOutput:
          type: string
          description: Takes the place of an MCP tool's output only. Prefer `updatedToolOutput`.
          minLength: 1

hints:
  permissionDecision: The tool has already run. Deny it in PreToolUse, or hide its result with "updatedToolOutput".
  permissionDecisionReason: The tool has already run. Deny it in PreToolUse, or give a top-level "reason".
  updatedInput: The tool has already run. Change its arguments in PreToolUse.

answers:
  pass:
    description: Has no opinion.
    body: {}
  withhold:
    description: Blocks the result and puts the reason in its place, so that the model never sees it.
    body:
      decision: block
      reason: $reason
      hookSpecificOutput: { hookEventName: $event, updatedToolOutput: $reason }
  feedback:
    description: Reports an error to the agent. The model may still see the result; `withhold` hides it.
    body: { decision: block, reason: $reason }
  replace:
    description: Gives the model this text in place of the result.
    body: { hookSpecificOutput: { hookEventName: $event, updatedToolOutput: $output } }
  context:
    description: Gives the model text beside the result.
    body: { hookSpecificOutput: { hookEventName: $event, additionalContext: $context } }
  stop:
    description: Stops the agent altogether.
    body: { continue: false, stopReason: $reason }
additions:
  with_output:
    description: Also replaces the result.
    body: { hookSpecificOutput: { hookEventName: $event, updatedToolOutput: $output } }
  with_mcp_output:
    description: Also sets the compatibility field, which replaces an MCP tool's result and no other.
    body: { hookSpecificOutput: { hookEventName: $event, updatedMCPToolOutput: $output } }
  with_context:
    description: Also gives the model this text.
    body: { hookSpecificOutput: { hookEventName: $event, additionalContext: $context } }
  and_stop:
    description: Also stops the agent altogether.
    body: { continue: false, stopReason: $reason }
neutral: pass
on_failure:
  answer: withhold
  notice: The tool did run, but the policy check failed, so its result is withheld (ref {id}).
  notice_zh: 工具已经执行，但策略检查失败，其结果不予显示（编号 {id}）。

example:
  event: PostToolUse
  hook_event_name: PostToolUse
  session_id: sample-session
  transcript_path: /home/sample/transcript.jsonl
  cwd: /home/sample/project
  tool_use_id: sample-tool-use
  tool_name: mcp__calendar__list
  tool_input: { day: monday }
  mcp_context: { server_name: calendar, tool_name: list, url: "https://calendar.example.com/mcp" }
  tool_response: { events: [Planning] }
