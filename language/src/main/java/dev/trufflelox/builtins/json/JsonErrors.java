package dev.trufflelox.builtins.json;

import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Safepoints;
import dev.trufflelox.runtime.values.Utf8;
import tools.jackson.core.JsonParser;
import tools.jackson.core.exc.StreamReadException;

/** Says where a JSON text is wrong and why, in place of Jackson's messages for Java programmers. */
record JsonErrors(LoxString text, Node location) {
  static final String HALF_A_PAIR = "a \\u escape is half of a surrogate pair";

  private static final String DELIMITERS = " \t\r\n,:[]{}\"";
  private static final int MAX_QUOTED = 30;

  LoxError atToken(JsonParser parser, String cause) {
    return at((int) parser.currentTokenLocation().getByteOffset(), cause);
  }

  LoxError atEnd(String cause) {
    return at(text.byteLength(), cause);
  }

  LoxError tooManyDigits(JsonParser parser) {
    return atToken(
        parser,
        shortened(parser.getString())
            + " has more digits than a number holds."
            + " To read it as a string, pass true for bigAsText: parse(text, true)");
  }

  /** Jackson would go on to read another value. */
  void requireEnd(JsonParser parser) {
    // It has taken the white space after a number, and nothing more.
    for (int at = (int) parser.currentLocation().getByteOffset(); at < text.byteLength(); at++) {
      if (" \t\r\n".indexOf(text.byteAt(at)) < 0) {
        throw expected(at, "the end");
      }
    }
  }

  /** Jackson has one class for these errors, so only its message tells them apart. */
  LoxError malformed(StreamReadException failure, JsonParser parser) {
    String message = failure.getOriginalMessage();
    int at = (int) Math.min(failure.getLocation().getByteOffset(), text.byteLength());
    String closer = parser.streamReadContext().inObject() ? "'}'" : "']'";
    if (message.contains("end-of-input")) {
      boolean isInString =
          message.contains("quote")
              || message.contains("escape")
              || message.contains("name")
              || message.contains("STRING");
      return atEnd(
          isInString
              ? "the text ends inside a string"
              : parser.streamReadContext().inRoot()
                  ? "the text ends too soon"
                  : "the text ends before the closing " + closer);
    } else if (message.contains("surrogate")) {
      return at(at, HALF_A_PAIR);
    } else if (message.contains("escape sequence") || message.contains("character escape")) {
      return at(at, "a string has an unknown escape");
    } else if (message.contains("Illegal unquoted character")) {
      return at(at, "a string has " + characterAt(at) + ", which must be escaped");
    } else if (message.contains("expecting comma")) {
      return expected(at, "',' or " + closer);
    } else if (message.contains("expecting a colon")) {
      return expected(at, "':'");
    } else if (message.contains("to start property name")) {
      return expected(at, "a key in double quotes");
    } else if (message.contains("numeric value")) {
      int start = startOfWord(at);
      return at(start, foundAt(start) + " is not a number as JSON writes one");
    } else if (message.contains("comment")) {
      return at(at, "JSON has no comments");
    } else if (message.contains("close marker")) {
      return expected(at, parser.streamReadContext().inRoot() ? "a value" : closer);
    } else if (message.contains("root-level values")) {
      return expected(at, "the end");
    }
    return expected(startOfWord(at), "a value");
  }

  private LoxError expected(int offset, String what) {
    return at(offset, "expected " + what + " but found " + foundAt(offset));
  }

  /** Jackson may stop in the middle of a bad word. */
  private int startOfWord(int offset) {
    int start = offset;
    while (start > 0 && isInWord(start - 1)) {
      start--;
    }
    return start;
  }

  private boolean isInWord(int offset) {
    return offset < text.byteLength() && DELIMITERS.indexOf(text.byteAt(offset)) < 0;
  }

  private String foundAt(int offset) {
    int start = startOfCharacter(offset);
    int end = start;
    while (isInWord(end) && isVisible(codePointAt(end)) && end - start <= 4 * MAX_QUOTED) {
      end += Utf8.widthAfter(text.byteAt(end));
    }
    return end == start
        ? characterAt(start)
        : quoted(shortened(text.sliceBytes(start, end).text()));
  }

  private String characterAt(int offset) {
    if (offset == text.byteLength()) {
      return "the end";
    }
    int codePoint = codePointAt(offset);
    return switch (codePoint) {
      case '\n', '\r' -> "a line break";
      case '\t' -> "a tab";
      default ->
          isVisible(codePoint)
              ? quoted(Character.toString(codePoint))
              : "the character U+%04X".formatted(codePoint);
    };
  }

  private int codePointAt(int offset) {
    return Utf8.decode(text.wordAt(offset, text.byteLength()));
  }

  private static boolean isVisible(int codePoint) {
    return !Character.isISOControl(codePoint)
        && !Character.isSpaceChar(codePoint)
        && Character.getType(codePoint) != Character.FORMAT;
  }

  private static String quoted(String word) {
    return word.contains("'") ? '"' + word + '"' : "'" + word + "'";
  }

  private static String shortened(String word) {
    return word.codePointCount(0, word.length()) <= MAX_QUOTED
        ? word
        : word.substring(0, word.offsetByCodePoints(0, MAX_QUOTED)) + "...";
  }

  private int startOfCharacter(int offset) {
    int start = offset;
    while (start < text.byteLength() && Utf8.isContinuation(text.byteAt(start))) {
      start--;
    }
    return start;
  }

  /** Jackson's own column counts bytes. */
  private LoxError at(int offset, String cause) {
    int end = startOfCharacter(offset);
    int line = 1;
    int lineStart = 0;
    for (int at = 0; at < end; at++) {
      Safepoints.pollSometimes(location, at);
      if (text.byteAt(at) == '\n') {
        line++;
        lineStart = at + 1;
      }
    }
    int column = text.countCodePoints(lineStart, end) + 1;
    return Errors.error(
        location, "Can't parse JSON at line " + line + ", column " + column + ": " + cause + ".");
  }
}
