# yaml-language-server: $schema=../schema/event.json
name: SkillAdded
family: approval
guides: [en]
description: >-
  A skill is about to be installed. The request holds every file, and exactly those files are
  installed afterwards. Editing folders on disk may bypass this event.
consequences: { proceed: the skill installs, block: the skill is not installed }
# A full snapshot is 28 MB on the wire.
suggested_timeout: 120

request:
  type: object
  x-include: [addition]
  required: [skill]
  properties:
    skill:
      title: Skill
      type: object
      description: The skill under review.
      required: [name, files]
      properties:
        name: { type: string, description: The skill's name. }
        version: { type: string, description: "Its version, if it declares one. Do not count on semver." }
        files:
          type: array
          description: Every file, scripts and references included.
          items: { $ref: SnapshotFile }

response: { $ref: Review }

answers:
  allow:
    description: Lets the skill be installed.
    body: { decision: allow }
  block:
    description: Refuses the skill.
    body: { decision: block, reason: $reason }
neutral: allow
on_failure:
  answer: block
  notice: The policy check failed, so this skill was not installed (ref {id}).
  notice_zh: 策略检查失败，未安装此技能（编号 {id}）。

example:
  hook_event_name: SkillAdded
  request_id: sample-request
  user_id: sample-user
  app_version: 0.0.0-sample
  source: local_import
  content_digest: "002d0a0d268cbded7a86b2334d063b2a78acb6f76d3454fb0d9f18790a99a9c6"
  skill:
    name: sample-agenda
    version: "1.0"
    files:
      - { path: SKILL.md, encoding: base64, content: LS0tCm5hbWU6IHNhbXBsZS1hZ2VuZGEKLS0tCldyaXRlIGFnZW5kYXMuCg== }
