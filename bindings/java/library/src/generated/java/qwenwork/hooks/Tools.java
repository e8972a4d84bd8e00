// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.List;

/** Reads each tool's arguments. */
final class Tools {
  private Tools() {}

  static Tool typed(String usualName, Unwrapped call) {
    return switch (usualName) {
      case "Bash" -> new Tool.Bash(
          call.required(String.class, List.of("command")),
          call.optional(String.class, List.of("description")),
          call.optional(Double.class, List.of("timeout")),
          call.optional(Boolean.class, List.of("run_in_background", "is_background")),
          call.optional(String.class, List.of("dir_path", "directory")));
      case "Edit" -> new Tool.Edit(
          call.required(String.class, List.of("file_path", "filePath")),
          call.required(String.class, List.of("old_string", "oldString")),
          call.required(String.class, List.of("new_string", "newString")));
      case "Glob" -> new Tool.Glob(
          call.required(String.class, List.of("pattern")),
          call.optional(String.class, List.of("path")));
      case "Grep" -> new Tool.Grep(
          call.required(String.class, List.of("pattern")),
          call.optional(String.class, List.of("path")),
          call.optional(String.class, List.of("glob", "include")));
      case "list_directory" -> new Tool.ListDirectory(
          call.required(String.class, List.of("path")));
      case "NotebookEdit" -> new Tool.NotebookEdit(
          call.required(String.class, List.of("notebook_path")),
          call.optional(String.class, List.of("new_source")));
      case "PowerShell" -> new Tool.PowerShell(
          call.required(String.class, List.of("command")),
          call.optional(String.class, List.of("description")));
      case "Read" -> new Tool.Read(
          call.required(String.class, List.of("file_path", "filePath", "absolute_path")));
      case "Skill" -> new Tool.Skill(
          call.required(String.class, List.of("skill")));
      case "WebFetch" -> new Tool.WebFetch(
          call.required(String.class, List.of("url")));
      case "Write" -> new Tool.Write(
          call.required(String.class, List.of("file_path", "filePath")),
          call.required(String.class, List.of("content")));
      default -> new Tool.Other(call.name(), call.arguments());
    };
  }
}
