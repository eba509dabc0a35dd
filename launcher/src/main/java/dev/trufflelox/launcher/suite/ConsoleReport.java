package dev.trufflelox.launcher.suite;

import dev.trufflelox.launcher.io.Streams;
import dev.trufflelox.launcher.io.Style;
import dev.trufflelox.launcher.io.Text;
import java.util.List;

/** Prints each failure and the totals, and keeps a line of progress on a terminal. */
public final class ConsoleReport {
  private final Streams streams;
  private final boolean color;
  private final int total;
  private int done;
  private int progressWidth;

  public ConsoleReport(Streams streams, int total) {
    this.streams = streams;
    this.color = Style.isColorEnabled(streams.outIsTerminal());
    this.total = total;
  }

  public void add(TestResult result) {
    done++;
    if (!result.passed()) {
      endProgress();
      String file = Text.printable(result.file().toString());
      streams.out().println(Style.BAD.paint("FAIL", color) + " " + file);
      result.report().forEach(line -> streams.out().println("  " + paint(line)));
      streams.out().flush();
    }
    if (streams.errIsTerminal()) {
      String progress = done + " of " + total;
      progressWidth = progress.length();
      streams.err().print("\r" + progress);
    }
  }

  public void endProgress() {
    if (progressWidth > 0) {
      streams.err().print("\r" + " ".repeat(progressWidth) + "\r");
      progressWidth = 0;
    }
  }

  public void summarize(List<TestResult> results) {
    if (results.isEmpty()) {
      streams.err().println("Found no test.");
    }
    long passed = results.stream().filter(TestResult::passed).count();
    long failed = results.size() - passed;
    Style style = passed > 0 && failed == 0 ? Style.GOOD : Style.BAD;
    streams.out().println(style.paint(passed + " passed, " + failed + " failed", color));
  }

  private String paint(String line) {
    if (line.startsWith("- ")) {
      return Style.BAD.paint(line, color);
    }
    return line.startsWith("+ ") ? Style.GOOD.paint(line, color) : line;
  }
}
