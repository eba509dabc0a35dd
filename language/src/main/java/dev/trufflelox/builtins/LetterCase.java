package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.Safepoints;
import dev.trufflelox.runtime.values.Characters;
import dev.trufflelox.runtime.values.LoxString;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Upper and lower case by Unicode's rules, in linear time and in no locale. */
final class LetterCase {
  // The JDK copies its whole result for each letter that grows, such as ß, so it gets short pieces.
  // A sigma's lower case depends on its neighbours, so each piece comes with a margin.
  private static final int PIECE = 256;
  private static final int MARGIN = 16;

  private static final byte[] ASCII_UPPER = asciiTable(true);
  private static final byte[] ASCII_LOWER = asciiTable(false);

  private LetterCase() {}

  private static byte[] asciiTable(boolean toUpper) {
    byte[] table = new byte[128];
    for (int code = 0; code < table.length; code++) {
      table[code] = (byte) (toUpper ? Character.toUpperCase(code) : Character.toLowerCase(code));
    }
    return table;
  }

  @TruffleBoundary
  static LoxString change(LoxString string, boolean toUpper, Node location) {
    return string.isAscii()
        ? changeAscii(string.bytes(), toUpper ? ASCII_UPPER : ASCII_LOWER, location)
        : changeUnicode(string.text(), toUpper, location);
  }

  private static LoxString changeAscii(byte[] text, byte[] table, Node location) {
    if (text.length == 1) {
      return Characters.of(table[text[0]]);
    }
    byte[] changed = new byte[text.length];
    for (int i = 0; i < text.length; i++) {
      changed[i] = table[text[i]];
      Safepoints.pollSometimes(location, i);
    }
    return LoxString.ofUtf8(changed);
  }

  private static LoxString changeUnicode(String text, boolean toUpper, Node location) {
    StringBuilder result = new StringBuilder(text.length());
    for (int start = 0; start < text.length(); start += PIECE) {
      int end = Math.min(start + PIECE, text.length());
      int before = Math.max(0, start - MARGIN);
      int after = Math.min(end + MARGIN, text.length());
      String changed = changePart(text, before, after, toUpper);
      int leading = changePart(text, before, start, toUpper).length();
      int trailing = changePart(text, end, after, toUpper).length();
      result.append(changed.substring(leading, changed.length() - trailing));
      Texts.checkLength(result.length(), location);
      TruffleSafepoint.poll(location);
    }
    return LoxString.ofUtf8(result.toString().getBytes(StandardCharsets.UTF_8));
  }

  private static String changePart(String text, int start, int end, boolean toUpper) {
    String part = text.substring(start, end);
    return toUpper ? part.toUpperCase(Locale.ROOT) : part.toLowerCase(Locale.ROOT);
  }
}
