package qwenwork.hooks;

import org.jspecify.annotations.Nullable;

/**
 * What the spec says about one event.
 *
 * @param name The name on the wire.
 * @param slug The last segment of the event's URL.
 * @param family The group of events that the client treats alike.
 * @param runsInOrder Whether hooks run one after another, rather than all at once.
 * @param failsClosed Whether a service refuses this event when it fails.
 * @param defaultTimeoutSeconds How long the client waits for a hook that sets no timeout.
 * @param suggestedTimeoutSeconds The timeout that generated configuration asks for.
 * @param matcher The request field that matchers are tested on. Without one, they are ignored.
 * @param sample A harmless request, as JSON text.
 */
public record EventInfo(
    String name,
    String slug,
    String family,
    boolean runsInOrder,
    boolean failsClosed,
    int defaultTimeoutSeconds,
    int suggestedTimeoutSeconds,
    @Nullable String matcher,
    String sample) {}
