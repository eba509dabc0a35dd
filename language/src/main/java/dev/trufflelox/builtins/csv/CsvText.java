package dev.trufflelox.builtins.csv;

import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.io.TextFiles;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Safepoints;
import dev.trufflelox.runtime.values.Transcoder;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A text that FastCSV splits into rows, as often as it is asked to and by any separator. */
public final class CsvText {
  private static final Pattern SEPARATOR_LINE = Pattern.compile("sep=(.)[,;\t]*(\r|\n|$)");
  private static final int SEPARATOR_LINE_BYTES = 256;

  /** Enough to get past any title and notes. */
  private static final int SAMPLE_ROWS = 200;

  private final byte[] bytes;
  private final Transcoder strings;
  private final Node location;

  /** The one that a first line such as {@code sep=;} names. */
  final @Nullable Character declaredSeparator;

  CsvText(LoxString text, Node location) {
    this.bytes = Transcoder.sharedBytes(TextFiles.withoutByteOrderMark(text));
    this.strings = LoxContext.get(location).contextStates().get(Transcoder.class, Transcoder::new);
    this.location = location;
    Matcher first =
        SEPARATOR_LINE.matcher(
            new String(
                bytes, 0, Math.min(bytes.length, SEPARATOR_LINE_BYTES), StandardCharsets.UTF_8));
    declaredSeparator =
        first.lookingAt() && canSeparate(first.group(1)) ? first.group(1).charAt(0) : null;
  }

  public static boolean canSeparate(String text) {
    return text.length() == 1 && !"\"\r\n".contains(text);
  }

  /** The first rows. If one of them is malformed, they end before it. */
  record Sample(char separator, List<Row> rows, boolean isMalformed) {}

  Sample sample(char separator) {
    List<Row> rows = new ArrayList<>();
    try {
      read(separator, new Cells(), row -> rows.add(row) && rows.size() < SAMPLE_ROWS);
      return new Sample(separator, rows, false);
    } catch (CsvParseException e) {
      return new Sample(separator, rows, true);
    }
  }

  void forEachRow(char separator, Consumer<Row> action) {
    Cells cells = new Cells();
    try {
      read(
          separator,
          cells,
          row -> {
            action.accept(row);
            return true;
          });
    } catch (CsvParseException e) {
      throw error(
          cells.line,
          String.valueOf(e.getMessage()).startsWith("Unclosed")
              ? "a quote is never closed"
              : "a cell goes on after its closing quote. A quote inside quotes is written twice");
    }
  }

  private void read(char separator, Cells cells, Predicate<Row> wantsMore) {
    CsvReader<Cells> reader =
        CsvReader.builder()
            .fieldSeparator(separator)
            .allowUnclosedQuote(false)
            .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
            .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
            .maxBufferSize(Integer.MAX_VALUE)
            .build(
                cells,
                new InputStreamReader(new ByteArrayInputStream(bytes), StandardCharsets.UTF_8));
    reader.skipLines(declaredSeparator == null ? 0 : 1);
    try {
      int count = 0;
      for (Iterator<Cells> rows = reader.iterator(); rows.hasNext(); ) {
        Safepoints.pollSometimes(location, count++);
        Row row = rows.next().toRow();
        if (row != null && !wantsMore.test(row)) {
          return;
        }
      }
    } catch (CsvParseException e) {
      // FastCSV wraps whatever is thrown under it, even running out of memory.
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  LoxError error(long line, String cause) {
    return Errors.error(location, "Can't parse CSV at line " + line + ": " + cause + ".");
  }

  /** Takes each cell straight from FastCSV's buffer. */
  private final class Cells extends CsvCallbackHandler<Cells> {
    private Object[] cells = new Object[16];
    private int count;
    private boolean isBlank;
    private long line;

    @Override
    protected void beginRecord(long startingLine) {
      line = startingLine;
      count = 0;
      isBlank = true;
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean isQuoted) {
      if (count == cells.length) {
        TruffleSafepoint.poll(location);
        cells = Arrays.copyOf(cells, 2 * count);
      }
      cells[count++] = Objects.requireNonNull(strings.fromChars(buffer, offset, length));
      for (int i = offset; isBlank && i < offset + length; i++) {
        isBlank = !isQuoted && (buffer[i] == ' ' || buffer[i] == '\t');
      }
    }

    @Nullable Row toRow() {
      if (isBlank) {
        return null;
      }
      Object[] own = new Object[count];
      System.arraycopy(cells, 0, own, 0, count);
      return new Row(line, own);
    }

    @Override
    protected Cells buildRecord() {
      return this;
    }

    @Override
    protected RecordType getRecordType() {
      return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
      return count;
    }

    @Override
    protected void setComment(char[] buffer, int offset, int length) {}

    @Override
    protected void setEmpty() {}
  }
}
