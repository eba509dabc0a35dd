package dev.trufflelox.runtime.errors;

import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the name that a mistyped one was meant to be. */
final class Suggestions {
  /** Comparing costs the product of the lengths, and nobody mistypes a name this long. */
  private static final int MAX_LENGTH = 100;

  private Suggestions() {}

  static String didYouMean(String name) {
    return "Did you mean '" + name + "'?";
  }

  static @Nullable String closest(String name, Collection<?> candidates) {
    String best = closestName(name, candidates);
    return best == null ? null : didYouMean(best);
  }

  /** Ties go to the first in alphabetical order, since tables have no order of their own. */
  static @Nullable String closestName(String name, Collection<?> candidates) {
    if (name.length() > MAX_LENGTH) {
      return null;
    }
    int allowed = name.length() < 2 ? 0 : Math.max(1, name.length() / 3);
    String best = null;
    for (Object each : candidates) {
      String candidate = each.toString();
      if (Math.abs(candidate.length() - name.length()) > allowed) {
        continue;
      }
      int edits = edits(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
      if (edits < allowed
          || (edits == allowed && (best == null || candidate.compareTo(best) < 0))) {
        allowed = edits;
        best = candidate;
      }
    }
    return best;
  }

  /** The fewest insertions, deletions, changes and swaps of neighbours from one to the other. */
  private static int edits(String from, String to) {
    int[][] cost = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(change, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], 1 + cost[i - 2][j - 2]);
        }
      }
    }
    return cost[from.length()][to.length()];
  }
}
