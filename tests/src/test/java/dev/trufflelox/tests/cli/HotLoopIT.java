package dev.trufflelox.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.launcher.suite.Outcome;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Loops that are compiled while they run, with the launcher's own options. */
class HotLoopIT extends CommandFixture {
  private static final String WAITING_FOR_THE_COMPILER =
      "lox --engine.BackgroundCompilation=false --engine.CompilationFailureAction=Throw ";

  @Test
  void anErrorKeepsItsFunctionAndLine() throws Exception {
    write(
        "fails.lox",
        """
        fun pick(i) { if (i == 90000) return nil; return i; }
        fun sum() {
          var total = 0;
          for (var i = 0; i < 100000; i = i + 1) {
            total = total + pick(i);
          }
        }
        sum();
        """);

    assertEquals(
        failed(
            70,
            """
            Operands must be two numbers or two strings.
            [line 5] in sum()
            [line 8] in script
            """),
        sh(WAITING_FOR_THE_COMPILER + "fails.lox"));
  }

  @Test
  void variablesSurviveAThrowAndAChangeOfType() throws Exception {
    write(
        "leaves.lox",
        """
        fun run() {
          var count = 0;
          var last;
          try {
            while (true) {
              count += 1;
              last = count < 50000 ? count : "many";
              if (count == 90000) throw "stop";
            }
          } catch (e) {
            print '${e} ${count} ${last}';
          }
        }
        run();
        """);

    assertEquals(printed("stop 90000 many\n"), sh(WAITING_FOR_THE_COMPILER + "leaves.lox"));
  }

  /** The branch is taken once in the first two calls, and in each round of the third. */
  @Test
  void aRareBranchCostsNoCompilationUntilItIsCommon() throws Exception {
    String search =
        """
        fun search(from) {
          var found = "";
          for (var i = 0; i < 100000; i += 1) {
            if (i >= from) found = 'the long way round to ${i}';
          }
          return found;
        }
        print search(99999);
        """;
    write("rare.lox", search + "print search(99999);");
    write("common.lox", search + "print search(0);");

    Outcome rare = sh(WAITING_FOR_THE_COMPILER + "--engine.TraceCompilation rare.lox");
    Outcome common = sh(WAITING_FOR_THE_COMPILER + "--engine.TraceCompilation common.lox");

    assertEquals("the long way round to 99999\n".repeat(2), rare.out());
    assertEquals(rare.out(), common.out());
    assertEquals(1, loopCompilations(rare), rare.err());
    assertEquals(2, loopCompilations(common), common.err());
  }

  private static long loopCompilations(Outcome traced) {
    return traced.err().lines().filter(line -> line.matches(".*opt done.*<OSR>.*")).count();
  }

  @Test
  void aListThatIsWalkedAsItGrowsIsCollected() throws Exception {
    write(
        "chain.lox",
        """
        class Link { init() { this.next = nil; } }
        fun walk() {
          var link = Link();
          for (var i = 0; i < 30000000; i = i + 1) link = link.next = Link();
          print "done";
        }
        walk();
        """);

    // Kept alive, the links would take 1,400 MB.
    Outcome outcome =
        sh("LOX_JAVA_OPTS=-Xlog:gc:file=gc.log " + WAITING_FOR_THE_COMPILER + "chain.lox");

    assertEquals(printed("done\n"), outcome);
    int largestHeap =
        Pattern.compile("\\((\\d+)M\\)")
            .matcher(read("gc.log"))
            .results()
            .mapToInt(size -> Integer.parseInt(size.group(1)))
            .max()
            .orElseThrow();
    assertTrue(largestHeap < 700, () -> largestHeap + " MB");
  }
}
