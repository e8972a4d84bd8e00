// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The skill under review.
 *
 * @param name The skill's name.
 * @param version Its version, if it declares one. Do not count on semver.
 * @param files Every file, scripts and references included.
 */
public record Skill(
    String name,
    @Nullable String version,
    List<SnapshotFile> files) {

  static Skill from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new Skill(
        (String) members.get("name"),
        (String) members.get("version"),
        Convert.list(members.get("files"), item -> SnapshotFile.from(item)));
  }
}
