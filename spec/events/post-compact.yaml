# yaml-language-server: $schema=../schema/event.json
name: PostCompact
family: engine
guides: [en]
description: >-
  The conversation was compacted. A failed or prevented compaction sends nothing. The reply cannot
  undo it, change the summary or add context.
consequences: { proceed: the summary stands }
matcher: trigger

request:
  type: object
  required: [trigger, compact_summary]
  properties:
    trigger: { $ref: CompactTrigger, description: What set it off. }
    compact_summary: { type: string, description: "The summary, which can be empty." }

response:
  type: object
  additionalProperties: false

answers:
  pass:
    description: Acknowledges the event.
    body: {}
neutral: pass
on_failure: { answer: pass }

example:
  event: PostCompact
  hook_event_name: PostCompact
  session_id: sample-session
  transcript_path: /home/sample/transcript.jsonl
  cwd: /home/sample/project
  trigger: manual
  compact_summary: The user wanted an agenda and got one.
