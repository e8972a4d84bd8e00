// Generated from spec/ by `cargo codegen`. Do not edit.

package qwenwork.hooks;

/** Constants of the protocol. */
public final class Protocol {
  /** The version of the spec that this library was generated from. */
  public static final String VERSION = "1.1.0";

  /** The most content that a client puts into one package snapshot, in bytes. */
  public static final long MAX_SNAPSHOT_BYTES = 20971520L;

  /** The most files that a client puts into one package snapshot. */
  public static final int MAX_SNAPSHOT_FILES = 5000;

  /** The request field that names the event. */
  public static final String NAME_FIELD = "hook_event_name";

  /** The response header with the call's ref, which is 12 hexadecimal digits. */
  public static final String REF_HEADER = "x-hook-ref";

  /** The response header that names the answer's rule, in percent-encoded UTF-8. */
  public static final String RULE_HEADER = "x-hook-rule";

  /** The response header that marks an answer to a failure, and gives its kind. */
  public static final String FAILURE_HEADER = "x-hook-failure";

  /** The response header that says what evaluate-only mode withheld. */
  public static final String WOULD_BE_HEADER = "x-hook-would-be";

  /** The request header that marks a call as a test's, and no user's. */
  public static final String SYNTHETIC_HEADER = "x-hook-synthetic";

  private Protocol() {}
}
