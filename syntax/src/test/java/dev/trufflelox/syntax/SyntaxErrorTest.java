package dev.trufflelox.syntax;

import static dev.trufflelox.syntax.Trees.errors;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxErrorTest {
  private static void assertErrors(String source, String... expected) {
    assertEquals(List.of(expected), errors(source, ParseOptions.DEFAULT));
    assertEquals(List.of(expected), errors(source, ParseOptions.STRICT));
  }

  @Test
  void theScannersErrorsComeFirst() {
    assertErrors(
        "print;\n@",
        "[line 2] Error: Unexpected character.",
        "[line 1] Error at ';': Expect expression.");
  }

  @Test
  void aStringIsReportedAtItsLastLine() {
    assertErrors("a \"b\r\nc\";", "[line 2] Error at '\"b\nc\"': Expect ';' after expression.");
    assertErrors("\"a\n\n", "[line 3] Error: Unterminated string.");
  }

  @Test
  void parsingResumesAtAKeywordOnlyIfItIsFirstOnItsLine() {
    assertErrors("a print;", "[line 1] Error at 'print': Expect ';' after expression.");
    assertErrors(
        "a\n  print;",
        "[line 2] Error at 'print': Expect ';' after expression.",
        "[line 2] Error at ';': Expect expression.");
  }

  @Test
  void parsingResumesAtTheAddedStatementsToo() {
    assertEquals(
        List.of("[line 2] Error at 'try': Expect ';' after expression."),
        errors("a\ntry { b; } catch (e) { c; }", ParseOptions.DEFAULT));
  }

  @Test
  void errorsLeaveNoNestingBehind() {
    int count = Limits.MAX_NESTING + 1;
    assertEquals(count, errors("((;".repeat(count), ParseOptions.DEFAULT).size());
  }

  @Test
  void argumentsAndParametersAreLimited() {
    String allowed = "a,".repeat(Limits.MAX_ARGUMENTS - 1) + "a";
    assertErrors("f(" + allowed + "); fun f(" + allowed + ") {}");
    assertErrors(
        "f(" + allowed + ", b); fun f(" + allowed + ", c) {}",
        "[line 1] Error at 'b': Can't have more than 255 arguments.",
        "[line 1] Error at 'c': Can't have more than 255 parameters.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fun f() {",
        "{{",
        "fun f() { a",
        "{ var a",
        "print 1 +",
        "f(\"a",
        "/* a",
        "'a${",
        "'a${b",
        "'\\",
        "[1,",
        "try {}",
        "try {} catch (e) {} finally"
      })
  void moreInputCouldComplete(String source) {
    assertTrue(Parser.parse(source, new ParseOptions(false, true)).isIncomplete());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a;", ")", "{ print; ", "@ {", "1 = 2"})
  void moreInputWouldNotHelp(String source) {
    assertFalse(Parser.parse(source, new ParseOptions(false, true)).isIncomplete());
  }
}
