# yaml-language-server: $schema=../schema/event.json
name: ExpertSuiteAdded
family: approval
guides: [en]
description: >-
  An expert suite, which the guide also calls a plugin, is about to be installed. The request holds
  every file, and none of its scripts has run. Editing folders on disk may bypass this event.
consequences: { proceed: the expert suite installs, block: the expert suite is not installed }
# A full snapshot is 28 MB on the wire.
suggested_timeout: 120

request:
  type: object
  x-include: [addition]
  required: [expert_suite]
  properties:
    expert_suite:
      title: ExpertSuite
      type: object
      description: The expert suite under review.
      required: [name, manifest, files]
      properties:
        name: { type: string, description: The suite's name. }
        version: { type: string, description: "Its version, if it declares one. Do not count on semver." }
        manifest: { type: object, description: "Its manifest, as the client parsed it." }
        files:
          type: array
          description: Every file, the manifest included.
          items: { $ref: SnapshotFile }

response: { $ref: Review }

answers:
  allow:
    description: Lets the expert suite be installed.
    body: { decision: allow }
  block:
    description: Refuses the expert suite.
    body: { decision: block, reason: $reason }
neutral: allow
on_failure:
  answer: block
  notice: The policy check failed, so this expert suite was not installed (ref {id}).
  notice_zh: 策略检查失败，未安装此专家套件（编号 {id}）。

example:
  hook_event_name: ExpertSuiteAdded
  request_id: sample-request
  user_id: sample-user
  app_version: 0.0.0-sample
  source: marketplace
  content_digest: "c50f9ee948b02877f5dacfaee6b72f76d832da2360cf2625d4f844fc2045a0b3"
  expert_suite:
    name: sample-office
    version: "2.1"
    manifest: { name: sample-office, version: "2.1" }
    files:
      - { path: .qoder-plugin/plugin.json, encoding: base64, content: eyJuYW1lIjoic2FtcGxlLW9mZmljZSIsInZlcnNpb24iOiIyLjEifQ== }
