package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.Safepoints;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.Characters;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxList;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.syntax.Limits;
import java.util.Locale;

/** The work of the string builtins. All of it is linear, and stays out of compiled Lox code. */
final class Texts {
  // The JDK copies its whole result for each letter that grows, such as ß, so it gets short pieces.
  // A sigma's lower case depends on its neighbours, so each piece comes with a margin.
  private static final int CASE_PIECE = 256;
  private static final int CASE_MARGIN = 16;

  private Texts() {}

  private static LoxString piece(String text, int start, int end) {
    return end - start == 1
        ? Characters.of(text.charAt(start))
        : LoxString.of(text.substring(start, end));
  }

  private static int checkedLength(long length, Node location) {
    if (length > Limits.MAX_STRING_LENGTH) {
      throw Errors.stringTooLong(location);
    }
    return (int) length;
  }

  @TruffleBoundary
  static LoxString slice(LoxString string, int from, int to) {
    return string.isNarrow()
        ? piece(string.text(), from, to)
        : LoxString.of(new String(string.codePoints(), from, to - from));
  }

  @TruffleBoundary
  static int indexOf(LoxString string, LoxString sought, Node location) {
    int index = new TextSearch(string.text(), sought.text(), location).find(0, location);
    return index < 0 || string.isNarrow() ? index : string.text().codePointCount(0, index);
  }

  @TruffleBoundary
  static int compare(LoxString first, LoxString second) {
    String left = first.text();
    String right = second.text();
    if (first.isNarrow() && second.isNarrow()) {
      return left.compareTo(right);
    }
    // Chars order the code points above U+FFFF before those from U+E000.
    for (int i = 0; i < left.length() && i < right.length(); i++) {
      if (left.charAt(i) != right.charAt(i)) {
        return left.codePointAt(i) - right.codePointAt(i);
      }
    }
    return left.length() - right.length();
  }

  @TruffleBoundary
  static LoxList split(LoxString string, LoxString separator, Node location) {
    LoxList pieces = new LoxList();
    if (separator.length() == 0) {
      for (int i = 0; i < string.length(); i++) {
        pieces.addObject(Characters.of(string.codePointAt(i)), location);
        Safepoints.pollSometimes(location, i);
      }
      return pieces;
    }
    String text = string.text();
    TextSearch search = new TextSearch(text, separator.text(), location);
    int start = 0;
    for (int end = search.find(0, location); end >= 0; end = search.find(start, location)) {
      pieces.addObject(piece(text, start, end), location);
      start = end + separator.text().length();
      Safepoints.pollSometimes(location, pieces.size());
    }
    pieces.addObject(piece(text, start, text.length()), location);
    return pieces;
  }

  @TruffleBoundary
  static LoxString join(LoxList list, LoxString separator, Node location) {
    // What is known of the length sizes the buffer, and refuses most long results at once.
    long known = (long) separator.length() * Math.max(0, list.size() - 1);
    for (int i = 0; i < list.size() && !list.holdsNumbers(); i++) {
      known += list.object(i) instanceof LoxString string ? string.length() : 1;
      Safepoints.pollSometimes(location, i);
    }
    StringBuilder joined = new StringBuilder(checkedLength(known, location));
    for (int i = 0; i < list.size(); i++) {
      if (i > 0) {
        joined.append(separator.text());
      }
      joined.append(Display.of(list.get(i), location));
      checkedLength(joined.length(), location);
      Safepoints.pollSometimes(location, i);
    }
    return LoxString.of(joined.toString());
  }

  @TruffleBoundary
  static LoxString replace(LoxString string, LoxString old, LoxString fresh, Node location) {
    if (old.length() == 0) {
      // The empty string is found before each character and after the last.
      LoxList pieces = split(string, old, location);
      pieces.insert(0, old, location);
      pieces.addObject(old, location);
      return join(pieces, fresh, location);
    }
    String text = string.text();
    TextSearch search = new TextSearch(text, old.text(), location);
    int step = old.text().length();
    int matches = 0;
    for (int at = search.find(0, location); at >= 0; at = search.find(at + step, location)) {
      Safepoints.pollSometimes(location, matches++);
    }
    long length = string.length() + (long) matches * (fresh.length() - old.length());
    StringBuilder result = new StringBuilder(checkedLength(Math.max(0, length), location));
    int start = 0;
    for (int i = 0; i < matches; i++) {
      int end = search.find(start, location);
      result.append(text, start, end).append(fresh.text());
      start = end + step;
      Safepoints.pollSometimes(location, i);
    }
    return matches == 0 ? string : LoxString.of(result.append(text.substring(start)).toString());
  }

  @TruffleBoundary
  static LoxString repeat(LoxString string, int count, Node location) {
    checkedLength((long) string.length() * count, location);
    return LoxString.of(string.text().repeat(count));
  }

  @TruffleBoundary
  static LoxString changeCase(LoxString string, boolean toUpper, Node location) {
    String text = string.text();
    if (text.length() <= CASE_PIECE) {
      String changed = changeCase(text, 0, text.length(), toUpper);
      return piece(changed, 0, changed.length());
    }
    StringBuilder result = new StringBuilder(text.length());
    for (int start = 0; start < text.length(); start += CASE_PIECE) {
      int end = Math.min(start + CASE_PIECE, text.length());
      int before = Math.max(0, start - CASE_MARGIN);
      int after = Math.min(end + CASE_MARGIN, text.length());
      String changed = changeCase(text, before, after, toUpper);
      int leading = changeCase(text, before, start, toUpper).length();
      int trailing = changeCase(text, end, after, toUpper).length();
      result.append(changed.substring(leading, changed.length() - trailing));
      checkedLength(result.length(), location);
      TruffleSafepoint.poll(location);
    }
    return LoxString.of(result.toString());
  }

  private static String changeCase(String text, int start, int end, boolean toUpper) {
    String part = text.substring(start, end);
    return toUpper ? part.toUpperCase(Locale.ROOT) : part.toLowerCase(Locale.ROOT);
  }
}
