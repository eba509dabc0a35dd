package dev.trufflelox.builtins.csv;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A row that is not blank, with the line that it starts on. Each cell is a string. */
@SuppressWarnings("ArrayRecordComponent") // A list or a map takes the array over.
record Row(long line, Object[] cells) {
  /** How numbers, amounts, dates and times start, and names don't. */
  private static final Pattern VALUE =
      Pattern.compile("[\\s\\p{Sc}(+.\u2212-]*+\\d[\\d\\h\\p{Sc}.,:/%'()+eETZ-]*+");

  int width() {
    return cells.length;
  }

  String text(int column) {
    return cells[column].toString();
  }

  boolean isFilled(int column) {
    return column < width() && !text(column).isBlank();
  }

  IntStream filledColumns() {
    return IntStream.range(0, width()).filter(this::isFilled);
  }

  int filledCount() {
    return (int) filledColumns().count();
  }

  boolean hasValueIn(int column) {
    return column < width() && VALUE.matcher(text(column)).matches();
  }

  int valueCount() {
    return (int) filledColumns().filter(this::hasValueIn).count();
  }

  /** The width that most of the rows have, and of equally common ones the latest. */
  static int usualWidth(List<Row> rows) {
    Map<Integer, Integer> counts = new HashMap<>();
    int usual = 0;
    for (Row row : rows) {
      if (counts.merge(row.width(), 1, Integer::sum) >= counts.getOrDefault(usual, 0)) {
        usual = row.width();
      }
    }
    return usual;
  }
}
