package dev.trufflelox.tests.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.tests.support.CapturedContext;
import dev.trufflelox.tests.support.Project;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the programs in docs/examples on their data, with each kind of line ending. */
class ExamplesTest {
  private static final Path EXAMPLES = Project.ROOT.resolve("docs/examples");

  @TempDir Path folder;

  /** What the example prints, with the data as its input and as the file that it is given. */
  private String run(String example, String data) throws IOException {
    Path file = Files.writeString(folder.resolve("data"), data);
    String argument = example.startsWith("word") ? "4" : file.toString();
    try (InputStream input = Files.newInputStream(file);
        var lox = new CapturedContext(input, argument)) {
      try {
        lox.context().eval(Source.newBuilder("lox", EXAMPLES.resolve(example).toFile()).build());
        return lox.printed();
      } catch (PolyglotException e) {
        assertTrue(e.isExit(), e::toString);
        return lox.printed() + "exit " + e.getExitStatus();
      }
    }
  }

  private void check(String example, String dataFile, String expected) throws IOException {
    String data = Files.readString(EXAMPLES.resolve("data").resolve(dataFile));
    assertEquals(expected, run(example, data));
    assertEquals(expected, run(example, "\uFEFF" + data.strip().replace("\n", "\r\n")));
    assertEquals(expected, run(example, data.replace('\n', '\r')));
  }

  @Test
  void wordFrequencies() throws IOException {
    check("word_frequencies.lox", "fable.txt", "10 the\n3 crow\n3 fox\n2 and\n");
    assertEquals("2 l'été\n1 straße\n", run("word_frequencies.lox", "'L’été', l'été. Straße"));
  }

  @Test
  void formatJson() throws IOException {
    check(
        "format_json.lox",
        "order.json",
        """
        {
          "id": 1042,
          "paid": true,
          "note": "Ring \\"twice\\"\\né😀",
          "gift": null,
          "items": [
            {
              "name": "tea",
              "price": 4.5
            },
            {
              "name": "cup",
              "price": 12
            }
          ],
          "tags": []
        }
        """);
  }

  @Test
  void badJsonIsLocated() throws IOException {
    assertEquals(
        "Can't parse JSON at line 1, column 4: expected a value but found ']'.\nexit 65",
        run("format_json.lox", "[1,]"));
  }

  @Test
  void shortestPath() throws IOException {
    check(
        "shortest_path.lox",
        "maze.txt",
        """
        ###########
        #S**#*****#
        #.#*#*###*#
        #.#***#..*#
        #.#####.#*#
        #.....#.#E#
        ###########
        Steps: 16
        """);
    assertEquals("There is no path.\nexit 1", run("shortest_path.lox", "S#E"));
  }

  @Test
  void csvSummary() throws IOException {
    check(
        "csv_summary.lox",
        "weather.csv",
        """
        Rows: 6
        city: 3 different, commonest "Zürich" (3)
        temperature: from -8.5 to 15, mean 2.88, median 3.25
        rain: from 0 to 20, mean 8.30, median 6.00, 1 missing
        note: 3 different, commonest "fog, then sun" (2), 2 missing
        """);
  }

  @Test
  void aTitleAndDecimalCommasGiveTheCleanFilesSummary() throws IOException {
    assertEquals(
        run("csv_summary.lox", "city,rain\nOslo,4.5\nBern,12\n"),
        run("csv_summary.lox", "Weather;\n;\ncity;rain\nOslo;4,5\nBern;12\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a;b/1;/x;       | Rows: 2/a: 2 different, commonest "1" (1), "x" is no number/b: empty/
          a;b/x;1,234     | "b" has 1,234, whose comma may mark decimals or thousands. Use a point./exit 65
          a;b/x;1,5/y;2.5 | "b" has both 1,5 and 2.5. Use one mark./exit 65
          a,b/x,1/Total,1 | The last row, "Total", would count the others twice. Remove it./exit 65
          a;b/1,2         | Can't parse CSV at line 2: the row has 1 cell, but the header on line 1 has 2./exit 65
          """)
  void csvSummarySaysWhatItCannotRead(String lines, String expected) throws IOException {
    assertEquals(expected.replace('/', '\n'), run("csv_summary.lox", lines.replace('/', '\n')));
  }
}
