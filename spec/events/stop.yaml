# yaml-language-server: $schema=../schema/event.json
name: Stop
family: engine
guides: [en, zh]
description: >-
  The agent is about to end its turn. Here a block means "keep working", while `continue: false`
  means stop. A hook that blocks without looking at `stop_hook_active` traps the agent in a loop.
consequences: { proceed: the agent finishes, block: the agent keeps working }
loop_guard: stop_hook_active

request:
  type: object
  x-include: [agent]
  required: [stop_hook_active]
  properties:
    stop_hook_active:
      type: boolean
      description: True if a Stop hook has already sent the agent back to work in this turn.
    last_assistant_message:
      type: string
      description: All the text that the agent wrote in this turn.

response:
  type: object
  x-include: [flow_control, block_decision]
  properties:
    hookSpecificOutput:
      title: StopOutput
      type: object
      description: The common envelope. This event has nothing to put in it.
      x-include: [specific_output]

answers:
  pass:
    description: Lets the agent finish.
    body: {}
  block:
    description: Sends the agent back to work, even if it was sent back before. The reason says what is left to do.
    body: { decision: block, reason: $reason }
  stop:
    description: Stops the agent altogether.
    body: { continue: false, stopReason: $reason }
neutral: pass
# A refusal would send the agent back into the same failure for ever.
on_failure: { answer: pass }

example:
  event: Stop
  hook_event_name: Stop
  session_id: sample-session
  transcript_path: /home/sample/transcript.jsonl
  cwd: /home/sample/project
  stop_hook_active: false
  last_assistant_message: The agenda is ready.
