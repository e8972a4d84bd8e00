package qwenwork.hooks;

/**
 * Answers one event. Whatever it throws becomes the event's answer to a failure, which is a refusal
 * wherever that is safe.
 *
 * @param <R> the event's request
 * @param <A> that event's answer
 */
@FunctionalInterface
public interface Handler<R extends Request, A extends Answer> {
  /** Returns one of the request's own answers. */
  A handle(R request) throws Exception;
}
