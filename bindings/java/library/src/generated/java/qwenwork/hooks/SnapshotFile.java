// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.Map;

/**
 * One file of a package under review.
 *
 * @param path Where the file lies within the package. It names nothing on the service's
 *     machine.
 * @param encoding How <code>content</code> is written.
 * @param content All of the file's bytes, as base64 on the wire.
 */
public record SnapshotFile(
    String path,
    String encoding,
    FileContent content) {

  /** Whether the file holds the word in UTF-8, UTF-16 or GBK. */
  public boolean contains(String word) {
    return content.contains(word);
  }

  static SnapshotFile from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new SnapshotFile(
        (String) members.get("path"),
        (String) members.get("encoding"),
        (FileContent) members.get("content"));
  }
}
