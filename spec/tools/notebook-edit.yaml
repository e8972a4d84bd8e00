# yaml-language-server: $schema=../schema/tool.json
name: NotebookEdit
other_names: [notebook_edit]
basis: inferred
description: Changes a cell of a notebook. It has been seen in Qwen Code only.
access: writes

arguments:
  notebook_path: { type: string, required: true, role: path, description: The notebook. }
  new_source: { type: string, description: The cell's new content. }
