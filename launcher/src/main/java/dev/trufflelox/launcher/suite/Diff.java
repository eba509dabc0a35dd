package dev.trufflelox.launcher.suite;

import dev.trufflelox.launcher.io.Text;
import java.util.ArrayList;
import java.util.List;

/** Shows how the lines that a test printed differ from the ones that it expects. */
final class Diff {
  private static final int MAX_SHOWN = 20;
  private static final int MAX_WIDTH = 400;

  /** How many lines may be missing or extra in one place before the two sides are out of step. */
  private static final int LOOK_AHEAD = 40;

  /** An expected line, and where the test says so. */
  record Line(String text, int number) {}

  private record Position(int expected, int actual) {}

  private Diff() {}

  static List<String> of(String title, List<Line> expected, List<String> actual) {
    List<String> report = new ArrayList<>();
    var at = new Position(0, 0);
    while (at.expected() < expected.size() || at.actual() < actual.size()) {
      Position match = nextMatch(expected, actual, at);
      expected.subList(at.expected(), match.expected()).stream()
          .limit(MAX_SHOWN + 1)
          .forEach(
              line -> report.add("- " + visible(line.text()) + "  (line " + line.number() + ")"));
      actual.subList(at.actual(), match.actual()).stream()
          .limit(MAX_SHOWN + 1)
          .forEach(line -> report.add("+ " + visible(line)));
      if (report.size() > MAX_SHOWN) {
        report.subList(MAX_SHOWN, report.size()).clear();
        report.add("... and more");
        break;
      }
      at = new Position(match.expected() + 1, match.actual() + 1);
    }
    if (!report.isEmpty()) {
      report.add(0, title + " differs (- expected, + actual):");
    }
    return report;
  }

  /** The nearest pair of equal lines, or else the end of both sides. */
  private static Position nextMatch(List<Line> expected, List<String> actual, Position from) {
    for (int distance = 0; distance <= LOOK_AHEAD; distance++) {
      for (int missing = 0; missing <= distance; missing++) {
        int e = from.expected() + missing;
        int a = from.actual() + distance - missing;
        if (e < expected.size()
            && a < actual.size()
            && expected.get(e).text().equals(actual.get(a))) {
          return new Position(e, a);
        }
      }
    }
    return new Position(expected.size(), actual.size());
  }

  /** A space at the end would hide the difference. */
  private static String visible(String line) {
    String shown = line.length() > MAX_WIDTH ? line.substring(0, MAX_WIDTH) + "..." : line;
    return Text.printable(shown).replaceFirst(" \\z", "\\\\u{20}");
  }
}
