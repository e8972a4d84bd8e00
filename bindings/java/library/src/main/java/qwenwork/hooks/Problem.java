package qwenwork.hooks;

/**
 * One way in which a document breaks the protocol.
 *
 * @param pointer A JSON pointer to the value at fault, or to where a missing field belongs.
 * @param expected What the protocol wants there.
 */
public record Problem(String pointer, String expected) {
  @Override
  public String toString() {
    return pointer + ": expected " + expected;
  }
}
