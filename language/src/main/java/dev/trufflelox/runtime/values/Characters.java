package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;

/** The strings of one code point. Walking over ASCII text allocates none. */
public final class Characters {
  @CompilationFinal(dimensions = 1)
  private static final LoxString[] ASCII = new LoxString[128];

  static {
    for (int code = 0; code < ASCII.length; code++) {
      ASCII[code] = create(code);
    }
  }

  private Characters() {}

  public static LoxString of(int codePoint) {
    return codePoint < ASCII.length ? ASCII[codePoint] : create(codePoint);
  }

  @TruffleBoundary
  private static LoxString create(int codePoint) {
    return LoxString.of(Character.toString(codePoint));
  }
}
