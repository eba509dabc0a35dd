package dev.trufflelox.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;

/** How errors are laid out. */
class DiagnosticsIT extends CommandFixture {
  @Test
  void aRuntimeErrorShowsItsPlaceAndAHint() throws Exception {
    write("sum.lox", "fun sum() {\n  var total = 0;\n  return totl;\n}\nsum();\n");

    assertEquals(
        failed(
            70,
            """
            error: Undefined variable 'totl'.
             --> sum.lox:3:10
            3 |   return totl;
              |          ^^^^
            hint: Did you mean 'total'?
            [line 3] in sum()
            [line 5] in script
            """),
        sh("lox --diagnostics=rich sum.lox"));
  }

  @Test
  void theUnderlineAllowsForTabsAndWideCharacters() throws Exception {
    write("a.lox", "\uFEFF\tvar 名前 = \"日本\" - 1; // \033[2J\r\n");

    assertEquals(
        failed(
            70,
            """
            error: Operands must be numbers.
             --> a.lox:1:11
            1 |     var 名前 = "日本" - 1; // \\u{1B}[2J
              |                ^^^^^^^^^^ found string and number
            """),
        sh("lox --diagnostics=rich a.lox"));
  }

  @Test
  void eachCompileErrorIsShownAndALookAlikeExplained() throws Exception {
    write("a.lox", "print “1;\nprint (1\n");

    assertEquals(
        failed(
            65,
            """
            error: Unexpected character.
             --> a.lox:1:7
            1 | print “1;
              |       ^
            hint: This is a curly quote. Write a straight one: ".

            error: Expect ')' after expression.
             --> a.lox:2:9
            2 | print (1
              |         ^
            """),
        sh("lox --diagnostics=rich a.lox"));
  }

  @Test
  void aTerminalGetsColourUnlessTheUserSaysNo() throws Exception {
    write("a.lox", "-nil;");

    try (RunningCommand lox = startOnTerminal("lox a.lox")) {
      assertContains("\033[1;31merror:", lox.finish().out());
    }
    try (RunningCommand lox = startOnTerminal("NO_COLOR=1 lox a.lox")) {
      String screen = lox.finish().out();
      assertContains("--> a.lox:1:1", screen);
      assertFalse(screen.contains("\033"), screen);
    }
  }

  @Test
  void errorsInAnImportedFileNameIt() throws Exception {
    write("lib/m.lox", "fun f() {\n  [1].map(fun (x) { return -nil; });\n}");
    write("lib/broken.lox", "\nvar;");
    write("a.lox", "import \"lib/m.lox\" as m;\nm.f();");
    write("b.lox", "import \"lib/broken.lox\" as b;");

    assertEquals(
        failed(
            70,
            """
            Operand must be a number.
            [line 2] in <fn> (lib/m.lox)
            [line 2] in f() (lib/m.lox)
            [line 2] in script
            """),
        sh("lox a.lox"));
    assertEquals(
        failed(65, "[line 2] Error at ';': Expect variable name. (lib/broken.lox)\n"),
        sh("lox b.lox"));
  }

  @Test
  void aCycleOfFramesIsFolded() throws Exception {
    write(
        "a.lox",
        "fun ping(n) { if (n == 0) nil(); pong(n); }\nfun pong(n) { ping(n - 1); }\nping(100);");

    assertEquals(
        failed(
            70,
            """
            Can only call functions and classes.
            [line 1] in ping()
            [line 2] in pong()
            ... the 2 frames above repeat 99 more times
            [line 1] in ping()
            [line 3] in script
            """),
        sh("lox a.lox"));
  }

  @Test
  void endlessRecursionWithNoPatternStillEndsInAShortTrace() throws Exception {
    write("a.lox", "fun f() {\n  if (random() < 0.5) f();\n  else f();\n}\nseedRandom(1); f();");

    String shape = sh("lox a.lox 2>err; echo $?; head -1 err; tail -1 err; wc -l <err").out();

    assertContains("70\nStack overflow.\n[line 5] in script\n", shape);
    assertFalse(Integer.parseInt(shape.lines().toList().get(3)) > 100, shape);
  }

  @Test
  void aFunctionNamedScriptIsNotTheTopLevel() throws Exception {
    write("a.lox", "fun script() { -nil; }\nclass A { script() { script(); } }\nA().script();");

    assertEquals(
        failed(
            70,
            """
            Operand must be a number.
            [line 1] in script()
            [line 2] in script()
            [line 3] in script
            """),
        sh("lox a.lox"));
  }

  @Test
  void aRethrownCompileErrorIsReportedAsIfNothingHadCaughtIt() throws Exception {
    write("broken.lox", "var 1;");
    write("a.lox", "try {\n  import \"broken.lox\" as m;\n} catch (e) {\n  throw e;\n}");

    assertEquals(
        failed(65, "[line 1] Error at '1': Expect variable name. (broken.lox)\n"), sh("lox a.lox"));
  }
}
