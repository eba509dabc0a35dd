package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.values.Characters;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Safepoints;
import dev.trufflelox.runtime.values.ShortString;
import dev.trufflelox.runtime.values.TextBuilder;
import dev.trufflelox.runtime.values.Utf8;
import dev.trufflelox.runtime.values.Words;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Upper and lower case by Unicode's rules, in linear time and in no locale. */
final class LetterCase {
  private static final int SIGMA = 'Σ';
  private static final int FINAL_SIGMA = 'ς';

  /** The alphabets that have case lie mostly below here. */
  private static final int CACHED_CODE_POINTS = 0x600;

  // What the JDK has said of each code point. Threads may race, and come to the same strings.
  private static final @Nullable LoxString[] UPPER = new LoxString[CACHED_CODE_POINTS];
  private static final @Nullable LoxString[] LOWER = new LoxString[CACHED_CODE_POINTS];

  /** Unicode's MidLetter, MidNumLet and Single_Quote, which may stand inside a word. */
  private static final String INSIDE_WORDS =
      "'.:\u00b7\u0387\u055f\u05f4\u2018\u2019\u2024\u2027\ufe13\ufe52\ufe55\uff07\uff0e\uff1a";

  private LetterCase() {}

  @TruffleBoundary
  static LoxString change(LoxString string, boolean toUpper, Node location) {
    return string.isAscii() && !(string instanceof ShortString)
        ? changeAscii(string.bytes(), toUpper ? 'a' : 'A', location)
        : changeAny(string, toUpper, location);
  }

  /** Takes the array over, and changes it in place. It has at least one word. */
  private static LoxString changeAscii(byte[] text, char firstLetter, Node location) {
    for (int at = 0, iteration = 0; at < text.length; at += Long.BYTES) {
      // The last word overlaps the one before it, whose letters are not flipped again.
      int from = Math.min(at, text.length - Long.BYTES);
      Words.write(text, from, flipLetters(Words.read(text, from, text.length), firstLetter));
      Safepoints.pollSometimes(location, iteration++);
    }
    return LoxString.ofUtf8(text);
  }

  private static LoxString changeAny(LoxString string, boolean toUpper, Node location) {
    int end = string.byteLength();
    TextBuilder changed = new TextBuilder(end, location);
    for (int at = 0, iteration = 0; at < end; Safepoints.pollSometimes(location, iteration++)) {
      long word = string.wordAt(at, end);
      int ascii = Math.min(Words.firstNonZero(word & Words.TOP_BITS), end - at);
      if (ascii > 0) {
        changed.appendAscii(flipLetters(word, toUpper ? 'a' : 'A'), ascii);
        at += ascii;
      } else {
        int codePoint = Utf8.decode(word);
        int next = at + Utf8.widthAfter((byte) word);
        boolean isFinalSigma = codePoint == SIGMA && !toUpper && endsWord(string, at, next);
        changed.append(isFinalSigma ? Characters.of(FINAL_SIGMA) : changeOne(codePoint, toUpper));
        at = next;
      }
    }
    return changed.build();
  }

  /**
   * Flips the case of the 26 letters from the given one on, in the ASCII that a word starts with.
   */
  private static long flipLetters(long word, char firstLetter) {
    // Each sum carries into the top bit of the bytes that are at least its bound.
    long fromFirst = word + (0x80 - firstLetter) * Words.EACH_BYTE;
    long pastLast = word + (0x80 - firstLetter - 26) * Words.EACH_BYTE;
    return word ^ ((fromFirst & ~pastLast & Words.TOP_BITS) >>> 2);
  }

  /** The result may be longer, as that of ß is. */
  private static LoxString changeOne(int codePoint, boolean toUpper) {
    if (codePoint >= CACHED_CODE_POINTS) {
      return isCased(codePoint) ? askJdk(codePoint, toUpper) : Characters.of(codePoint);
    }
    @Nullable LoxString[] cache = toUpper ? UPPER : LOWER;
    LoxString changed = cache[codePoint];
    if (changed == null) {
      changed = askJdk(codePoint, toUpper);
      cache[codePoint] = changed;
    }
    return changed;
  }

  private static LoxString askJdk(int codePoint, boolean toUpper) {
    String text = Character.toString(codePoint);
    return LoxString.of(toUpper ? text.toUpperCase(Locale.ROOT) : text.toLowerCase(Locale.ROOT));
  }

  /**
   * Unicode's Final_Sigma, for the letter between two offsets: after a cased letter, and not before
   * one. The JDK has a rule of its own, which takes a hyphen for a part of the word.
   */
  private static boolean endsWord(LoxString string, int start, int end) {
    return isCasedNext(string, start - 1, -1) && !isCasedNext(string, end, 1);
  }

  /** Looks from an offset in one direction, past whatever case ignores. */
  private static boolean isCasedNext(LoxString string, int from, int step) {
    for (int at = from; at >= 0 && at < string.byteLength(); at += step) {
      if (!Utf8.isContinuation(string.byteAt(at))) {
        int codePoint = Utf8.decode(string.wordAt(at, string.byteLength()));
        if (!isCaseIgnorable(codePoint)) {
          return isCased(codePoint);
        }
      }
    }
    return false;
  }

  private static boolean isCased(int codePoint) {
    return Character.isLowerCase(codePoint)
        || Character.isUpperCase(codePoint)
        || Character.isTitleCase(codePoint);
  }

  private static boolean isCaseIgnorable(int codePoint) {
    return switch (Character.getType(codePoint)) {
      case Character.NON_SPACING_MARK,
          Character.ENCLOSING_MARK,
          Character.FORMAT,
          Character.MODIFIER_LETTER,
          Character.MODIFIER_SYMBOL ->
          true;
      default -> INSIDE_WORDS.indexOf(codePoint) >= 0;
    };
  }
}
