# yaml-language-server: $schema=../schema/event.json
name: UserPromptSubmit
family: engine
guides: [en, zh]
description: >-
  A prompt is on its way to the model. A hook can refuse it or add context, but cannot change it:
  that is PreUserPromptSubmit's job, and this event sees the text that came out of it.
consequences: { proceed: the prompt reaches the model, block: the prompt does not reach the model }
replies: { text: context }

request:
  type: object
  x-include: [agent]
  required: [prompt]
  properties:
    prompt: { type: string, description: What the user submitted. }

response:
  type: object
  x-include: [flow_control, block_decision]
  properties:
    hookSpecificOutput:
      title: UserPromptSubmitOutput
      type: object
      description: What only this event can say.
      x-include: [specific_output, added_context]

hints:
  prompt: This event cannot change the prompt. Answer PreUserPromptSubmit with "updated_prompt".
  updated_prompt: This event cannot change the prompt. Send this field in reply to PreUserPromptSubmit.
  updatedPrompt: This event cannot change the prompt. Answer PreUserPromptSubmit with "updated_prompt".

answers:
  pass:
    description: Has no opinion.
    body: {}
  block:
    description: Keeps the prompt from the model.
    body: { decision: block, reason: $reason }
  context:
    description: Lets the prompt through, with text for the model beside it.
    body: { hookSpecificOutput: { hookEventName: $event, additionalContext: $context } }
  stop:
    description: Stops the agent altogether.
    body: { continue: false, stopReason: $reason }
additions:
  with_context:
    description: Also gives the model this text.
    body: { hookSpecificOutput: { hookEventName: $event, additionalContext: $context } }
  and_stop:
    description: Also stops the agent altogether.
    body: { continue: false, stopReason: $reason }
neutral: pass
on_failure:
  answer: block
  notice: The policy check failed, so this prompt was not sent (ref {id}).
  notice_zh: 策略检查失败，此提示词未发送（编号 {id}）。

example:
  event: UserPromptSubmit
  hook_event_name: UserPromptSubmit
  session_id: sample-session
  transcript_path: /home/sample/transcript.jsonl
  cwd: /home/sample/project
  prompt: Draft an agenda for Monday's planning meeting.
