package dev.trufflelox.builtins.json;

import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.collections.MapIterator;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxIterator;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Numbers;
import dev.trufflelox.runtime.values.Safepoints;
import dev.trufflelox.runtime.values.TextBuilder;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.runtime.values.Words;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes a value as JSON. Lox's strings are UTF-8 and its numbers print as JSON's do, so this only
 * adds punctuation and escapes.
 */
public final class JsonWriter {
  private static final String ESCAPED = "\"\\\b\f\n\r\t";
  private static final String ESCAPE_LETTERS = "\"\\bfnrt";
  private static final LoxString NULL = LoxString.of("null");
  private static final LoxString TRUE = LoxString.of("true");
  private static final LoxString FALSE = LoxString.of("false");
  private static final int MAX_STEPS_SHOWN = 8;

  private final TextBuilder text;
  private final int indent;
  private final Node location;
  private int valuesWritten;

  /** An array or an object that is being written, and the place in it. */
  private static final class Level {
    final @Nullable Level outer;
    final int depth;
    final Object container;
    int index = -1;
    @Nullable LoxString key;

    Level(@Nullable Level outer, Object container) {
      this.outer = outer;
      this.depth = outer == null ? 1 : outer.depth + 1;
      this.container = container;
    }
  }

  private JsonWriter(int indent, Node location) {
    this.text = new TextBuilder(location);
    this.indent = indent;
    this.location = location;
  }

  public static LoxString write(Object value, int indent, Node location) {
    JsonWriter writer = new JsonWriter(indent, location);
    writer.writeValue(value, null);
    return writer.text.build();
  }

  private void writeValue(Object value, @Nullable Level outer) {
    Safepoints.pollSometimes(location, valuesWritten++);
    if (value instanceof Double number) {
      if (!Double.isFinite(number)) {
        throw error(outer, "JSON has no " + Numbers.format(number));
      }
      Numbers.append(text, number);
    } else if (value instanceof LoxString string) {
      writeString(string);
    } else if (value instanceof LoxMap map) {
      writeMap(map, enter(outer, map));
    } else if (value instanceof LoxList list) {
      writeArray(list.iterator(), enter(outer, list));
    } else if (value instanceof Boolean truth) {
      text.append(truth ? TRUE : FALSE);
    } else if (value == Nil.NIL) {
      text.append(NULL);
    } else {
      writeOther(value, outer);
    }
  }

  private void writeOther(Object value, @Nullable Level outer) {
    Object plain = Objects.requireNonNullElse(PlainValues.of(value, location), value);
    if (plain instanceof LoxMap map) {
      writeMap(map, enter(outer, value));
      return;
    }
    LoxIterator elements = plain instanceof LoxObject object ? object.iterator() : null;
    if (elements == null) {
      throw error(outer, "JSON can't hold " + Values.describe(value));
    }
    writeArray(elements, enter(outer, value));
  }

  private Level enter(@Nullable Level outer, Object container) {
    for (Level level = outer; level != null; level = level.outer) {
      if (level.container == container) {
        throw error(outer, "there is a cycle: " + Values.describe(container) + " contains itself");
      }
    }
    Level level = new Level(outer, container);
    if (level.depth > JsonReader.MAX_DEPTH) {
      throw error(outer, "it is nested more than " + JsonReader.MAX_DEPTH + " deep");
    }
    return level;
  }

  private void writeArray(LoxIterator elements, Level level) {
    text.appendAscii('[');
    while (elements.advance()) {
      startElement(level);
      writeValue(elements.current(), level);
    }
    close(']', level);
  }

  private void writeMap(LoxMap map, Level level) {
    text.appendAscii('{');
    for (MapIterator entries = map.iterator(); entries.advance(); ) {
      startElement(level);
      Object key = entries.current();
      level.key = key instanceof LoxString name ? name : nameOf(key, map, level);
      writeString(level.key);
      text.appendAscii(':');
      if (indent > 0) {
        text.appendAscii(' ');
      }
      writeValue(entries.value(), level);
    }
    close('}', level);
  }

  private LoxString nameOf(Object key, LoxMap map, Level level) {
    if (!(key instanceof Double || key instanceof Boolean)) {
      throw error(level.outer, "a key can't be " + Values.describe(key));
    }
    LoxString name = Display.asString(key, location);
    if (map.get(name, location) != null) {
      throw error(level.outer, "the keys " + name + " and \"" + name + "\" would be one");
    }
    return name;
  }

  private void startElement(Level level) {
    if (++level.index > 0) {
      text.appendAscii(',');
    }
    if (indent > 0) {
      startLine(level.depth);
    }
  }

  private void close(char bracket, Level level) {
    if (indent > 0 && level.index >= 0) {
      startLine(level.depth - 1);
    }
    text.appendAscii(bracket);
  }

  private void startLine(int depth) {
    text.appendAscii('\n');
    for (int left = depth * indent; left > 0; left -= Long.BYTES) {
      text.appendAscii(' ' * Words.EACH_BYTE, Math.min(left, Long.BYTES));
    }
  }

  private void writeString(LoxString string) {
    text.appendAscii('"');
    int end = string.byteLength();
    int special = findSpecial(string, 0);
    if (special == end) {
      text.append(string);
    } else {
      int written = 0;
      for (; special < end; special = findSpecial(string, written)) {
        Safepoints.pollSometimes(location, valuesWritten++);
        text.append(string, written, special);
        writeEscape(string.byteAt(special));
        written = special + 1;
      }
      text.append(string, written, end);
    }
    text.appendAscii('"');
  }

  /** The offset of the next byte that needs an escape, or the end. Looks at eight at a time. */
  private static int findSpecial(LoxString string, int from) {
    int end = string.byteLength();
    for (int at = from; at < end; at += Long.BYTES) {
      long word = string.wordAt(at, end);
      // A subtraction sets the top bit of the first byte that is too small for it.
      long controls = word - ' ' * Words.EACH_BYTE;
      long quotes = (word ^ ('"' * Words.EACH_BYTE)) - Words.EACH_BYTE;
      long backslashes = (word ^ ('\\' * Words.EACH_BYTE)) - Words.EACH_BYTE;
      long found = (controls | quotes | backslashes) & ~word & Words.TOP_BITS;
      if (found != 0) {
        // The zeros past the end count as controls.
        return at + Words.firstNonZero(found);
      }
    }
    return end;
  }

  private void writeEscape(byte special) {
    text.appendAscii('\\');
    int letter = ESCAPED.indexOf(special);
    if (letter >= 0) {
      text.appendAscii(ESCAPE_LETTERS.charAt(letter));
    } else {
      text.append(LoxString.of("u%04x".formatted(special)));
    }
  }

  private LoxError error(@Nullable Level place, String cause) {
    StringBuilder path = new StringBuilder();
    for (Level level = place; level != null; level = level.outer) {
      if (level.depth <= MAX_STEPS_SHOWN) {
        path.insert(0, level.key == null ? "[" + level.index + "]" : "[\"" + level.key + "\"]");
      } else if (level == place) {
        path.append("...");
      }
    }
    return Errors.error(
        location, "Can't write JSON" + (place == null ? "" : " at " + path) + ": " + cause + ".");
  }
}
