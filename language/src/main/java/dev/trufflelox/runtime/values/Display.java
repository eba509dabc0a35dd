package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.interop.ForeignValues;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.syntax.Limits;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a value as {@code print} shows it. It uses no recursion: lists nest to any depth. */
public final class Display {
  private final StringBuilder text = new StringBuilder();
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

  private Display() {}

  @TruffleBoundary
  public static String of(Object value, @Nullable Node location) {
    boolean isCollection = value instanceof LoxList || value instanceof LoxMap;
    return isCollection ? new Display().write(value, location) : simple(value);
  }

  /** What {@code str(value)} gives. */
  @TruffleBoundary
  public static LoxString asString(Object value, Node location) {
    return value instanceof LoxString string
        ? string
        : LoxString.ofUtf8(of(value, location).getBytes(StandardCharsets.UTF_8));
  }

  private static String simple(Object value) {
    if (value instanceof Double number) {
      return Numbers.format(number);
    }
    return Values.isForeign(value) ? ForeignValues.display(value) : value.toString();
  }

  private String write(Object collection, @Nullable Node location) {
    begin(collection);
    while (!open.isEmpty()) {
      Open innermost = open.getLast();
      Object next = innermost.next();
      if (next == null) {
        text.append(innermost.entries != null && innermost.written == 0 ? ":]" : "]");
        openCollections.remove(open.removeLast().collection);
        continue;
      }
      if (innermost.written > 0) {
        text.append(innermost.isAfterKey() ? ": " : ", ");
      }
      innermost.written++;
      begin(next);
      if (text.length() > Limits.MAX_STRING_LENGTH) {
        throw Errors.stringTooLong(location);
      }
      TruffleSafepoint.poll(location);
    }
    return text.toString();
  }

  private void begin(Object value) {
    if (value instanceof LoxString string) {
      text.append('"').append(string.text()).append('"');
    } else if (!(value instanceof LoxList || value instanceof LoxMap)) {
      text.append(simple(value));
    } else if (openCollections.add(value)) {
      text.append('[');
      open.addLast(new Open((LoxObject) value));
    } else {
      text.append("[...]");
    }
  }
}
