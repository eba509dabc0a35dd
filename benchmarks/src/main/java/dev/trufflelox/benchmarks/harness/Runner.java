package dev.trufflelox.benchmarks.harness;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/**
 * An implementation to measure: Truffle Lox or a peer.
 *
 * @param extension that of the source files that it runs
 * @param command a shell command, to which the source file and its arguments are added
 */
record Runner(String name, String extension, String command) {
  /** The name of the runner that the others are compared with. */
  static final String LOX = "lox";

  private static final Pattern FORM = Pattern.compile("([^:=]+)(?::(\\w+))?=(.+)");

  static Runner parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw new TypeConversionException(
          "expected NAME=COMMAND or NAME:EXTENSION=COMMAND but got '" + text + "'");
    }
    String extension = parts.group(2) == null ? "lox" : parts.group(2);
    return new Runner(parts.group(1), extension, parts.group(3));
  }
}
