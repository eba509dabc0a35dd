package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** The module {@code lox:system}. */
final class SystemModuleBuiltins {
  private SystemModuleBuiltins() {}

  abstract static class EnvNode extends BuiltinNode.Unary {
    @Specialization
    @TruffleBoundary
    final Object env(LoxString name) {
      Map<String, String> variables = context().env().getEnvironment();
      // That is all that Truffle shows of a refusal.
      if (variables.isEmpty()) {
        throw Errors.error(
            this,
            "Can't read the variable '"
                + name
                + "': the host program does not allow access to the environment."
                + " Its setting is allowEnvironmentAccess.");
      }
      String value = variables.get(name.text());
      return value == null ? Nil.NIL : LoxString.of(value);
    }
  }

  abstract static class SleepNode extends BuiltinNode.Unary {
    @Specialization
    @TruffleBoundary
    final Nil sleep(double seconds) {
      if (!(seconds >= 0)) {
        throw expected("a number of seconds that is not negative", seconds);
      }
      context().console().flush(this);
      long nanos = (long) (seconds * 1e9);
      // Truffle wakes the thread for each safepoint, and then runs this again.
      TruffleSafepoint.setBlockedThreadInterruptible(
          this,
          start -> TimeUnit.NANOSECONDS.sleep(nanos - (System.nanoTime() - start)),
          System.nanoTime());
      return Nil.NIL;
    }
  }

  abstract static class FormatTimeNode extends BuiltinNode.Unary {
    // The years 0 to 9999.
    private static final double EARLIEST = -62_167_219_200.0;
    private static final double LATEST = 253_402_300_799.0;

    @Specialization
    @TruffleBoundary
    final LoxString formatTime(double seconds) {
      if (!(seconds >= EARLIEST && seconds <= LATEST)) {
        throw expected("seconds, not milliseconds, within the years 0 to 9999", seconds);
      }
      double whole = Math.floor(seconds);
      // A double has no room for today's nanoseconds.
      long micros = Math.round((seconds - whole) * 1e6);
      return LoxString.of(Instant.ofEpochSecond((long) whole, micros * 1000).toString());
    }
  }

  abstract static class ParseTimeNode extends BuiltinNode.Unary {
    private static final int DATE_LENGTH = "2000-01-01".length();

    // Where the basic form, 20240301T143000, leaves out its marks.
    private static final Pattern DATE_GAPS = Pattern.compile("(?<=^\\d{4}|^\\d{6})(?=\\d\\d)");
    private static final Pattern TIME_GAPS = Pattern.compile("(?<=T\\d{2}|T\\d{4})(?=\\d\\d)");

    private static final DateTimeFormatter ISO_8601 =
        new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .optionalStart()
            .appendLiteral('T')
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .appendPattern("[XXX][X]")
            .optionalEnd()
            .parseDefaulting(ChronoField.HOUR_OF_DAY, 0)
            .parseDefaulting(ChronoField.OFFSET_SECONDS, 0)
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    @Specialization
    @TruffleBoundary
    final double parseTime(LoxString text) {
      String time = text.text();
      if (!time.startsWith("-", "2000".length())) {
        time = DATE_GAPS.matcher(time).replaceAll("-");
        time = TIME_GAPS.matcher(time).replaceAll(":");
      }
      // RFC 3339 and SQL allow a space for the T.
      if (time.startsWith(" ", DATE_LENGTH)) {
        time = time.substring(0, DATE_LENGTH) + "T" + time.substring(DATE_LENGTH + 1);
      }
      try {
        OffsetDateTime parsed = OffsetDateTime.parse(time, ISO_8601);
        return parsed.toEpochSecond() + parsed.getNano() / 1e9;
      } catch (DateTimeException e) {
        String cause =
            e.getCause() instanceof DateTimeException
                ? "there is no such day or time"
                : "it is not ISO 8601, such as 2024-03-01 or 2024-03-01T14:30:00+01:00";
        throw Errors.error(this, "Can't parse the time '" + text + "': " + cause + ".");
      }
    }
  }
}
