package dev.trufflelox.builtins.csv;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.collections.LoxTuple;
import dev.trufflelox.runtime.collections.SharedKeys;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxIterator;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Numbers;
import dev.trufflelox.runtime.values.Safepoints;
import dev.trufflelox.runtime.values.TextBuilder;
import dev.trufflelox.runtime.values.Values;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Writes rows as CSV in which text stays text, in a spreadsheet too. */
public final class CsvOutput {
  private static final String FORMULA_SIGNS = "=+-@";
  private static final Pattern SIGNED_NUMBER =
      Pattern.compile("[+-]([.,]?\\d[\\d.,]*+([eE][+-]?\\d+)?%?)?");

  /** Whoever reads the file may guess another separator, and must not split a cell by it. */
  private static final QuoteStrategy ANY_SEPARATOR =
      new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String value) {
          return value.indexOf(';') >= 0
              || value.indexOf('\t') >= 0
              || value.indexOf(',') >= 0
              || value.isBlank()
              || value.startsWith("sep=");
        }
      };

  private final boolean allowsFormulas;
  private final Node location;

  public CsvOutput(boolean allowsFormulas, Node location) {
    this.allowsFormulas = allowsFormulas;
    this.location = location;
  }

  public LoxString write(LoxList rows, char separator) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    LoxList header = rows.size() > 0 && rows.get(0) instanceof LoxMap ? allKeys(rows) : null;
    try (CsvWriter writer =
        CsvWriter.builder().fieldSeparator(separator).quoteStrategy(ANY_SEPARATOR).build(bytes)) {
      if (header != null) {
        writer.writeRecord(textsOf(header, 0));
      }
      for (int i = 0; i < rows.size(); i++) {
        TruffleSafepoint.poll(location);
        writer.writeRecord(
            textsOf(header == null ? listAt(rows, i) : valuesOf(mapAt(rows, i), header), i));
        TextBuilder.checkLength(bytes.size(), location);
      }
    } catch (IOException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
    return LoxString.ofUtf8(bytes.toByteArray());
  }

  /** In the order that they first appear. */
  private LoxList allKeys(LoxList rows) {
    LoxMap seen = new LoxMap(SharedKeys.of(List.of()), LoxMap.NO_NUMBERS, LoxMap.NO_REFERENCES);
    LoxList keys = new LoxList();
    for (int i = 0; i < rows.size(); i++) {
      Safepoints.pollSometimes(location, i);
      for (LoxIterator own = mapAt(rows, i).iterator(); own.advance(); ) {
        Object key = own.current();
        if (seen.get(key, location) == null) {
          seen.put(key, true, location);
          keys.add(key, location);
        }
      }
    }
    return keys;
  }

  private LoxList valuesOf(LoxMap record, LoxList header) {
    Object[] values = new Object[header.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = Objects.requireNonNullElse(record.get(header.get(i), location), Nil.NIL);
    }
    return new LoxList(values);
  }

  private LoxMap mapAt(LoxList rows, int index) {
    if (rows.get(index) instanceof LoxMap record) {
      return record;
    }
    throw error(
        index, "it is " + Values.describe(rows.get(index)) + ", but the first row is a map");
  }

  private LoxObject listAt(LoxList rows, int index) {
    Object row = rows.get(index);
    if (row instanceof LoxList || row instanceof LoxTuple) {
      return (LoxObject) row;
    }
    throw error(index, "it is " + Values.describe(row) + ", and not a list of cells");
  }

  private List<String> textsOf(LoxObject row, int index) {
    List<String> texts = new ArrayList<>();
    for (LoxIterator cells = Objects.requireNonNull(row.iterator()); cells.advance(); ) {
      texts.add(textOf(cells.current(), index));
    }
    return texts;
  }

  private String textOf(Object cell, int index) {
    if (cell instanceof LoxString string) {
      return allowsFormulas || !isFormula(string.text()) ? string.text() : "'" + string;
    } else if (cell instanceof Double number) {
      return Double.isFinite(number)
          ? Numbers.format(number)
          : textOf(Numbers.toLoxString(number), index);
    } else if (cell instanceof Boolean) {
      return cell.toString();
    } else if (cell == Nil.NIL) {
      return "";
    }
    throw error(index, "a cell can't be " + Values.describe(cell));
  }

  /** Some spreadsheets skip white space in front of a formula. A sign alone is none. */
  private static boolean isFormula(String text) {
    String start = text.stripLeading();
    return !start.isEmpty()
        && FORMULA_SIGNS.indexOf(start.charAt(0)) >= 0
        && !SIGNED_NUMBER.matcher(start).matches();
  }

  private LoxError error(int index, String cause) {
    return Errors.error(location, "Can't write CSV at rows[" + index + "]: " + cause + ".");
  }
}
