package dev.trufflelox.resolve;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.syntax.CompileError;
import dev.trufflelox.syntax.Limits;
import dev.trufflelox.syntax.ParseOptions;
import dev.trufflelox.syntax.Parser;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How much stack the parser and the resolver need. */
class LargeProgramTest {
  private static final long SMALL_STACK = 256 << 10;
  private static final long LARGE_STACK = 64 << 20;

  private static List<String> errors(String source, long stackSize) throws Exception {
    FutureTask<Resolution> task =
        new FutureTask<>(() -> Resolver.resolve(Parser.parse(source, ParseOptions.DEFAULT)));
    new Thread(null, task, "parser", stackSize).start();
    return task.get().errors().stream().map(CompileError::message).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a + ", "a or ", "a.", "a().", "a[0].", "a ? a : ", "if (a) a; else "})
  void aChainOfAnyLengthNeedsNoStack(String link) throws Exception {
    assertEquals(List.of(), errors(link.repeat(50_000) + "a;", SMALL_STACK));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      ( | a | ) | ;
      -( | a | ) | ;
      a = | a | `` | ;
      [ | a | ] | ;
      '${ | a | }' | ;
      (fun () { return | ` a` | ; })() | ;
      { | a; | } | ``
      if (a) { | a; | } | ``
      fun f() { | a; | } | ``
      class A { m() { | a; | } } | ``
      """)
  void nestingWorksUpToALimitAndIsThenOneError(String open, String core, String close, String end)
      throws Exception {
    assertEquals(
        List.of(), errors(open.repeat(1_000) + core + close.repeat(1_000) + end, LARGE_STACK));
    String tooDeep = open.repeat(20_000) + core + close.repeat(20_000) + end;
    assertEquals(
        List.of("Can't nest more than " + Limits.MAX_NESTING + " levels deep."),
        errors(tooDeep, LARGE_STACK));
    assertEquals(1, errors(tooDeep, SMALL_STACK).size());
  }
}
