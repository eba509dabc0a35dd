package dev.trufflelox.benchmarks.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** What a program printed, split into its results and the times of its rounds. */
record Output(List<String> results, List<Double> roundSeconds) {
  /** Book Lox can't join a number to a string, so the time follows on a line of its own. */
  private static final String ROUND_MARKER = "round seconds:";

  static Output parse(String text, Predicate<String> ignored) {
    var results = new ArrayList<String>();
    var roundSeconds = new ArrayList<Double>();
    String previous = "";
    for (String line : text.lines().toList()) {
      Double seconds = previous.equals(ROUND_MARKER) ? Doubles.tryParse(line) : null;
      if (seconds != null) {
        roundSeconds.add(seconds);
      } else if (!ignored.test(line)) {
        results.add(line);
      }
      previous = line;
    }
    return new Output(results, roundSeconds);
  }

  /**
   * The mean time of the last quarter of the rounds, or NaN when there are none. A median would
   * hide the garbage collections that only some rounds pay for.
   */
  double warmRoundSeconds() {
    return roundSeconds.stream()
        .skip(roundSeconds.size() * 3L / 4)
        .mapToDouble(Double::doubleValue)
        .average()
        .orElse(Double.NaN);
  }

  /** Stands for the results in a file, so that runs made apart are checked against each other. */
  String digest() {
    return Hashing.farmHashFingerprint64().hashString(String.join("\n", results), UTF_8).toString();
  }

  /** Describes the first result that differs from the other output's. */
  String differenceFrom(Output other) {
    int index = 0;
    while (index < results.size() && resultAt(index).equals(other.resultAt(index))) {
      index++;
    }
    return resultAt(index) + " instead of " + other.resultAt(index);
  }

  private String resultAt(int index) {
    return index < results.size() ? "'" + results.get(index) + "'" : "nothing";
  }
}
