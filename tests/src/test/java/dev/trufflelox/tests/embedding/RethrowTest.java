package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.io.IOAccess;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An error that is caught and thrown again still tells where it came from. */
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

  private static final String RETRY =
      """
      fun origin() { %s }
      fun middle() { origin(); }
      fun guard() { var last; for (var i = 0; i < 3; i += 1) {
        try { middle(); } catch (e) { last = e; } }
        %s
      }
      fun main() { guard(); }
      """;

  @Override
  Context.Builder builder() {
    return super.builder().allowIO(IOAccess.ALL);
  }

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

  @ParameterizedTest
  @ValueSource(strings = {"-nil;", "throw Error(\"No.\");", "class Own {} throw Own();", "fail();"})
  void anErrorThrownAfterItsCatchHasEndedKeepsThemToo(String failure) {
    String message = failure(failure).getMessage();
    for (String ending :
        List.of(
            "throw last;",
            "raise(last);",
            "[last].map(raise);",
            "try { throw last; } catch (again) { throw again; }",
            "for (var i = 0; i < 5000; i += 1) try { raise(last); } catch (e) {} throw last;")) {
      eval(RETRY.formatted(failure, ending));
      Value main = bindings().getMember("main");
      PolyglotException e = assertThrows(PolyglotException.class, main::execute);

      assertEquals(List.of("origin:1", "middle:2", "guard:4", "main:7"), loxStack(e), ending);
      assertEquals(1, e.getSourceLocation().getStartLine(), ending);
      assertEquals(message, e.getMessage(), ending);
      assertEquals(
          List.of("origin:1", "middle:2", "guard:4", "main:7", "script:1"),
          loxStack(failure("main();")),
          ending);
    }
  }

  @Test
  void anErrorThatOutlivesItsCatcherKeepsItsTraceEveryTime() {
    eval(RETRY.formatted("middel();", "return last;") + "var kept = guard();");
    for (int i = 0; i < 3; i++) {
      PolyglotException e = failure("throw kept;");

      assertEquals(List.of("origin:1", "middle:2", "guard:4", "script:1"), loxStack(e));
      assertEquals("Did you mean 'middle'?", e.getGuestObject().getMember("hint").asString());
      assertEquals(bindings().getMember("kept"), e.getGuestObject().getMember("value"));
    }
  }

  @Test
  void anErrorCaughtWhereItAroseKeepsItsLine() {
    assertEquals(
        List.of("script:2"),
        loxStack(failure("var last;\ntry { -nil; } catch (e) { last = e; }\nthrow last;")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"catch (e) { throw e; }", "catch (e) { last = e; } raise(last);"})
  void aModulesCompileErrorIsStillOne(String handling, @TempDir Path folder) throws IOException {
    Path module = Files.writeString(folder.resolve("broken.lox"), "\n\nvar;");
    PolyglotException e = failure("var last; try { import \"" + module + "\" as m; } " + handling);

    assertTrue(e.isSyntaxError());
    assertEquals("broken.lox", e.getSourceLocation().getSource().getName());
    assertEquals(3, e.getSourceLocation().getStartLine());
  }
}
