package dev.trufflelox.benchmarks.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final List<Sample> SAMPLES =
      List.of(
          sample("a|,b", "lox", 1, "same"),
          sample("a|,b", "lox", 2, "same"),
          sample("a|,b", "lox", 90, "same"),
          sample("a|,b", "p", 4, "same"),
          sample("a|,b", "q", 6, "same"),
          sample("c", "lox", 1, "same"),
          sample("c", "p", 8, "same"),
          sample("c", "q", 3, "same"),
          sample("wrong", "lox", 1, "one"),
          sample("wrong", "p", 50, "another"));

  private static Sample sample(String program, String runner, double seconds, String output) {
    return new Sample(program, runner, seconds, Double.NaN, 2048, output);
  }

  @Test
  void reportsMediansAndGivesWrongOutputNoRatio() {
    assertEquals(
        """
        | whole process, seconds | lox | p | q | best of p, q |
        | --- | ---: | ---: | ---: | ---: |
        | a\\|,b | 2.000 | 4.000 (2.00x) | 6.000 (3.00x) | 4.000 (2.00x) |
        | c | 1.000 | 8.000 (8.00x) | 3.000 (3.00x) | 3.000 (3.00x) |
        | wrong **(output differs)** | 1.000 | 50.000 | - | - |
        | geometric mean |  | 4.00x | 3.00x | 2.45x |
        | ratio of totals |  | 4.00x | 3.00x | 2.33x |

        | peak memory, MB | lox | p | q | best of p, q |
        | --- | ---: | ---: | ---: | ---: |
        | a\\|,b | 2 | 2 | 2 | 2 |
        | c | 2 | 2 | 2 | 2 |
        | wrong **(output differs)** | 2 | 2 | - | - |
        """,
        new MarkdownReport(new Comparison(SAMPLES, List.of("p", "q"))).render());
  }

  @Test
  void chartsTheSpeedUps() {
    String svg = SpeedChart.render(new Comparison(SAMPLES, List.of()));
    assertTrue(svg.contains(">against p, whole process<") && svg.contains(">8.00x<"), svg);
  }

  @Test
  void aResultsFileKeepsEverySample(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("results.csv");
    for (Sample sample : SAMPLES) {
      ResultsFile.append(file, sample);
    }
    assertEquals(SAMPLES, ResultsFile.read(file));
  }
}
