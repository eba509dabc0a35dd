package dev.trufflelox.launcher.suite;

import static java.util.stream.Collectors.toSet;

import dev.trufflelox.launcher.io.ExitCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a test's comments say it must do, in the format of the book's suite. */
public final class Expectations {
  private static final Pattern OUTPUT = Pattern.compile("// expect: ?(.*)", Pattern.DOTALL);
  private static final Pattern COMPILE_ERROR =
      Pattern.compile("// (?:\\[(?:(?<dialect>java|c) )?line (?<line>\\d+)\\] )?(?<text>Error.*)");
  private static final Pattern RUNTIME_ERROR = Pattern.compile("// expect runtime error: (.+)");

  /** The book's runner lets anything stand before "line", such as a file's name. */
  private static final Pattern REPORTED_ERROR =
      Pattern.compile("[^\\[]*+\\[.*line (\\d+)\\] (Error.+)");

  /** Truffle Lox names the file of a frame, unless it is the main program. */
  private static final Pattern TRACE_LINE =
      Pattern.compile("\\[line (\\d+)\\]( in \\S+ \\(.+\\)$)?");

  private record RuntimeError(String message, int line) {}

  private final List<Diff.Line> output = new ArrayList<>();
  private final List<Diff.Line> compileErrors = new ArrayList<>();
  private @Nullable RuntimeError runtimeError;

  public Expectations(String program, Dialect dialect) {
    int number = 0;
    // As in the language, CR ends the lines of a program that has no LF.
    for (String line : lines(program.contains("\n") ? program : program.replace('\r', '\n'))) {
      read(line, ++number, dialect);
    }
  }

  private void read(String line, int number, Dialect dialect) {
    Matcher matcher = OUTPUT.matcher(line);
    if (matcher.find()) {
      output.add(new Diff.Line(matcher.group(1), number));
    } else if (matcher.reset().usePattern(RUNTIME_ERROR).find()) {
      runtimeError = new RuntimeError(matcher.group(1), number);
    } else if (matcher.reset().usePattern(COMPILE_ERROR).find()) {
      String only = matcher.group("dialect");
      if (only == null || only.equals(dialect.name().toLowerCase(Locale.ROOT))) {
        String at = matcher.group("line") == null ? String.valueOf(number) : matcher.group("line");
        compileErrors.add(new Diff.Line("[line " + at + "] " + matcher.group("text"), number));
      }
    }
  }

  /**
   * Reports how a run differs from the expectations, line by line. The list is empty if it passed.
   */
  public List<String> check(Outcome outcome) {
    List<String> report = new ArrayList<>(Diff.of("Output", output, lines(outcome.out())));
    List<String> errors = lines(outcome.err());
    report.addAll(
        runtimeError == null
            ? checkCompileErrors(errors)
            : checkRuntimeError(runtimeError, errors));
    if (outcome.exitCode() != exitCode()) {
      report.add("Exit code is " + outcome.exitCode() + ", expected " + exitCode() + ".");
    }
    return report;
  }

  private int exitCode() {
    if (runtimeError != null) {
      return ExitCode.RUNTIME_ERROR;
    }
    return compileErrors.isEmpty() ? ExitCode.OK : ExitCode.COMPILE_ERROR;
  }

  /**
   * As in the book's runner, blank lines, repeats and the order don't count: jlox, for one, reports
   * all of the scanner's errors first.
   */
  private List<String> checkCompileErrors(List<String> lines) {
    Set<String> expected = compileErrors.stream().map(Diff.Line::text).collect(toSet());
    List<String> errors =
        lines.stream()
            .filter(line -> !line.isEmpty())
            .map(Expectations::inBookForm)
            .map(error -> withoutModuleIfExpected(error, expected))
            .toList();
    return expected.equals(Set.copyOf(errors))
        ? List.of()
        : Diff.of("Error output", compileErrors, errors);
  }

  /** The path of a module depends on where the suite is run from, so a test may leave it out. */
  private static String withoutModuleIfExpected(String error, Set<String> expected) {
    int note = error.lastIndexOf(". (") + 1;
    return error.endsWith(")") && expected.contains(error.substring(0, note))
        ? error.substring(0, note)
        : error;
  }

  private static String inBookForm(String line) {
    Matcher error = REPORTED_ERROR.matcher(line);
    return error.lookingAt() ? "[line " + error.group(1) + "] " + error.group(2) : line;
  }

  private static List<String> checkRuntimeError(RuntimeError expected, List<String> errors) {
    if (errors.isEmpty() || !errors.get(0).equals(expected.message())) {
      return Diff.of(
          "Error output", List.of(new Diff.Line(expected.message(), expected.line())), errors);
    }
    String line = lineInTest(errors.subList(1, errors.size()));
    if (line == null) {
      return List.of("The runtime error has no trace, expected [line " + expected.line() + "].");
    }
    return line.equals(String.valueOf(expected.line()))
        ? List.of()
        : List.of("The runtime error is at line " + line + ", expected " + expected.line() + ".");
  }

  /**
   * The line of the innermost frame that is in the test itself, and not in a module. Another Lox
   * may name a file in every frame, and then the first one counts.
   */
  private static @Nullable String lineInTest(List<String> trace) {
    List<MatchResult> frames =
        trace.stream().flatMap(line -> TRACE_LINE.matcher(line).results().limit(1)).toList();
    Stream<MatchResult> inTest = frames.stream().filter(frame -> frame.group(2) == null);
    return Stream.concat(inTest, frames.stream())
        .findFirst()
        .map(frame -> frame.group(1))
        .orElse(null);
  }

  /** Splits at LF and CRLF. */
  private static List<String> lines(String text) {
    List<String> lines = List.of(text.split("\r?\n", -1));
    int last = lines.size() - 1;
    return lines.get(last).isEmpty() ? lines.subList(0, last) : lines;
  }
}
