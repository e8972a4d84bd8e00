# yaml-language-server: $schema=../schema/tool.json
name: Write
other_names: [write_file]
basis: documented
description: Makes a file, or replaces one.
access: writes

arguments:
  file_path: { type: string, required: true, role: path, other_names: [filePath], description: The file. }
  content: { type: string, required: true, description: All that the file will hold. }

# The result also has what the file held before.
shown: [type, filePath, content]
