package dev.trufflelox.tests.cli;

import static dev.trufflelox.tests.support.Project.ROOT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.launcher.suite.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** When {@code ./lox} builds. A stand-in for Maven counts builds, and reads all its input. */
class CheckoutScriptIT extends CommandFixture {
  private static final String LOX = "PATH=$PWD/tools:$PATH 'a b/lox'";

  @BeforeEach
  void layOutCheckout() throws Exception {
    write(
        "tools/mvn",
        """
        #!/bin/sh
        cat >/dev/null; echo build >>builds; sleep 0.3
        cd 'a b/launcher/target' && mkdir -p lox/bin && echo cat >lox/bin/lox && chmod +x lox/bin/* && touch assembled
        """);
    sh(
        "chmod +x tools/mvn; mkdir 'a b'; cd 'a b'; cp '"
            + ROOT.resolve("lox")
            + """
            ' .
            mkdir -p {runtime-tables,syntax,language,launcher}/src/main launcher/src/{dist,build}
            touch pom.xml {runtime-tables,syntax,language,launcher}/pom.xml
            """);
  }

  @Test
  void buildsOnceForTwoFirstRunsAndAgainAfterAChange() throws Exception {
    Outcome both = sh("echo 1 | " + LOX + " >1 & echo 2 | " + LOX + " >2; wait; cat 1 2");
    assertEquals("1\n2\n", both.out());
    assertContains("lox: building", both.err());

    assertEquals(printed("3\n"), sh("echo 3 | " + LOX));
    assertEquals("build\n", read("builds"));

    write("a b/language/src/main/New.java", "");
    sh(LOX);
    assertEquals("build\nbuild\n", read("builds"));
  }

  @Test
  void saysWhatToInstallWhenNoJdkIsNewEnough() throws Exception {
    write(
        "tools/mvn",
        "#!/bin/sh\necho '[ERROR] Cannot find matching toolchain definitions'; exit 1");

    write("a b/pom.xml", "<graalvm.version>25.0.7</graalvm.version>");

    Outcome outcome = sh(LOX);

    assertEquals(69, outcome.exitCode());
    assertContains("lox: install a JDK 25 (25.0.7 or later), ", outcome.err());
  }
}
