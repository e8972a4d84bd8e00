package qwenwork.hooks;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link HookServlet} guards its handlers. Start from {@link #DEFAULT}.
 *
 * @param tokens The bearer tokens, of which a caller needs one. With none, every caller is let in.
 * @param language The language of the answers to a failure.
 * @param helpdesk A sentence that ends those answers, and tells users whom to ask.
 * @param maxBodyBytes The largest body.
 * @param logsErrorDetails Whether the log gets the messages of handlers' exceptions, which may
 *     quote a request.
 */
public record Settings(
    List<String> tokens,
    Language language,
    String helpdesk,
    int maxBodyBytes,
    boolean logsErrorDetails) {
  /** No token, English, and bodies of up to 64 MiB. */
  public static final Settings DEFAULT =
      new Settings(List.of(), Language.ENGLISH, "", 64 << 20, false);

  private static final String SCHEME = "Bearer ";

  /** Refuses a token that is null or blank, as one from a variable that is not set would be. */
  public Settings {
    if (tokens.stream().anyMatch(token -> token == null || token.isBlank())) {
      throw new IllegalArgumentException("a token is empty; is its variable set?");
    }
    if (maxBodyBytes <= 0) {
      throw new IllegalArgumentException("the largest body has to be above 0");
    }
    // A null would otherwise show only when a call fails, and then as an error status.
    Objects.requireNonNull(language, "the language is null");
    Objects.requireNonNull(helpdesk, "the helpdesk sentence is null");
    tokens = tokens.stream().map(String::strip).toList();
  }

  /** Requires one of these bearer tokens. Give two during a rotation. */
  public Settings withTokens(String... accepted) {
    if (accepted.length == 0) {
      throw new IllegalArgumentException("there is no token; is its variable set?");
    }
    return new Settings(
        Arrays.asList(accepted), language, helpdesk, maxBodyBytes, logsErrorDetails);
  }

  /** Words the answers to a failure in this language. */
  public Settings withLanguage(Language chosen) {
    return new Settings(tokens, chosen, helpdesk, maxBodyBytes, logsErrorDetails);
  }

  /** Ends the answers to a failure with this sentence. */
  public Settings withHelpdesk(String sentence) {
    return new Settings(tokens, language, sentence, maxBodyBytes, logsErrorDetails);
  }

  /** Refuses bodies above this size. */
  public Settings withMaxBodyBytes(int bytes) {
    return new Settings(tokens, language, helpdesk, bytes, logsErrorDetails);
  }

  /** Also logs the messages of handlers' exceptions. */
  public Settings withErrorDetails() {
    return new Settings(tokens, language, helpdesk, maxBodyBytes, true);
  }

  /** It leaves out the tokens. */
  @Override
  public String toString() {
    return "Settings[" + tokens.size() + " tokens, " + language + ", " + maxBodyBytes + " bytes]";
  }

  boolean admits(@Nullable String authorization) {
    if (authorization == null
        || !authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
      return tokens.isEmpty();
    }
    byte[] given =
        authorization.substring(SCHEME.length()).strip().getBytes(StandardCharsets.UTF_8);
    return tokens.isEmpty()
        || tokens.stream()
            .anyMatch(
                token -> MessageDigest.isEqual(given, token.getBytes(StandardCharsets.UTF_8)));
  }
}
