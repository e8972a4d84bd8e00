# yaml-language-server: $schema=../schema/event.json
name: PreCompact
family: engine
guides: [en]
description: >-
  The conversation is about to be compacted. A hook can prevent that. The session then lives on,
  but may outgrow the model's context. The vendor advises testing this on your client's version.
consequences: { proceed: the conversation is compacted, block: this compaction is prevented }
matcher: trigger

request:
  type: object
  required: [trigger, custom_instructions]
  properties:
    trigger: { $ref: CompactTrigger, description: What set it off. }
    custom_instructions:
      type: string
      description: The user's instructions for the summary. Empty if there are none.
      x-optional: true

response:
  type: object
  dependentRequired: { reason: [decision] }
  properties:
    decision:
      const: deny
      description: Prevents this compaction.
      x-hint: PreCompact takes "deny", not "allow" or "block". To let it go on, answer {}.
    reason: { type: string, description: Why. }

answers:
  pass:
    description: Lets the compaction go on.
    body: {}
  deny:
    description: Prevents this compaction.
    body: { decision: deny, reason: $reason }
neutral: pass
# A refusal would leave a full conversation with no way forward.
on_failure: { answer: pass }

example:
  event: PreCompact
  hook_event_name: PreCompact
  session_id: sample-session
  transcript_path: /home/sample/transcript.jsonl
  cwd: /home/sample/project
  trigger: auto
  custom_instructions: ""
