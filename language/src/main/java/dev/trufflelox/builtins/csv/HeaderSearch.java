package dev.trufflelox.builtins.csv;

import dev.trufflelox.runtime.values.LoxError;
import java.util.List;

/**
 * Finds the header among a text's first rows, below any title and notes. It goes by how full the
 * rows are, and by the rule that a header has words where the rows below have numbers or dates.
 * Where those leave a doubt it fails, since a wrong guess would drop a row without a word.
 */
final class HeaderSearch {
  private final CsvText text;
  private final List<Row> rows;

  HeaderSearch(CsvText text, List<Row> rows) {
    this.text = text;
    this.rows = rows;
  }

  Row find() {
    List<Row> table =
        rows.stream().filter(row -> row.filledCount() > 1 && !isLabelled(row)).toList();
    if (table.isEmpty()) {
      return unlessAboveAnother(0);
    }
    int width = Row.usualWidth(table);
    Row fullest =
        table.stream()
            .filter(row -> row.width() == width)
            .reduce((best, row) -> row.filledCount() > best.filledCount() ? row : best)
            .orElseThrow();
    int full = rows.indexOf(fullest);
    for (int i = 0; i < full; i++) {
      Row row = rows.get(i);
      if (lacksOnlyTheFirstName(row, fullest) || !(isTitle(row, width) || isNoteAbove(i, full))) {
        return row;
      }
    }
    if (full > 0 && looksLikeData(full)) {
      throw cannotTell(rows.get(full - 1), fullest);
    }
    return unlessAboveAnother(full);
  }

  /** As pandas and R write a table whose first column numbers the rows. */
  private static boolean lacksOnlyTheFirstName(Row row, Row fullest) {
    return row.width() == fullest.width()
        && !row.isFilled(0)
        && fullest.isFilled(0)
        && row.filledCount() == fullest.filledCount() - 1;
  }

  /** One cell, a label with its value, or a comment or a sentence that its commas have split. */
  private static boolean isTitle(Row row, int width) {
    if (row.filledCount() <= 1 || isLabelled(row)) {
      return true;
    }
    return row.width() != width && isProse(row);
  }

  private static boolean isProse(Row row) {
    return row.text(0).startsWith("#") || isSplitAtCommas(row);
  }

  /** Such as {@code Smith, John}. */
  private static boolean isSplitAtCommas(Row row) {
    return row.filledColumns().skip(1).allMatch(column -> row.text(column).startsWith(" "));
  }

  /** Such as {@code Author:,Ada}. */
  private static boolean isLabelled(Row row) {
    return row.filledCount() == 2
        && row.text(0).stripTrailing().endsWith(":")
        && !row.text(1).endsWith(":");
  }

  /** For a row of several cells. If it is no note, it is a header that the rows don't fit. */
  private boolean isNoteAbove(int index, int full) {
    Row row = rows.get(index);
    Row fullest = rows.get(full);
    if (row.filledCount() >= fullest.filledCount() || fullest.valueCount() > 0) {
      return false;
    }
    boolean standsApart = fullest.line() > row.line() + (full - index);
    if (standsApart || row.valueCount() > 0 || headsValues(full)) {
      return true;
    }
    throw cannotTell(row, fullest);
  }

  /** A header may have years in it, but then it has more columns than a list of pairs has. */
  private boolean looksLikeData(int index) {
    Row row = rows.get(index);
    Row above = rows.get(index - 1);
    // A spreadsheet that separates with semicolons quotes no comma, even in a file of one column.
    boolean mayBeOneCell = isSplitAtCommas(row) && !headsValues(index);
    if (above.line() == row.line() - 1
        && above.width() != row.width()
        && (index == rows.size() - 1 || mayBeOneCell)) {
      return true;
    }
    int values = row.valueCount();
    return values == row.filledCount() || (values > 0 && row.filledCount() == 2);
  }

  /** A note may be as full as the header below it. */
  private Row unlessAboveAnother(int index) {
    Row row = rows.get(index);
    if (index + 1 < rows.size() && headsValues(index + 1)) {
      Row next = rows.get(index + 1);
      boolean standsApart = next.line() > row.line() + 1;
      boolean mayBeNote = standsApart || row.valueCount() > 0 || (isProse(row) && !isProse(next));
      if (mayBeNote && next.filledCount() >= row.filledCount()) {
        throw cannotTell(row, next);
      }
    }
    return row;
  }

  /** Whether the row has only words, above a column that has only numbers or dates. */
  private boolean headsValues(int index) {
    List<Row> below = rows.subList(index + 1, rows.size());
    return rows.get(index).valueCount() == 0
        && rows.get(index).filledColumns().anyMatch(column -> hasOnlyValues(below, column));
  }

  private static boolean hasOnlyValues(List<Row> rows, int column) {
    List<Row> filled = rows.stream().filter(row -> row.isFilled(column)).toList();
    return !filled.isEmpty() && filled.stream().allMatch(row -> row.hasValueIn(column));
  }

  private LoxError cannotTell(Row upper, Row lower) {
    return text.error(
        lower.line(),
        "the header may be this row, which fills "
            + CsvTable.cells(lower.filledCount())
            + ", or line "
            + upper.line()
            + ", which fills "
            + upper.filledCount()
            + ". Remove the rows above the header, name every column, or use parse()");
  }
}
