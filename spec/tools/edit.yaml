# yaml-language-server: $schema=../schema/tool.json
name: Edit
other_names: [edit]
basis: documented
description: Replaces a part of a file.
access: writes

arguments:
  file_path: { type: string, required: true, role: path, other_names: [filePath], description: The file. }
  old_string: { type: string, required: true, other_names: [oldString], description: The text to replace. }
  new_string: { type: string, required: true, other_names: [newString], description: The text that takes its place. }

# The result also has the whole file, and a patch with the lines around the change.
shown: [filePath, oldString, newString]
