package dev.trufflelox.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** Profiles and coverage. */
class ReportsIT extends CommandFixture {
  private static final String SIGN =
      """
      fun sign(n) {
        // Zero counts as positive.
        if (n < 0) {
          return -1;
        }
        return 1;
      }
      fun unused() {
        print "never";
      }
      """;

  private static final String BUSY =
      """
      // Runs for long enough to be sampled.
      fun spin() {
        var start = clock();
        while (clock() - start < 0.5) {}
      }
      spin();
      exit(0);
      """;

  @Test
  void theSamplerShowsLoxNamesAndLines() throws Exception {
    write("busy.lox", BUSY);

    String histogram = sh("lox --cpusampler busy.lox").out();

    assertTrue(histogram.lines().anyMatch(row -> row.matches(" spin .*busy.lox~2-5.*")), histogram);
  }

  @Test
  void theSamplerDrawsAFlameGraph() throws Exception {
    write("busy.lox", BUSY);

    assertEquals(0, sh("lox --cpusampler=flamegraph busy.lox").exitCode());
    assertContains("\"spin\"", read("flamegraph.svg"));
  }

  @Test
  void coverageGivesASummaryAndLcov() throws Exception {
    write("sign.lox", SIGN + "print sign(1) + sign(2);\n");

    assertEquals(
        printed(
            """
            2
            Lines                 Statements            Functions             File
             71% 5/7               71% 5/7               50% 1/2              sign.lox
            """),
        sh("lox --lcov lcov.info sign.lox"));
    assertEquals(
        """
        SF:sign.lox
        FN:1,sign@1
        FN:8,unused@8
        FNDA:2,sign@1
        FNDA:0,unused@8
        FNF:2
        FNH:1
        DA:1,1
        DA:3,2
        DA:4,0
        DA:6,2
        DA:8,1
        DA:9,0
        DA:11,1
        LF:7
        LH:5
        end_of_record
        """,
        read("lcov.info"));
  }

  @Test
  void inLcovEachFunctionHasItsOwnNameAndARecordForItsFirstLine() throws Exception {
    write(
        "all.lox",
        """
        class Box {
          open() {
            return 1;
          }
          shut() {}
        }
        var pair = [fun () { return 1; }, fun () { return 2; }];
        fun script() {}
        pair[Box().open()](); script();
        """);

    sh("lox --lcov lcov.info all.lox");

    assertEquals(
        """
        SF:all.lox
        FN:2,open@2
        FN:5,shut@5
        FN:7,<fn>@7
        FN:7,<fn>@7:35
        FN:8,script@8
        FNDA:1,open@2
        FNDA:0,shut@5
        FNDA:0,<fn>@7
        FNDA:1,<fn>@7:35
        FNDA:1,script@8
        FNF:5
        FNH:3
        DA:1,1
        DA:2,1
        DA:3,1
        DA:5,0
        DA:7,1
        DA:8,1
        DA:9,1
        LF:7
        LH:6
        end_of_record
        """,
        read("lcov.info"));
  }

  @Test
  void coverageLeavesTheSamplersReportAlone() throws Exception {
    write("busy.lox", BUSY);

    String reports = sh("lox --coverage --cpusampler busy.lox").out();

    assertContains("Sampling Histogram", reports);
    assertTrue(reports.endsWith("100% 1/1              busy.lox\n"), reports);
  }

  @Test
  void theToolsFilterAppliesToTheSummary() throws Exception {
    write("sign.lox", SIGN);
    write("main.lox", "import \"sign.lox\" as m; m.sign(1);");

    assertEquals(
        printed(
            """
            Lines                 Statements            Functions             File
             66% 4/6               66% 4/6               50% 1/2              sign.lox
            """),
        sh("lox --coverage '--coverage.FilterFile=*sign.lox' main.lox"));
  }

  @Test
  void theCoverageOfASuiteAddsUpItsTests() throws Exception {
    write("_sign.lox", SIGN);
    write("down.lox", "import \"_sign.lox\" as m; print m.sign(-5); // expect: -1");
    write("up.lox", "import \"_sign.lox\" as m; print m.sign(5); // expect: 1");

    String report = sh("lox test --coverage .").out();

    assertContains(
        " 83% 5/6               83% 5/6               50% 1/2              _sign.lox", report);
    assertTrue(report.endsWith("(all files)\n2 passed, 0 failed\n"), report);
  }
}
