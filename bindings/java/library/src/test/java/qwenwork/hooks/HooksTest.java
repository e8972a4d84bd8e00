package qwenwork.hooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * What is particular to Java. The tests that all languages share are in the repository's tests
 * folder.
 */
class HooksTest {
  record Query(String text, int limit) {}

  private static PreToolUse callWith(String input) {
    String body =
        "{'hook_event_name':'PreToolUse','session_id':'s','cwd':'/','tool_name':'find','tool_input':%s}";
    return (PreToolUse) Hooks.readRequest(body.replace('\'', '"').formatted(input).getBytes(UTF_8));
  }

  @Test
  void everySampleGetsValidAnswers() {
    for (EventName event : EventName.values()) {
      Request request = event.sample();
      assertEquals(event.value(), request.eventName().info().name());
      for (Answer answer :
          List.of(
              Hooks.neutralAnswer(request),
              Hooks.failureAnswer(request, "1"),
              Hooks.failureAnswer(event, "1"))) {
        assertEquals(List.of(), Hooks.validateResponse(event, answer.toJson()));
      }
    }
  }

  @Test
  void aListedValueIsItsConstantAndAnotherKeepsItsText() {
    assertSame(ConnectorKind.MCP, ConnectorAdded.sample().connector().kind());
    assertEquals("later", ConnectorKind.of("later").value());
  }

  @Test
  void aRewriteKeepsTheOtherArgumentsOrderAndDigits() {
    String input = "{\"z\":1.10,\"a\":123456789012345678901234567890,\"half\":\"\\ud83d\",\"n\":1}";
    String answer = callWith(input).rewriteArgument("n", 2).toString();
    assertTrue(answer.contains(input.replace(":1}", ":2}").replace("d83d", "fffd")), answer);
  }

  @Test
  void aMemberReadsAsARecordAndNeverAsAnotherType() {
    JsonObject input =
        callWith("{\"query\":{\"text\":\"hush\",\"limit\":5,\"later\":0}}").toolArguments();
    assertEquals(new Query("hush", 5), input.get("query", Query.class).orElseThrow());
    assertFalse(
        assertThrows(JsonException.class, () -> input.text("query")).getMessage().contains("hush"));
    assertThrows(JsonException.class, () -> JsonObject.of(Map.of("n", Double.NaN)));
  }

  @Test
  void noLimitOfJacksonRefusesARealRequest() {
    String name = "k".repeat(60_000);
    String text = "v".repeat(21_000_000);
    PreToolUse call =
        callWith("{\"" + name + "\":\"" + text + "\",\"n\":" + "9".repeat(2000) + "}");
    assertEquals(text, call.toolInput().text(name).orElseThrow());
  }

  @Test
  void mistakesAreErrorsAtStartUp() {
    assertThrows(NullPointerException.class, () -> Settings.DEFAULT.withHelpdesk(null));
    assertThrows(IllegalArgumentException.class, () -> Settings.DEFAULT.withTokens());
    assertThrows(IllegalArgumentException.class, () -> Settings.DEFAULT.withTokens((String) null));
    assertThrows(
        IllegalStateException.class, () -> new Handlers().onStop(Stop::pass).onStop(Stop::pass));
  }
}
