package dev.trufflelox.builtins.csv;

import dev.trufflelox.builtins.csv.CsvText.Sample;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Finds which of comma, semicolon and tab a text's rows use. */
final class Separators {
  /** A comma that is neither a decimal mark nor part of a sentence. */
  private static final Pattern BARE_COMMA = Pattern.compile("(?<!\\d),(?! )|,(?![ \\d])");

  private Separators() {}

  /** The first rows, split by the separator that makes the best table of them. */
  static Sample bestSample(CsvText text) {
    Sample best = text.sample(',');
    for (char separator : new char[] {';', '\t'}) {
      Sample other = text.sample(separator);
      int lead = score(other) - score(best);
      if (lead == 0 && score(other) > 0 && separator == ';' && hasBareComma(other)) {
        throw text.error(
            other.rows().get(0).line(),
            "both ',' and ';' split the rows evenly. Pass the right one as the separator");
      }
      // Commas and semicolons are common inside cells, and tabs are not.
      if ((lead >= 0 && score(other) > 0)
          || (score(best) == 0
              && best.isMalformed()
              && !other.isMalformed()
              && other.rows().stream().anyMatch(row -> row.width() > 1))) {
        best = other;
      }
    }
    return best;
  }

  /** The number of rows with the usual width. It counts double if the sample ends with one. */
  private static int score(Sample sample) {
    List<Row> rows = sample.rows();
    List<Row> split = rows.stream().filter(row -> row.width() > 1).toList();
    if (split.isEmpty()) {
      return 0;
    }
    int width = Row.usualWidth(split);
    int count = (int) split.stream().filter(row -> row.width() == width).count();
    boolean endsWell = !sample.isMalformed() && rows.get(rows.size() - 1).width() == width;
    boolean isStray =
        rows.get(0).width() == 1 && (count == 1 || (!endsWell && 2 * count <= rows.size()));
    return isStray ? 0 : endsWell ? 2 * count : count;
  }

  private static boolean hasBareComma(Sample sample) {
    return sample.rows().stream()
        .flatMap(row -> Arrays.stream(row.cells()))
        .anyMatch(cell -> BARE_COMMA.matcher(cell.toString()).find());
  }
}
