package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;

/** The strings of one code point. Iterating over ASCII text allocates none. */
public final class Characters {
  @CompilationFinal(dimensions = 1)
  private static final ShortString[] ASCII = new ShortString[128];

  static {
    for (int code = 0; code < ASCII.length; code++) {
      ASCII[code] = new ShortString(code, 0, 1, 1);
    }
  }

  private Characters() {}

  public static ShortString of(int codePoint) {
    return codePoint < ASCII.length ? ASCII[codePoint] : encode(codePoint);
  }

  static ShortString ofAscii(int code) {
    return ASCII[code];
  }

  @TruffleBoundary
  private static ShortString encode(int codePoint) {
    return firstOf(Utf8.encode(codePoint));
  }

  /** The code point that a word of UTF-8 starts with. */
  static ShortString firstOf(long word) {
    int width = Utf8.widthAfter((byte) word);
    return width == 1
        ? ASCII[(byte) word]
        : new ShortString(Words.keepFirst(word, width), 0, 1, width);
  }
}
