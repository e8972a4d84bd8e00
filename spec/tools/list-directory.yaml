# yaml-language-server: $schema=../schema/tool.json
name: list_directory
basis: inferred
description: Lists a folder. It has been seen in Qwen Code only.
access: reads

arguments:
  path: { type: string, required: true, role: path, description: The folder. }
