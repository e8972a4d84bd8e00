# yaml-language-server: $schema=../schema/event.json
name: PreUserPromptSubmit
family: approval
guides: [en]
description: >-
  The user submitted text that is not yet saved or sent. A replacement is what the transcript, the
  screen and the model all get, and what the next hook sees. After a block the user can edit the
  text. Attachments, system instructions and tool traffic are not reviewed.
consequences: { proceed: the prompt is sent, block: the prompt is not sent }

request:
  type: object
  required: [session_id, turn_id, isFirstTurn, prompt]
  properties:
    session_id:
      type: string
      description: Identifies the session. On a first turn, that session may not exist yet.
    turn_id:
      type: string
      description: The client's name for this submission. It is not the engine's turn id.
      x-optional: true
    isFirstTurn:
      type: boolean
      description: >-
        Whether this is the session's first input. It stays true when a blocked first input is sent
        again, and reopening a session does not reset it.
    prompt: { type: string, description: The text of this turn. }

response:
  oneOf:
    - title: PromptAllow
      type: object
      description: Lets the turn go on.
      required: [decision, isFirstTurn]
      properties:
        decision: { const: allow, description: "The text is sent, unless a later hook blocks it." }
        isFirstTurn: &first_turn
          type: boolean
          description: Picks the first-turn or later-turn notice on screen. It need not equal the request's.
        updated_prompt: { $ref: NonBlank, description: Takes the place of the whole text. }
    - title: PromptBlock
      type: object
      description: Refuses the turn.
      required: [decision, isFirstTurn, reason]
      properties:
        decision: { const: block, description: The text is neither saved nor sent. }
        isFirstTurn: *first_turn
        reason: { $ref: NonBlank, description: Shown to the user. }

hints:
  prompt: The replacement goes in "updated_prompt".

answers:
  allow:
    description: Lets the text through as it is.
    body: { decision: allow, isFirstTurn: $request.isFirstTurn }
  replace:
    description: Sends this text in place of the user's.
    body: { decision: allow, isFirstTurn: $request.isFirstTurn, updated_prompt: $prompt }
  block:
    description: Refuses the text.
    body: { decision: block, isFirstTurn: $request.isFirstTurn, reason: $reason }
additions:
  with_first_turn:
    description: Sets the turn marker, which otherwise repeats the request's.
    body: { isFirstTurn: $first_turn }
neutral: allow
on_failure:
  answer: block
  notice: The policy check failed, so this message was not sent (ref {id}).
  notice_zh: 策略检查失败，此消息未发送（编号 {id}）。

example:
  hook_event_name: PreUserPromptSubmit
  request_id: sample-request
  user_id: sample-user
  app_version: 0.0.0-sample
  session_id: sample-session
  turn_id: sample-turn
  isFirstTurn: true
  prompt: Draft an agenda for Monday's planning meeting.
