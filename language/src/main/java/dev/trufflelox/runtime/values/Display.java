package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.interop.ForeignValues;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a value as {@code print} shows it. It uses no recursion: lists nest to any depth. */
public final class Display {
  private static final LoxString CYCLE = LoxString.of("[...]");

  private final TextBuilder text;
  private final Deque<Open> open = new ArrayDeque<>();
  private final Set<Object> openCollections = Collections.newSetFromMap(new IdentityHashMap<>());

  /** A list or a map whose closing bracket is still to come. */
  private static final class Open {
    final LoxObject collection;
    final LoxMap.@Nullable Walk entries;

    /** Elements, or keys and values, written so far. */
    int written;

    Open(LoxObject collection) {
      this.collection = collection;
      this.entries = collection instanceof LoxMap map ? map.walk() : null;
    }

    @Nullable Object next() {
      if (entries == null) {
        LoxList list = (LoxList) collection;
        return written < list.size() ? list.get(written) : null;
      }
      if (isAfterKey()) {
        return entries.value();
      }
      return entries.advance() ? entries.key() : null;
    }

    boolean isAfterKey() {
      return entries != null && written % 2 == 1;
    }
  }

  private Display(TextBuilder text) {
    this.text = text;
  }

  @TruffleBoundary
  public static String of(Object value, @Nullable Node location) {
    return asString(value, location).text();
  }

  /** What {@code str(value)} gives. */
  @TruffleBoundary
  public static LoxString asString(Object value, @Nullable Node location) {
    if (value instanceof LoxString string) {
      return string;
    }
    TextBuilder text = new TextBuilder(location);
    append(text, value, location);
    return text.build();
  }

  @TruffleBoundary
  public static void append(TextBuilder text, Object value, @Nullable Node location) {
    if (value instanceof LoxString string) {
      text.append(string);
    } else if (value instanceof Double number) {
      Numbers.append(text, number);
    } else if (isCollection(value)) {
      new Display(text).write(value, location);
    } else {
      text.append(
          LoxString.of(Values.isForeign(value) ? ForeignValues.display(value) : value.toString()));
    }
  }

  private static boolean isCollection(Object value) {
    return value instanceof LoxList || value instanceof LoxMap;
  }

  private void write(Object collection, @Nullable Node location) {
    begin(collection, location);
    while (!open.isEmpty()) {
      Open innermost = open.getLast();
      Object next = innermost.next();
      if (next == null) {
        if (innermost.entries != null && innermost.written == 0) {
          text.appendAscii(':');
        }
        text.appendAscii(']');
        openCollections.remove(open.removeLast().collection);
        continue;
      }
      if (innermost.written > 0) {
        text.appendAscii(innermost.isAfterKey() ? ':' : ',');
        text.appendAscii(' ');
      }
      innermost.written++;
      begin(next, location);
      TruffleSafepoint.poll(location);
    }
  }

  private void begin(Object value, @Nullable Node location) {
    if (value instanceof LoxString string) {
      text.appendAscii('"');
      text.append(string);
      text.appendAscii('"');
    } else if (!isCollection(value)) {
      append(text, value, location);
    } else if (openCollections.add(value)) {
      text.appendAscii('[');
      open.addLast(new Open((LoxObject) value));
    } else {
      text.append(CYCLE);
    }
  }
}
