package qwenwork.hooks;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A valid response. Only a request, or {@link Hooks}, can make one. */
public class Answer {
  private final Slots slots;
  private final @Nullable String rule;

  Answer(Slots slots, @Nullable String rule) {
    this.slots = slots;
    this.rule = rule;
  }

  /** The body, to send with status 200 as <code>application/json</code>. */
  public final byte[] toJson() {
    return slots.toJson();
  }

  /** The name of the rule that made this answer, if it was given one. */
  public final @Nullable String rule() {
    return rule;
  }

  /** Two answers are equal if their bodies are, whatever their rules. */
  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Answer that && slots.equals(that.slots);
  }

  @Override
  public final int hashCode() {
    return slots.hashCode();
  }

  @Override
  public final String toString() {
    return new String(toJson(), StandardCharsets.UTF_8);
  }

  final Slots slots() {
    return slots;
  }
}
