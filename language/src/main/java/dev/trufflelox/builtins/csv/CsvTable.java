package dev.trufflelox.builtins.csv;

import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.builtins.csv.CsvText.Sample;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.collections.SharedKeys;
import dev.trufflelox.runtime.values.LoxString;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a CSV text as lists or as maps. */
public final class CsvTable {
  private final CsvText text;
  private final Sample sample;
  private final Node location;

  /** With no separator, it takes the one that the text names or uses. */
  public CsvTable(LoxString source, @Nullable Character separator, Node location) {
    this.text = new CsvText(source, location);
    this.location = location;
    Character known = separator != null ? separator : text.declaredSeparator;
    this.sample = known != null ? text.sample(known) : Separators.bestSample(text);
  }

  public LoxList rows() {
    LoxList rows = LoxList.forObjects();
    text.forEachRow(sample.separator(), row -> rows.addObject(new LoxList(row.cells()), location));
    return rows;
  }

  public LoxList records() {
    if (sample.rows().isEmpty() || sample.isMalformed()) {
      // That finds no rows, or reports the malformed one.
      return rows();
    }
    Row header = new HeaderSearch(text, sample.rows()).find();
    int[] columns = namedColumns(header);
    SharedKeys keys = keysOf(header, columns);
    LoxList records = LoxList.forObjects();
    text.forEachRow(
        sample.separator(),
        row -> {
          if (row.line() > header.line()) {
            records.addObject(
                new LoxMap(keys, LoxMap.NO_NUMBERS, valuesOf(row, header, columns)), location);
          }
        });
    return records;
  }

  /** The first column needs no name, if it has values. */
  private int[] namedColumns(Row header) {
    boolean usesFirst =
        sample.rows().stream().anyMatch(row -> row.line() > header.line() && row.isFilled(0));
    return IntStream.range(0, header.width())
        .filter(column -> header.isFilled(column) || (column == 0 && usesFirst))
        .toArray();
  }

  private SharedKeys keysOf(Row header, int[] columns) {
    Set<String> seen = new HashSet<>();
    List<LoxString> names = new ArrayList<>();
    for (int column : columns) {
      if (!seen.add(header.text(column))) {
        throw text.error(
            header.line(),
            "the header has \"" + header.text(column) + "\" twice. Rename one, or use parse()");
      }
      names.add((LoxString) header.cells()[column]);
    }
    return SharedKeys.of(names);
  }

  private @Nullable Object[] valuesOf(Row row, Row header, int[] columns) {
    if (row.width() != header.width()) {
      throw text.error(
          row.line(),
          "the row has "
              + cells(row.width())
              + ", but the header on line "
              + header.line()
              + " has "
              + header.width());
    }
    if (columns.length == row.width()) {
      return row.cells();
    }
    @Nullable Object[] values = new Object[columns.length];
    for (int column = 0, named = 0; column < row.width(); column++) {
      if (named < columns.length && columns[named] == column) {
        values[named++] = row.cells()[column];
      } else if (row.isFilled(column)) {
        throw text.error(
            row.line(),
            "column "
                + (column + 1)
                + " has a value, but no name in the header on line "
                + header.line());
      }
    }
    return values;
  }

  static String cells(int count) {
    return count == 1 ? "1 cell" : count + " cells";
  }
}
