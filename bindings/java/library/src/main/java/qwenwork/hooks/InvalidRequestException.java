package qwenwork.hooks;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A body that is no valid request. Its message quotes nothing of the body's content. */
public final class InvalidRequestException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final @Nullable EventName event;
  private final transient List<Problem> problems;

  InvalidRequestException(@Nullable EventName event, List<Problem> problems) {
    super(problems.toString());
    this.event = event;
    this.problems = List.copyOf(problems);
  }

  /** The event that the body names, if that can be told. */
  public @Nullable EventName event() {
    return event;
  }

  /** What is wrong. */
  public List<Problem> problems() {
    return problems;
  }
}
