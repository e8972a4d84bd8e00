// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

import java.util.List;
import java.util.Map;

/**
 * The connector under review.
 *
 * @param name The connector's name.
 * @param kind What sort of connector it is.
 * @param config Its configuration, such as a <code>url</code>, or a <code>command</code> and
 *     <code>args</code>. The client hides the credentials that it recognizes, and others may
 *     remain. The digest predates that step.
 * @param redactedFields The paths of the values that were hidden.
 */
public record Connector(
    String name,
    ConnectorKind kind,
    JsonObject config,
    List<String> redactedFields) {

  static Connector from(Object value) {
    Map<?, ?> members = (Map<?, ?>) value;
    return new Connector(
        (String) members.get("name"),
        ConnectorKind.of((String) members.get("kind")),
        (JsonObject) members.get("config"),
        Convert.list(members.get("redacted_fields"), item -> (String) item));
  }
}
