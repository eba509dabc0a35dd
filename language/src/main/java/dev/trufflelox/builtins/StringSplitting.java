package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.values.Characters;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Safepoints;
import dev.trufflelox.syntax.Limits;

/** Cuts a string into a list of its parts, in linear time. */
final class StringSplitting {
  private StringSplitting() {}

  @TruffleBoundary
  static LoxList split(LoxString string, LoxString separator, Node location) {
    if (separator.length() == 0) {
      return characters(string, location);
    }
    // Most separators are one byte. Only the longest string can have too many pieces for a list.
    if (separator.byteLength() == 1 && string.length() < Limits.MAX_LIST_LENGTH) {
      return new LoxList(string.splitAt(separator.byteAt(0), location));
    }
    LoxList pieces = LoxList.forObjects();
    SubstringSearch search = new SubstringSearch(separator, location);
    int start = 0;
    for (int end = search.find(string, 0); end >= 0; end = search.find(string, start)) {
      pieces.addObject(string.sliceBytes(start, end), location);
      start = end + separator.byteLength();
      Safepoints.pollSometimes(location, pieces.size());
    }
    pieces.addObject(string.sliceBytes(start, string.byteLength()), location);
    return pieces;
  }

  static LoxList characters(LoxString string, Node location) {
    Object[] characters = new Object[string.length()];
    for (int i = 0, offset = 0; i < characters.length; i++) {
      LoxString character = string.characterAtOffset(offset);
      characters[i] = character;
      offset += character.byteLength();
      Safepoints.pollSometimes(location, i);
    }
    return new LoxList(characters);
  }

  /** The parts between runs of white space, none of them empty. */
  @TruffleBoundary
  static LoxList words(LoxString string, Node location) {
    LoxList words = LoxList.forObjects();
    int start = 0;
    for (int at = 0, iteration = 0; at < string.byteLength(); iteration++) {
      int codePoint = string.byteAt(at);
      int next = at + 1;
      if (codePoint < 0) {
        LoxString character = string.characterAtOffset(at);
        codePoint = character.codePointAt(0);
        next = at + character.byteLength();
      }
      if (StringOperations.isWhiteSpace(codePoint)) {
        addUnlessEmpty(words, string, start, at, location);
        start = next;
      }
      at = next;
      Safepoints.pollSometimes(location, iteration);
    }
    addUnlessEmpty(words, string, start, string.byteLength(), location);
    return words;
  }

  /** A line ends in LF or CRLF, and the last one may lack its end. */
  @TruffleBoundary
  static LoxList lines(LoxString string, Node location) {
    LoxList lines = LoxList.forObjects();
    SubstringSearch search = new SubstringSearch(Characters.of('\n'), location);
    int start = 0;
    for (int end = search.find(string, 0); end >= 0; end = search.find(string, start)) {
      boolean isCrLf = end > start && string.byteAt(end - 1) == '\r';
      lines.addObject(string.sliceBytes(start, isCrLf ? end - 1 : end), location);
      start = end + 1;
      Safepoints.pollSometimes(location, lines.size());
    }
    addUnlessEmpty(lines, string, start, string.byteLength(), location);
    return lines;
  }

  private static void addUnlessEmpty(
      LoxList parts, LoxString string, int from, int end, Node location) {
    if (from < end) {
      parts.addObject(string.sliceBytes(from, end), location);
    }
  }
}
