package dev.trufflelox.tests.suite;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.launcher.suite.Dialect;
import dev.trufflelox.launcher.suite.Expectations;
import dev.trufflelox.launcher.suite.Outcome;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Every suite rests on this judge, so each way to fail is shown to fail. */
class ExpectationsTest {
  private static List<String> check(String program, String out, String err, int exitCode) {
    return new Expectations(program, Dialect.JAVA).check(new Outcome(out, err, exitCode));
  }

  @Test
  void theDiffGetsBackInStepAfterAMissingOrExtraLine() {
    assertEquals(
        List.of("Output differs (- expected, + actual):", "- a  (line 1)", "+ d\\u{20}"),
        check("// expect: a\n// expect: b\n// expect: c", "b\nc\nd \n", "", 0));
  }

  @Test
  void theDiffGetsBackInStepAfterManyMissingLines() {
    String program =
        "// expect: a\n" + "// expect: gap\n".repeat(15) + "// expect: b\n// expect: c";

    List<String> report = check(program, "x\n".repeat(3) + "a\nb\nd\n", "", 0);

    assertEquals(List.of("+ x", "+ x", "+ x", "- gap  (line 2)"), report.subList(1, 5));
    assertEquals(List.of("- gap  (line 16)", "- c  (line 18)", "+ d"), report.subList(18, 21));
  }

  @Test
  void aLongTestReportsOnlyTrueDifferences() {
    String program = numbers("// expect: ");
    String missingOne = numbers("").replace("\n3000\n", "\n");

    assertEquals(List.of(), check(program, numbers(""), "", 0));
    assertEquals(
        List.of("Output differs (- expected, + actual):", "- 3000  (line 3000)"),
        check(program, missingOne, "", 0));
    assertEquals(
        List.of("Output differs (- expected, + actual):", "- 3000  (line 3000)", "... and more"),
        check(program, missingOne.replace("\n9000\n", "\n"), "", 0));
    assertEquals(22, check(program, numbers("-"), "", 0).size());
  }

  private static String numbers(String prefix) {
    return IntStream.rangeClosed(1, 100_000).mapToObj(n -> prefix + n + "\n").collect(joining());
  }

  @Test
  void anEmptyLineCountsAndLineEndingsDoNot() {
    assertEquals(List.of(), check("// expect:\r\n// expect: a\r\n", "\r\na\r\n", "", 0));
    assertEquals(List.of("Output differs (- expected, + actual):", "+ "), check("", "\n", "", 0));
  }

  @Test
  void aFloodOfOutputGetsAShortReport() {
    List<String> report = check("// expect: a", "b\n".repeat(100_000), "", 0);

    assertEquals(22, report.size());
    assertEquals("... and more", report.get(21));
  }

  @Test
  void compileErrorsMayComeInAnyOrderButMustAllCome() {
    String program = "// Error at 'a': A.\n// [line 7] Error: B.\n// [c line 8] Error: C.";

    assertEquals(
        List.of(), check(program, "", "[line 7] Error: B.\n[line 1] Error at 'a': A.\n", 65));
    assertEquals(
        List.of("Error output differs (- expected, + actual):", "- [line 7] Error: B.  (line 2)"),
        check(program, "", "[line 1] Error at 'a': A.\n", 65));
  }

  @Test
  void compileErrorsMayHaveTheFormsThatTheBooksRunnerAccepts() {
    String program = "// Error at 'a': A.";

    assertEquals(List.of(), check(program, "", "\n[line 1] Error at 'a': A.\n\n", 65));
    assertEquals(List.of(), check(program, "", "[t/a.lox line 1] Error at 'a': A.\n", 65));
    assertEquals(List.of(), check(program, "", "lox: [line 1] Error at 'a': A.\n", 65));
    assertEquals(List.of(), check(program, "", "[line 1] Error at 'a': A.\n".repeat(2), 65));
    assertEquals(List.of(), check("", "", "\n\n", 0));
    assertEquals(
        List.of(
            "Error output differs (- expected, + actual):",
            "- [line 1] Error at 'a': A.  (line 1)",
            "+ [line 2] Error at 'a': A."),
        check(program, "", "[t/a.lox line 2] Error at 'a': A.\n", 65));
  }

  @Test
  void anErrorInAModuleIsExpectedAtTheLineThatLedThere() {
    String program = "\n// expect runtime error: Oops.";

    assertEquals(
        List.of(),
        check(program, "", "Oops.\n[line 7] in f() (my m.lox)\n[line 2] in script\n", 70));
    assertEquals(
        List.of("The runtime error is at line 3, expected 2."),
        check(program, "", "Oops.\n[line 2] in script (m.lox)\n[line 3] in script\n", 70));
  }

  @Test
  void aRuntimeErrorNeedsItsMessageItsLineAndItsExitCode() {
    String program = "\n// expect runtime error: Oops.";

    assertEquals(List.of(), check(program, "", "Oops.\n[line 2] in f()\n[line 9] in script\n", 70));
    assertEquals(
        List.of("The runtime error is at line 3, expected 2.", "Exit code is 1, expected 70."),
        check(program, "", "Oops.\n[line 3]\n", 1));
    assertEquals(
        List.of("The runtime error has no trace, expected [line 2]."),
        check(program, "", "Oops.\n", 70));
    assertEquals(
        List.of("Error output differs (- expected, + actual):", "- Oops.  (line 2)", "+ Other."),
        check(program, "", "Other.\n", 70));
  }

  @Test
  void aGoodRunLeavesStandardErrorEmpty() {
    assertEquals(
        List.of("Error output differs (- expected, + actual):", "+ warning"),
        check("", "", "warning\n", 0));
  }
}
