package qwenwork.hooks;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The generated records are put together with these, from values that the walk has checked. */
final class Convert {
  private Convert() {}

  static <T> @Nullable T optional(@Nullable Object value, Function<Object, T> convert) {
    return value == null ? null : convert.apply(value);
  }

  static <T> List<T> list(Object items, Function<Object, T> convert) {
    return ((List<?>) items).stream().map(convert).toList();
  }

  static <T> Map<String, T> map(Object members, Function<Object, T> convert) {
    Map<String, T> converted = new LinkedHashMap<>();
    ((Map<?, ?>) members)
        .forEach((key, value) -> converted.put((String) key, convert.apply(value)));
    return Collections.unmodifiableMap(converted);
  }
}
