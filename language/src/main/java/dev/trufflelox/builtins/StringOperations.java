package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Safepoints;
import dev.trufflelox.runtime.values.ShortString;
import dev.trufflelox.runtime.values.TextBuilder;

/**
 * The work of the string builtins, all of it linear. In UTF-8 a match can't start inside a code
 * point, so most of it needs no decoding.
 *
 * <p>Partial evaluation stops at a {@code @TruffleBoundary}, so compiled Lox code calls these
 * methods and does not inline them. Nothing in them would become constant, and their loops are slow
 * to compile.
 */
final class StringOperations {
  private static final int NEXT_LINE = 0x85;

  private StringOperations() {}

  /** Unicode's white space, no-break spaces included, and ASCII's four separators. */
  static boolean isWhiteSpace(int codePoint) {
    if (codePoint >= ' ' && codePoint < NEXT_LINE) {
      return codePoint == ' ';
    }
    return Character.isWhitespace(codePoint)
        || Character.isSpaceChar(codePoint)
        || codePoint == NEXT_LINE;
  }

  @TruffleBoundary
  static LoxString trim(LoxString string, Node location) {
    int from = 0;
    int to = string.length();
    while (from < to && isWhiteSpace(string.codePointAt(from))) {
      Safepoints.pollSometimes(location, from++);
    }
    while (from < to && isWhiteSpace(string.codePointAt(to - 1))) {
      Safepoints.pollSometimes(location, to--);
    }
    return to - from == string.length() ? string : string.slice(from, to);
  }

  /** A short affix is read from a rope as it is, so that a loop that appends stays linear. */
  @TruffleBoundary
  static boolean hasAffix(LoxString string, LoxString affix, boolean isPrefix) {
    int rest = string.byteLength() - affix.byteLength();
    if (rest < 0 || affix.length() > string.length()) {
      return false;
    }
    return (string.isUnflattenedRope() && affix instanceof ShortString)
        ? hasCharactersAt(string, isPrefix ? 0 : string.length() - affix.length(), affix)
        : string.hasAt(isPrefix ? 0 : rest, affix);
  }

  private static boolean hasCharactersAt(LoxString string, int index, LoxString part) {
    for (int i = 0; i < part.length(); i++) {
      if (!string.characterAt(index + i).hasSameText(part.characterAt(i))) {
        return false;
      }
    }
    return true;
  }

  /** The offset in bytes of the first match from the given offset on, or -1. */
  @TruffleBoundary
  static int find(LoxString string, LoxString sought, int from, Node location) {
    if (sought.length() == 0 || sought.byteLength() > string.byteLength()) {
      return sought.length() == 0 ? from : -1;
    }
    return new SubstringSearch(sought, location).find(string, from);
  }

  @TruffleBoundary
  static int indexOf(LoxString string, LoxString sought, int start, Node location) {
    int from = start == 0 ? 0 : string.offsetOf(start);
    int offset = find(string, sought, from, location);
    return offset < 0 ? offset : start + string.countCodePoints(from, offset);
  }

  @TruffleBoundary
  static int lastIndexOf(LoxString string, LoxString sought, Node location) {
    if (sought.length() == 0 || sought.byteLength() > string.byteLength()) {
      return sought.length() == 0 ? string.length() : -1;
    }
    int offset = SubstringSearch.findLast(string, sought, location);
    return offset < 0
        ? offset
        : string.length() - string.countCodePoints(offset, string.byteLength());
  }

  @TruffleBoundary
  static LoxString join(LoxList list, LoxString separator, Node location) {
    // Adding up the strings first spares the builder its growth, and refuses too long a result.
    long gaps = Math.max(0, list.size() - 1);
    long length = gaps * separator.length();
    long byteLength = gaps * separator.byteLength();
    for (int i = 0; i < list.size() && !list.holdsNumbers(); i++) {
      if (list.object(i) instanceof LoxString part) {
        length += part.length();
        byteLength += part.byteLength();
      }
      Safepoints.pollSometimes(location, i);
    }
    TextBuilder.checkLength(length, location);
    TextBuilder joined = new TextBuilder((int) byteLength, location);
    for (int i = 0; i < list.size(); i++) {
      if (i > 0) {
        joined.append(separator);
      }
      Display.append(joined, list.get(i), location);
      Safepoints.pollSometimes(location, i);
    }
    return joined.build();
  }

  @TruffleBoundary
  static LoxString replace(
      LoxString string, LoxString target, LoxString replacement, Node location) {
    if (target.length() == 0) {
      // The empty string is found before each character and after the last.
      LoxList pieces = StringSplitting.characters(string, location);
      pieces.insert(0, ShortString.EMPTY, location);
      pieces.addObject(ShortString.EMPTY, location);
      return join(pieces, replacement, location);
    }
    SubstringSearch search = new SubstringSearch(target, location);
    int step = target.byteLength();
    int first = search.find(string, 0);
    if (first < 0) {
      return string;
    }
    // Only a text that grows needs its matches counted, to be refused before it is made.
    int matches = 0;
    boolean grows = replacement.byteLength() > step || replacement.length() > target.length();
    for (int at = first; grows && at >= 0; at = search.find(string, at + step)) {
      Safepoints.pollSometimes(location, matches++);
    }
    TextBuilder.checkLength(
        string.length() + (long) matches * (replacement.length() - target.length()), location);
    TextBuilder result =
        new TextBuilder(
            string.byteLength() + matches * (replacement.byteLength() - step), location);
    int start = 0;
    for (int at = first, iteration = 0; at >= 0; at = search.find(string, start)) {
      result.append(string, start, at);
      result.append(replacement);
      start = at + step;
      Safepoints.pollSometimes(location, iteration++);
    }
    result.append(string, start, string.byteLength());
    return result.build();
  }

  /** By repeated doubling, so the result is a rope of a few nodes however long it is. */
  @TruffleBoundary
  static LoxString repeat(LoxString string, int count, Node location) {
    TextBuilder.checkLength((long) string.length() * count, location);
    LoxString result = ShortString.EMPTY;
    for (int bit = Integer.highestOneBit(count); bit > 0; bit >>= 1) {
      result = result.concat(result);
      if ((count & bit) != 0) {
        result = result.concat(string);
      }
    }
    return result;
  }
}
