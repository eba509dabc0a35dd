package dev.trufflelox.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.launcher.suite.Outcome;
import org.junit.jupiter.api.Test;

/** The ways to give {@code lox} a program and options. */
class RunIT extends CommandFixture {
  @Test
  void allThatFollowsTheFileIsTheProgramsOwn() throws Exception {
    write("a.lox", "print args();");
    Outcome expected = printed("[\"--strict\", \"b c\", \"--\", \"@a.lox\", \"test\", \"*\"]\n");
    String arguments = " a.lox --strict 'b c' -- @a.lox test '*'";

    assertEquals(expected, sh("lox" + arguments));
    assertEquals(expected, sh("lox --diagnostics=book" + arguments));
  }

  @Test
  void codeComesFromAnOptionOrStandardInput() throws Exception {
    assertEquals(printed("[\"x\"]\n"), sh("lox -e 'print args();' x"));
    assertEquals(printed("[\"-y\"]\n"), sh("echo 'print args();' | lox - -y"));
    assertEquals(printed("3\n"), sh("echo 'print 1 + 2;' | lox"));
  }

  @Test
  void exitSetsTheCodeAndLosesNoOutput() throws Exception {
    assertEquals(new Outcome("a\n", "", 3), sh("lox -e 'print \"a\"; exit(3); print \"b\";'"));
  }

  @Test
  void strictAndLanguageOptionsReachTheEngine() throws Exception {
    write("a.lox", "print str;");
    write("deep.lox", "fun f(n) { if (n > 0) f(n - 1); } f(50);");

    assertEquals(
        failed(70, "Undefined variable 'str'.\n[line 1] in script\n"), sh("lox --strict a.lox"));
    assertContains("Stack overflow.", sh("lox --lox.MaxCallDepth=10 deep.lox").err());
  }

  @Test
  void aWrongOptionGetsASuggestion() throws Exception {
    write("a.lox", "print 1;");

    assertEquals(
        failed(
            64,
            """
            Unknown option: '--strcit'
            Did you mean --strict?
            Run 'lox --help' for the options.
            """),
        sh("lox --strcit a.lox"));
    Outcome dotted = sh("lox --engine.TraceCompilaton a.lox");
    assertEquals(64, dotted.exitCode());
    assertContains("engine.TraceCompilation=", dotted.err());
  }

  @Test
  void versionSaysWhetherTheJitIsOn() throws Exception {
    assertContains("\nJIT: on\n", sh("lox --version").out());
    assertContains("\nJIT: off\n", sh("lox --engine.Compilation=false --version").out());
  }

  @Test
  void theDistributionCompilesHotCode() throws Exception {
    write("hot.lox", "fun hot(n) { return n + 1; } var n = 0; while (true) n = hot(n);");

    try (RunningCommand lox = start("exec lox --engine.TraceCompilation=true hot.lox")) {
      assertContains("[engine] opt done", lox.err.awaitMatch(".*\n").group());
    }
  }

  @Test
  void aPlainRunLoadsNoOptionParserOrLineEditorAndLeavesTheHomeAlone() throws Exception {
    write("a.lox", "print 1;");

    assertEquals(
        printed("1\n"),
        sh("LOX_JAVA_OPTS=\"-Duser.home=$HOME -Xlog:class+init:file=init.log\" lox a.lox"));
    String initialized = read("init.log");
    assertContains("dev/trufflelox/launcher/Main", initialized);
    assertFalse(initialized.contains("picocli/") || initialized.contains("org/jline/"));
    assertFalse(folder.resolve("home").toFile().exists());
  }

  @Test
  void historyFollowsTheXdgRules() throws Exception {
    try (RunningCommand lox = startOnTerminal("XDG_STATE_HOME=relative lox")) {
      lox.out.await("> ");
      lox.type(":quit\r");
      assertEquals(0, lox.finish().exitCode());
    }
    assertContains(":quit", read("home/.local/state/truffle-lox/history"));
    assertEquals(printed("700\n"), sh("find home -type d -printf '%m\\n' | sort -u"));
    assertFalse(folder.resolve("relative").toFile().exists());
  }

  @Test
  void checkReportsEveryFileAndRunsNothing() throws Exception {
    write("src/a.lox", "print 1\nprint ;");
    write("src/fine.lox", "print 1;");
    write("src/z.lox", "return;");

    assertEquals(printed(""), sh("lox check src/fine.lox"));
    assertEquals(
        failed(
            65,
            """
            [line 2] Error at 'print': Expect ';' after value. (src/a.lox)
            [line 2] Error at ';': Expect expression. (src/a.lox)
            [line 1] Error at 'return': Can't return from top-level code. (src/z.lox)
            """),
        sh("lox check src"));
  }

  @Test
  void helpListsTheOptionsThatCompletionOffers() throws Exception {
    String completions = "'" + DISTRIBUTION.resolve("share/completions") + "'";
    for (String command : new String[] {"lox", "lox test"}) {
      String listed = sh(command + " --help | grep -oP '^ +(-\\w, )?\\K--[a-z]+' | sort").out();
      String offered =
          sh(String.format(
                  """
                  . %s/lox.bash
                  COMP_WORDS=(%s --); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _lox
                  printf '%%s\\n' "${COMPREPLY[@]}" | grep -v '^--lox' | sort
                  """,
                  completions, command))
              .out();
      String forZsh = sh("cat " + completions + "/_lox").out();

      assertContains("--strict", listed);
      assertEquals(listed, offered);
      assertTrue(listed.lines().allMatch(forZsh::contains), listed);
    }
  }
}
