# yaml-language-server: $schema=../schema/event.json
name: SessionStart
family: engine
guides: [en, zh]
description: >-
  A session begins or resumes. Use it to give the model background and house rules. It cannot
  refuse the session, and it sets no environment variables.
consequences: { proceed: the session starts }
matcher: source
replies: { text: context }

request:
  type: object
  x-include: [agent]
  required: [source]
  properties:
    source:
      title: SessionSource
      description: Why the session begins. The guides say that there may be other values.
      enum: [startup, resume, clear, compact]
      x-open: true
      x-descriptions:
        startup: It is new.
        resume: An earlier one was opened again.
        clear: The conversation was cleared.
        compact: The conversation was compacted.

response:
  type: object
  x-include: [harmless_common]
  properties:
    hookSpecificOutput:
      title: SessionStartOutput
      type: object
      description: What only this event can say.
      x-include: [specific_output, added_context]

hints:
  decision: Remove it. SessionStart can only add context.

answers:
  pass:
    description: Has no opinion.
    body: {}
  context:
    description: Gives the model text to keep in mind for the session.
    body: { hookSpecificOutput: { hookEventName: $event, additionalContext: $context } }
neutral: pass
on_failure: { answer: pass }

example:
  event: SessionStart
  hook_event_name: SessionStart
  session_id: sample-session
  transcript_path: /home/sample/transcript.jsonl
  cwd: /home/sample/project
  model: sample-model
  source: startup
