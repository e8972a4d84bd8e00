# yaml-language-server: $schema=../schema/event.json
name: PreToolUse
family: engine
guides: [en, zh]
description: >-
  The agent is about to run a tool. A hook can deny the call, have the user confirm it, allow it,
  or replace its arguments. Among several hooks, deny outranks ask, and ask outranks allow.
consequences: { proceed: the tool call goes ahead, block: the tool call is rejected }
matcher: tool_name
replies: { text: allow, invalid: reject }

request:
  type: object
  x-include: [agent, tool_call]

response:
  type: object
  x-include: [flow_control, block_decision]
  properties:
    hookSpecificOutput:
      title: PreToolUseOutput
      type: object
      description: What only this event can say.
      x-include: [specific_output, added_context]
      properties:
        permissionDecision:
          title: PermissionDecision
          description: The verdict on this one call. Leave it out to have no opinion.
          enum: [allow, deny, ask]
          x-descriptions:
            allow: Approves the call. The client's own tool permissions still apply.
            deny: Rejects the call. The agent keeps running.
            ask: Has the user confirm the call.
        permissionDecisionReason:
          type: string
          description: Why.
        updatedInput:
          type: object
          description: >-
            Takes the place of all the arguments: one that is left out is gone. The client
            validates the new arguments.

answers:
  pass:
    description: Has no opinion, and leaves the call to other hooks and the client's own rules.
    body: {}
  deny:
    description: Rejects this call. The agent keeps running.
    body:
      hookSpecificOutput: { hookEventName: $event, permissionDecision: deny, permissionDecisionReason: $reason }
  ask:
    description: Has the user confirm this call.
    body:
      hookSpecificOutput: { hookEventName: $event, permissionDecision: ask, permissionDecisionReason: $question }
  allow:
    description: Approves this call outright. For no opinion, use `pass`.
    body:
      hookSpecificOutput: { hookEventName: $event, permissionDecision: allow, permissionDecisionReason: $note }
  rewrite:
    description: Replaces all of the arguments, without approving the call.
    body: { hookSpecificOutput: { hookEventName: $event, updatedInput: $input } }
  context:
    description: Gives the model text, without a verdict.
    body: { hookSpecificOutput: { hookEventName: $event, additionalContext: $context } }
  stop:
    description: Stops the agent altogether.
    body: { continue: false, stopReason: $reason }
additions:
  with_input:
    description: Also replaces all of the arguments.
    body: { hookSpecificOutput: { hookEventName: $event, updatedInput: $input } }
  with_context:
    description: Also gives the model this text.
    body: { hookSpecificOutput: { hookEventName: $event, additionalContext: $context } }
  and_stop:
    description: Also stops the agent altogether.
    body: { continue: false, stopReason: $reason }
neutral: pass
on_failure:
  answer: deny
  notice: The policy check failed, so this tool call was denied (ref {id}).
  notice_zh: 策略检查失败，已拒绝此次工具调用（编号 {id}）。

example:
  event: PreToolUse
  hook_event_name: PreToolUse
  session_id: sample-session
  transcript_path: /home/sample/transcript.jsonl
  cwd: /home/sample/project
  permission_mode: default
  tool_use_id: sample-tool-use
  tool_name: Bash
  tool_input: { command: echo hello, timeout: 90 }
