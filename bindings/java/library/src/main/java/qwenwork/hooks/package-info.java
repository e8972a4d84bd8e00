/**
 * Types, answers and a servlet for QwenWork's enterprise Hooks. It is not the vendor's own.
 *
 * <p>The desktop client lets an operation through after an error status or a malformed answer. So
 * only a request can make an answer, and {@link qwenwork.hooks.HookServlet} turns every failure
 * into a valid refusal. Run the service behind <code>qwenwork-hooks gate</code>, which also covers
 * a crash and a timeout.
 */
@org.jspecify.annotations.NullMarked
package qwenwork.hooks;
