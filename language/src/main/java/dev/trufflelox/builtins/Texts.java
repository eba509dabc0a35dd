package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.Safepoints;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.Characters;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxList;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.syntax.Limits;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The work of the string builtins, all of it linear. In UTF-8 a match can't start inside a code
 * point, and bytes sort as code points do, so most of it needs no decoding.
 */
final class Texts {
  private static final byte NOT_IN_UTF8 = (byte) 0xFF;
  private static final LoxString EMPTY = LoxString.of("");

  /** So few code points are picked out of a long string that is in pieces, without joining it. */
  private static final int GLIMPSE = 64;

  private Texts() {}

  private static LoxString piece(byte[] text, int start, int end) {
    return end - start == 1
        ? Characters.of(text[start])
        : LoxString.upTo(NOT_IN_UTF8, text, start, end);
  }

  static void checkLength(long length, Node location) {
    if (length > Limits.MAX_STRING_LENGTH) {
      throw Errors.stringTooLong(location);
    }
  }

  @TruffleBoundary
  static LoxString slice(LoxString string, int from, int to) {
    if (isGlimpse(string, to - from)) {
      StringBuilder part = new StringBuilder();
      for (int i = from; i < to; i++) {
        part.appendCodePoint(string.codePointAt(i));
      }
      return LoxString.of(part.toString());
    }
    return string.isAscii()
        ? piece(string.bytes(), from, to)
        : LoxString.ofUtf8(
            new String(string.codePoints(), from, to - from).getBytes(StandardCharsets.UTF_8));
  }

  private static boolean isGlimpse(LoxString string, int length) {
    return !string.isJoined() && length <= GLIMPSE && string.length() > GLIMPSE * GLIMPSE;
  }

  @TruffleBoundary
  static LoxString trim(LoxString string, Node location) {
    int from = 0;
    int to = string.length();
    while (from < to && Character.isWhitespace(string.codePointAt(from))) {
      Safepoints.pollSometimes(location, from++);
    }
    while (from < to && Character.isWhitespace(string.codePointAt(to - 1))) {
      Safepoints.pollSometimes(location, to--);
    }
    return to - from == string.length() ? string : slice(string, from, to);
  }

  /** The affix has no more bytes than the string. */
  static boolean hasAffix(LoxString string, LoxString affix, boolean isPrefix) {
    if (!string.isJoined()) {
      return hasAffixInPieces(string, affix, isPrefix);
    }
    byte[] text = string.bytes();
    byte[] part = affix.bytes();
    int offset = isPrefix ? 0 : text.length - part.length;
    for (int i = 0; i < part.length; i++) {
      if (text[offset + i] != part[i]) {
        return false;
      }
    }
    return true;
  }

  @TruffleBoundary
  private static boolean hasAffixInPieces(LoxString string, LoxString affix, boolean isPrefix) {
    int room = string.length() - affix.length();
    int from = isPrefix ? 0 : room;
    return room >= 0 && slice(string, from, from + affix.length()).hasSameText(affix);
  }

  @TruffleBoundary
  static int indexOf(LoxString string, LoxString sought, Node location) {
    if (sought.length() == 0 || sought.length() > string.length()) {
      return sought.length() == 0 ? 0 : -1;
    }
    int index = new TextSearch(sought.bytes(), location).find(string.bytes(), 0);
    return index < 0 || string.isAscii() ? index : LoxString.countCodePoints(string.bytes(), index);
  }

  @TruffleBoundary
  static int compare(LoxString first, LoxString second) {
    return Arrays.compareUnsigned(first.bytes(), second.bytes());
  }

  @TruffleBoundary
  static LoxList split(LoxString string, LoxString separator, Node location) {
    return separator.length() == 0
        ? characters(string, location)
        : splitAtPattern(string.bytes(), separator.bytes(), location);
  }

  private static LoxList characters(LoxString string, Node location) {
    LoxList characters = new LoxList();
    for (int i = 0; i < string.length(); i++) {
      characters.addObject(Characters.of(string.codePointAt(i)), location);
      Safepoints.pollSometimes(location, i);
    }
    return characters;
  }

  /** The commonest case of {@link #split}, and small enough to compile into its caller. */
  static LoxList splitAtByte(byte[] text, byte separator, Node location) {
    LoxList pieces = LoxList.forObjects();
    for (int start = 0; start <= text.length; ) {
      LoxString piece = LoxString.upTo(separator, text, start, text.length);
      pieces.addObject(piece, location);
      start += piece.byteLength() + 1;
      Safepoints.pollSometimes(location, pieces.size());
    }
    return pieces;
  }

  private static LoxList splitAtPattern(byte[] text, byte[] separator, Node location) {
    LoxList pieces = new LoxList();
    TextSearch search = new TextSearch(separator, location);
    int start = 0;
    for (int end = search.find(text, 0); end >= 0; end = search.find(text, start)) {
      pieces.addObject(piece(text, start, end), location);
      start = end + separator.length;
      Safepoints.pollSometimes(location, pieces.size());
    }
    pieces.addObject(piece(text, start, text.length), location);
    return pieces;
  }

  @TruffleBoundary
  static LoxString join(LoxList list, LoxString separator, Node location) {
    LoxString[] parts = new LoxString[list.size()];
    long gaps = Math.max(0, parts.length - 1);
    long length = gaps * separator.length();
    long byteLength = gaps * separator.byteLength();
    for (int i = 0; i < parts.length; i++) {
      parts[i] = Display.asString(list.get(i), location);
      length += parts[i].length();
      byteLength += parts[i].byteLength();
      checkLength(length, location);
      Safepoints.pollSometimes(location, i);
    }
    byte[] joined = new byte[(int) byteLength];
    for (int i = 0, at = 0; i < parts.length; i++) {
      at = append(parts[i], joined, i == 0 ? 0 : append(separator, joined, at));
      Safepoints.pollSometimes(location, i);
    }
    return LoxString.ofUtf8(joined);
  }

  private static int append(LoxString part, byte[] target, int offset) {
    part.copyTo(target, offset);
    return offset + part.byteLength();
  }

  @TruffleBoundary
  static LoxString replace(LoxString string, LoxString old, LoxString fresh, Node location) {
    if (old.length() == 0) {
      // The empty string is found before each character and after the last.
      LoxList pieces = characters(string, location);
      pieces.insert(0, EMPTY, location);
      pieces.addObject(EMPTY, location);
      return join(pieces, fresh, location);
    }
    byte[] text = string.bytes();
    TextSearch search = new TextSearch(old.bytes(), location);
    int step = old.byteLength();
    int matches = 0;
    for (int at = search.find(text, 0); at >= 0; at = search.find(text, at + step)) {
      Safepoints.pollSometimes(location, matches++);
    }
    if (matches == 0) {
      return string;
    }
    checkLength(string.length() + (long) matches * (fresh.length() - old.length()), location);
    byte[] result = new byte[text.length + matches * (fresh.byteLength() - step)];
    int read = 0;
    int written = 0;
    for (int i = 0; i < matches; i++) {
      int kept = search.find(text, read) - read;
      System.arraycopy(text, read, result, written, kept);
      read += kept + step;
      written = append(fresh, result, written + kept);
      Safepoints.pollSometimes(location, i);
    }
    System.arraycopy(text, read, result, written, text.length - read);
    return LoxString.ofUtf8(result);
  }

  /** Doubles its way there, which is a few lazy joins however long the result is. */
  @TruffleBoundary
  static LoxString repeat(LoxString string, int count, Node location) {
    checkLength((long) string.length() * count, location);
    LoxString result = EMPTY;
    for (int bit = Integer.highestOneBit(count); bit > 0; bit >>= 1) {
      result = result.concat(result);
      if ((count & bit) != 0) {
        result = result.concat(string);
      }
    }
    return result;
  }
}
