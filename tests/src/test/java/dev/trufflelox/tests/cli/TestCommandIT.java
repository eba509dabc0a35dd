package dev.trufflelox.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.launcher.suite.Outcome;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

/** {@code lox test}. */
class TestCommandIT extends CommandFixture {
  @Test
  void eachFileHasAFreshContextAndAFailureShowsItsDiff() throws Exception {
    write("t/a.lox", "var shared = 1;");
    write("t/b.lox", "shared; // expect runtime error: Undefined variable 'shared'.");
    write("t/c.lox", "print 1; // expect: 1\nprint 2; // expect: 3\n");
    write("t/_lib/module.lox", "print \"no test\";");
    write("t/notes.lox", "// nontest\nprint 1;");

    assertEquals(
        new Outcome(
            """
            FAIL t/c.lox
              Output differs (- expected, + actual):
              - 3  (line 2)
              + 2
            2 passed, 1 failed
            """,
            "",
            1),
        sh("lox test --jobs=1 t"));
    assertEquals(printed("1 passed, 0 failed\n"), sh("lox test t --filter '[bc].lox' --exclude c"));
  }

  @Test
  void findingNoTestIsAFailure() throws Exception {
    assertEquals(new Outcome("0 passed, 0 failed\n", "Found no test.\n", 1), sh("lox test ."));
  }

  @Test
  void aFileThatNeverEndsTimesOut() throws Exception {
    write("loop.lox", "while (true) try { print 1; } finally { continue; }");

    assertEquals(
        new Outcome("FAIL loop.lox\n  Timed out after 0.5 s.\n0 passed, 1 failed\n", "", 1),
        sh("lox test --timeout 0.5 loop.lox"));
  }

  @Test
  void theXmlReportKeepsOutputAsText() throws Exception {
    write("t/a&b.lox", "print '</failure>\\u{1}';");
    write("t/fine.lox", "");

    sh("lox test --junit out/report.xml t");

    Element suite =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("out/report.xml").toFile())
            .getDocumentElement();
    Element first = (Element) suite.getElementsByTagName("testcase").item(0);
    assertEquals("2", suite.getAttribute("tests"));
    assertEquals("1", suite.getAttribute("failures"));
    assertEquals("a&b.lox", first.getAttribute("name"));
    assertContains("+ </failure>\\u{1}", first.getTextContent());
  }

  @Test
  void anotherLoxIsJudgedByItsDialect() throws Exception {
    write("my lox", "[ -f \"$2\" ] && echo \"[line 1] Error: $1\" >&2; exit 65");
    write("t/it's $(a) test.lox", "// [c line 1] Error: c\n// [java line 1] Error: java");
    String command = "lox test t --with 'sh \"my lox\" c'";

    assertEquals(printed("1 passed, 0 failed\n"), sh(command + " --dialect=c"));
    assertContains("+ [line 1] Error: c\n0 passed, 1 failed\n", sh(command).out());
  }

  @Test
  void aCommandThatStartsNoLoxGetsOneMessage() throws Exception {
    write("a.lox", "print 1; // expect: 1");
    write("b.lox", "print 2; // expect: 2");
    write("java", "echo \"Unable to access jarfile $2\" >&2; exit 1");

    Outcome mistyped = sh("lox test --with ./my-clx .");

    assertEquals(failed(64, mistyped.err()), mistyped);
    assertTrue(mistyped.err().matches("Could not run \"./my-clx\": .*my-clx.*\n"), mistyped.err());
    assertEquals(
        failed(64, "Could not run \"sh java -jar x.jar\": Unable to access jarfile x.jar\n"),
        sh("lox test --with 'sh java -jar x.jar' ."));
    assertEquals(failed(64, "--with needs a command.\n"), sh("lox test --with ' ' ."));
  }

  @Test
  void aLoxThatCrashesFailsItsTests() throws Exception {
    write("a.lox", "");
    write("b.lox", "");
    write("crash", "cat \"$1\" && echo 'not implemented' >&2; exit 101");

    assertContains("0 passed, 2 failed", sh("lox test --with 'sh crash' .").out());
  }

  @Test
  void errorsFromAModuleCanBeExpected() throws Exception {
    write("_lib/half.lox", "\n\n\n\nfun half(n) { return n / 2; }");
    write("_lib/fails.lox", "\n\n\nthrow \"No.\";");
    write("_lib/broken.lox", "\n\nvar 1;");
    write(
        "call.lox",
        "import \"_lib/half.lox\" as m;\n"
            + "m.half(nil); // expect runtime error: Operands must be numbers.");
    write("load.lox", "import \"_lib/fails.lox\" as m; // expect runtime error: No.");
    String broken =
        "import \"_lib/broken.lox\" as m; // [line 3] Error at '1': Expect variable name.";
    write("compile.lox", broken);
    write("named.lox", broken + " (_lib/broken.lox)");

    assertEquals(printed("4 passed, 0 failed\n"), sh("lox test ."));
  }

  @Test
  void anotherLoxThatHangsIsStoppedWithItsChildren() throws Exception {
    write("slow", "sleep 600 & echo $! >child; wait");
    write("a.lox", "");

    assertContains("Timed out after 1 s.", sh("lox test --with 'sh slow' --timeout 1 a.lox").out());
    assertEquals(printed(""), sh("while grep -qs 'sleep' /proc/$(cat child)/cmdline; do :; done"));
  }

  @Test
  void aTerminalShowsProgress() throws Exception {
    write("a.lox", "");
    write("b.lox", "");

    try (RunningCommand lox = startOnTerminal("lox test .")) {
      lox.out.await("1 of 2");
      lox.out.await("2 passed, 0 failed");
    }
  }
}
