package dev.trufflelox.launcher.suite;

import dev.trufflelox.launcher.io.ExitCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a test's comments say it must do, in the format of the book's suite. */
public final class Expectations {
  private static final Pattern OUTPUT = Pattern.compile("// expect: ?(.*)", Pattern.DOTALL);
  private static final Pattern COMPILE_ERROR =
      Pattern.compile("// (?:\\[(?:(?<dialect>java|c) )?line (?<line>\\d+)\\] )?(?<text>Error.*)");
  private static final Pattern RUNTIME_ERROR = Pattern.compile("// expect runtime error: (.+)");
  private static final Pattern TRACE_LINE = Pattern.compile("\\[line (\\d+)\\]");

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

  /** The lines of a report on how a run fell short. There are none if it passed. */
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

  /** Any order will do: jlox, for one, reports all of the scanner's errors first. */
  private List<String> checkCompileErrors(List<String> errors) {
    List<String> expected = compileErrors.stream().map(Diff.Line::text).sorted().toList();
    return expected.equals(errors.stream().sorted().toList())
        ? List.of()
        : Diff.of("Error output", compileErrors, errors);
  }

  private static List<String> checkRuntimeError(RuntimeError expected, List<String> errors) {
    if (errors.isEmpty() || !errors.get(0).equals(expected.message())) {
      return Diff.of(
          "Error output", List.of(new Diff.Line(expected.message(), expected.line())), errors);
    }
    Matcher trace = TRACE_LINE.matcher(String.join("\n", errors.subList(1, errors.size())));
    if (!trace.find()) {
      return List.of("The runtime error has no trace, expected [line " + expected.line() + "].");
    }
    return trace.group(1).equals(String.valueOf(expected.line()))
        ? List.of()
        : List.of(
            "The runtime error is at line "
                + trace.group(1)
                + ", expected "
                + expected.line()
                + ".");
  }

  /** Splits at LF and CRLF. */
  private static List<String> lines(String text) {
    List<String> lines = List.of(text.split("\r?\n", -1));
    int last = lines.size() - 1;
    return lines.get(last).isEmpty() ? lines.subList(0, last) : lines;
  }
}
