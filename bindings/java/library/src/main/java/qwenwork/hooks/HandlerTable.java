package qwenwork.hooks;

import java.util.EnumMap;
import java.util.Map;

/** The part of {@link Handlers} that is the same for every spec. */
class HandlerTable {
  private final Map<EventName, Handler<Request, Answer>> handlers = new EnumMap<>(EventName.class);

  final void add(EventName event, Handler<Request, Answer> handler) {
    if (handlers.putIfAbsent(event, handler) != null) {
      throw new IllegalStateException(event.value() + " has two handlers; combine them into one");
    }
  }

  /** It is no copy, so that a handler which is added after the servlet was made is not lost. */
  final Map<EventName, Handler<Request, Answer>> byEvent() {
    return handlers;
  }
}
