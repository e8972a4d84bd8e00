// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The expert suite under review.
 *
 * @param name The suite's name.
 * @param version Its version, if it declares one. Do not count on semver.
 * @param manifest Its manifest, as the client parsed it.
 * @param files Every file, the manifest included.
 */
public record ExpertSuite(
    String name,
    @Nullable String version,
    JsonObject manifest,
    List<SnapshotFile> files) {

  static ExpertSuite from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new ExpertSuite(
        (String) members.get("name"),
        (String) members.get("version"),
        (JsonObject) members.get("manifest"),
        Convert.list(members.get("files"), item -> SnapshotFile.from(item)));
  }
}
