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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [1,]      | a value at line 1, column 4
          [01]      | ',' or ']' at line 1, column 3
          {"a" 1}   | ':' at line 1, column 6
          "open     | a closing quote at line 1, column 6
          "\\x"     | an escape at line 1, column 3
          "\\ud83d" | a pair of surrogates at line 1, column 8
          1 2       | the end at line 1, column 3
          """)
  void badJsonIsLocated(String json, String expected) throws IOException {
    assertEquals("Expected " + expected + ".\nexit 65", run("format_json.lox", json));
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
    assertEquals(
        "Rows: 2\na: 2 different, commonest \"1\" (1), \"2,5\" is no number\nb: empty\n",
        run("csv_summary.lox", "a;b\n1;\n2,5;"));
    assertEquals(
        "Row 2 has 1 cells, but the first row has 2.\nexit 65", run("csv_summary.lox", "a;b\n1,2"));
  }
}
