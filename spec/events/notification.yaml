# yaml-language-server: $schema=../schema/event.json
name: Notification
family: engine
guides: [en, zh]
description: >-
  The agent notifies the user. The reply decides nothing, but the client may wait for it, so answer
  quickly. A client need not send every type.
consequences: { proceed: the notification is shown }
matcher: notification_type

request:
  type: object
  x-include: [agent]
  required: [notification_type, message, details]
  properties:
    notification_type:
      title: NotificationType
      description: What the notification is about.
      enum: [permission_prompt, idle_prompt, elicitation_dialog, elicitation_response, elicitation_complete]
      x-descriptions:
        permission_prompt: The user is asked for a permission.
        idle_prompt: The agent waits for input. Not every finished task sends one.
        elicitation_dialog: An MCP server starts to ask the user something.
        elicitation_response: The user has replied to an MCP server.
        elicitation_complete: An MCP server has finished asking.
    message: { type: string, description: The notification's text. }
    details:
      type: object
      description: More about it, in a shape that depends on the type.
      x-optional: true

response:
  type: object
  x-include: [harmless_common]
  properties:
    hookSpecificOutput:
      title: NotificationOutput
      type: object
      description: An envelope with nothing in it but the event's name.
      x-include: [specific_output]

hints:
  decision: Remove it. A reply to Notification controls nothing.

answers:
  pass:
    description: Acknowledges the event.
    body: {}
neutral: pass
on_failure: { answer: pass }

example:
  event: Notification
  hook_event_name: Notification
  session_id: sample-session
  transcript_path: /home/sample/transcript.jsonl
  cwd: /home/sample/project
  notification_type: permission_prompt
  message: Bash needs your permission.
  details: {}
