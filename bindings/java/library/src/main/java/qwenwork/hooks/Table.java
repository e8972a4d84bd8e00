package qwenwork.hooks;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The spec as data, which the generator has written to a resource. Its events are in the order of
 * {@link EventName}.
 */
record Table(
    Pattern nonBlankPattern,
    CannedAnswer unidentifiedFailure,
    List<ToolInfo> tools,
    List<Row> events) {
  static final Table LOADED = load();

  record Row(
      EventInfo info,
      CannedAnswer neutral,
      CannedAnswer onFailure,
      Shape request,
      Shape response) {}

  /**
   * Each argument is the list of its spellings, which is empty if the tool has none in that role.
   */
  record ToolInfo(
      List<String> names,
      List<List<String>> arguments,
      List<String> command,
      boolean needsCommand,
      List<String> wrappedName,
      List<String> wrappedArguments) {
    static final ToolInfo UNKNOWN =
        new ToolInfo(List.of(), List.of(), List.of(), false, List.of(), List.of());
  }

  static Row row(EventName event) {
    return LOADED.events.get(event.ordinal());
  }

  static Optional<EventName> event(@Nullable String name) {
    return Arrays.stream(EventName.values())
        .filter(event -> event.value().equals(name))
        .findFirst();
  }

  /** Letter case is ignored, so that a client that spells a name otherwise escapes no rule. */
  static ToolInfo tool(@Nullable String name) {
    for (ToolInfo info : LOADED.tools) {
      if (info.names.stream().anyMatch(own -> own.equalsIgnoreCase(name))) {
        return info;
      }
    }
    return ToolInfo.UNKNOWN;
  }

  private static Table load() {
    try (InputStream text = Table.class.getResourceAsStream("table.json")) {
      return JsonText.MAPPER.readValue(text, Table.class);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
