package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.graalvm.polyglot.PolyglotException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An error that a {@code catch} throws again still tells where it came from. */
class RethrowTest extends EmbeddedLox {
  private static final String PROGRAM =
      """
      fun origin() { %s }
      fun middle() { origin(); }
      fun guard() {
        try { middle(); }
        catch (e) { %s }
      }
      try { guard(); }
      catch (e) { throw e; }
      """;

  private static final List<String> ORIGINAL_STACK =
      List.of("origin:1", "middle:2", "guard:4", "script:7");

  @BeforeEach
  void bindHost() {
    bind(
        "fail",
        (Runnable)
            () -> {
              throw new IllegalStateException("closed");
            });
    eval("fun raise(error) { throw error; }");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-nil;",
        "throw Error(\"No.\");",
        "throw \"No.\";",
        "throw 1.5;",
        "throw [];",
        "fail();"
      })
  void theLineAndTheTraceAreTheOriginals(String failure) {
    String message =
        failure(PROGRAM.formatted(failure, "").replace("try { middle(); }", "middle(); try {}"))
            .getMessage();
    for (String handler :
        List.of(
            "throw e;",
            "var same = e; throw same;",
            "raise(e);",
            "try { throw e; } finally {}",
            "try { -true; } catch (other) { throw e; }",
            "try { throw e; } catch (again) { throw again; }")) {
      PolyglotException e = failure(PROGRAM.formatted(failure, handler));

      assertEquals(ORIGINAL_STACK, loxStack(e), handler);
      assertEquals(1, e.getSourceLocation().getStartLine(), handler);
      assertEquals(1, e.getGuestObject().getMember("line").asInt(), handler);
      assertEquals(message, e.getMessage(), handler);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"-nil;", "throw Error(\"No.\");", "fail();"})
  void theNextCatchGetsTheSameErrorWithItsChanges(String failure) {
    PolyglotException e =
        failure(
            "var first;"
                + PROGRAM.formatted(failure, "first = e; e.message = \"Changed.\"; throw e;"));

    assertEquals("Changed.", e.getMessage());
    assertEquals(bindings().getMember("first"), e.getGuestObject().getMember("value"));
    assertEquals(ORIGINAL_STACK, loxStack(e));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"throw \"No.\";", "throw Error(e);", "var other = 1; throw other;", "-e;"})
  void anotherErrorInTheHandlerHasItsOwnPlace(String handler) {
    assertEquals(
        List.of("guard:5", "script:7"),
        loxStack(failure(PROGRAM.formatted("throw \"No.\";", handler))));
  }

  @Test
  void aHintSurvives() {
    PolyglotException e = failure(PROGRAM.formatted("middel();", "throw e;"));

    assertEquals("Did you mean 'middle'?", e.getGuestObject().getMember("hint").asString());
  }
}
