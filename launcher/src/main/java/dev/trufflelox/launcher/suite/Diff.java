package dev.trufflelox.launcher.suite;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dev.trufflelox.launcher.io.Text;
import java.util.ArrayList;
import java.util.List;

/** Shows how the lines that a test printed differ from the ones that it expects. */
final class Diff {
  private static final int MAX_SHOWN = 20;
  private static final int MAX_WIDTH = 400;

  /** Myers' algorithm is quadratic at worst, and a broken test may print millions of lines. */
  private static final int MAX_COMPARED = 1000;

  /** An expected line, and where the test says so. */
  record Line(String text, int number) {}

  private Diff() {}

  static List<String> of(String title, List<Line> expected, List<String> actual) {
    int shorter = Math.min(expected.size(), actual.size());
    int start = 0;
    while (start < shorter && expected.get(start).text().equals(actual.get(start))) {
      start++;
    }
    int expectedEnd = expected.size();
    int actualEnd = actual.size();
    while (Math.min(expectedEnd, actualEnd) > start
        && expected.get(expectedEnd - 1).text().equals(actual.get(actualEnd - 1))) {
      expectedEnd--;
      actualEnd--;
    }

    List<String> report =
        changes(expected.subList(start, expectedEnd), actual.subList(start, actualEnd));
    if (!report.isEmpty()) {
      report.add(0, title + " differs (- expected, + actual):");
    }
    return report;
  }

  /** The two sides differ at their first line and at their last. */
  private static List<String> changes(List<Line> expected, List<String> actual) {
    boolean isCut = Math.max(expected.size(), actual.size()) > MAX_COMPARED;
    List<AbstractDelta<String>> deltas =
        DiffUtils.diff(
                expected.stream().limit(MAX_COMPARED).map(Line::text).toList(),
                actual.stream().limit(MAX_COMPARED).toList())
            .getDeltas();

    List<String> changes = new ArrayList<>();
    for (AbstractDelta<String> delta : deltas) {
      int position = delta.getSource().getPosition();
      if (isCut && position > MAX_COMPARED / 2) {
        // Near the cut, a line may lack its match only because the match was cut off.
        break;
      }
      for (Line line : expected.subList(position, position + delta.getSource().size())) {
        changes.add("- " + visible(line.text()) + "  (line " + line.number() + ")");
      }
      delta.getTarget().getLines().forEach(line -> changes.add("+ " + visible(line)));
    }
    if (isCut || changes.size() > MAX_SHOWN) {
      changes.subList(Math.min(MAX_SHOWN, changes.size()), changes.size()).clear();
      changes.add("... and more");
    }
    return changes;
  }

  /** Spells out what would not show, such as a space at the end of the line. */
  private static String visible(String line) {
    String shown = line.length() > MAX_WIDTH ? line.substring(0, MAX_WIDTH) + "..." : line;
    return Text.printable(shown).replaceFirst(" \\z", "\\\\u{20}");
  }
}
