# yaml-language-server: $schema=../schema/tool.json
name: Skill
other_names: [skill]
basis: inferred
description: Loads a skill's instructions.
access: other

arguments:
  skill: { type: string, required: true, description: The skill's name. }
