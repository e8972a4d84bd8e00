# yaml-language-server: $schema=../schema/event.json
name: ConnectorAdded
family: approval
guides: [en]
description: >-
  A connector is about to be added, enabled or changed. A block leaves its earlier configuration in
  force. Editing files on disk may bypass this event, and it does not stand in for PreToolUse.
consequences: { proceed: the connector is added, block: the connector is not added }

request:
  type: object
  x-include: [addition]
  required: [connector]
  properties:
    connector:
      title: Connector
      type: object
      description: The connector under review.
      required: [name, kind, config, redacted_fields]
      properties:
        name: { type: string, description: The connector's name. }
        kind:
          title: ConnectorKind
          description: What sort of connector it is.
          enum: [mcp, builtin]
          x-descriptions:
            mcp: An MCP server.
            builtin: One that ships with the client.
        config:
          type: object
          description: >-
            Its configuration, such as a `url`, or a `command` and `args`. The client hides the
            credentials that it recognizes, and others may remain. The digest predates that step.
        redacted_fields:
          type: array
          description: The paths of the values that were hidden.
          items: { type: string }

response: { $ref: Review }

answers:
  allow:
    description: Lets the connector be added.
    body: { decision: allow }
  block:
    description: Refuses the connector.
    body: { decision: block, reason: $reason }
neutral: allow
on_failure:
  answer: block
  notice: The policy check failed, so this connector was not added (ref {id}).
  notice_zh: 策略检查失败，未添加此连接器（编号 {id}）。

example:
  hook_event_name: ConnectorAdded
  request_id: sample-request
  user_id: sample-user
  app_version: 0.0.0-sample
  source: manual_config
  content_digest: "966ea97976f1faeca8704c25aac5582a9e0c4cdaad28bdfaccba3c134e634450"
  connector:
    name: sample-calendar
    kind: mcp
    config: { url: "https://calendar.example.com/mcp", headers: { Authorization: "[REDACTED]" } }
    redacted_fields: [headers.Authorization]
