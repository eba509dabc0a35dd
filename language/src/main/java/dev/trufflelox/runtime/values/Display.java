package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes a value as {@code print} shows it. A collection does not print its elements itself: it
 * hands over an iterator. So there is no recursion, and collections nest to any depth.
 */
public final class Display {
  private static final LoxString CYCLE = LoxString.of("...");

  private final TextBuilder text;
  private final @Nullable Node location;
  private @Nullable Open innermost;

  /** Finds cycles. Only a collection inside another needs it. */
  private @Nullable Set<Object> openCollections;

  /** A collection whose closing bracket is still to come. */
  private static final class Open {
    final LoxObject collection;
    final LoxIterator parts;
    final boolean hasEntries;
    final String closing;
    @Nullable Open outer;
    int written;

    Open(LoxObject collection, LoxIterator parts, boolean hasEntries, String closing) {
      this.collection = collection;
      this.parts = parts;
      this.hasEntries = hasEntries;
      this.closing = closing;
    }
  }

  private Display(TextBuilder text, @Nullable Node location) {
    this.text = text;
    this.location = location;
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
    } else if (value instanceof LoxObject object) {
      new Display(text, location).write(object);
    } else {
      text.append(
          LoxString.of(Values.isForeign(value) ? ForeignValues.display(value) : value.toString()));
    }
  }

  // For LoxObject.display, which calls one of these three.

  public void text(String plain) {
    text.append(LoxString.of(plain));
  }

  /** Writes {@code a, b} between the brackets, which are ASCII. */
  public void elements(LoxObject collection, String opening, LoxIterator elements, String closing) {
    begin(opening, new Open(collection, elements, false, closing));
  }

  /** Writes {@code a: b, c: d} between the brackets, from keys and values that take turns. */
  public void entries(LoxObject collection, String opening, LoxIterator parts, String closing) {
    begin(opening, new Open(collection, parts, true, closing));
  }

  private void begin(String opening, Open collection) {
    bracket(opening);
    if (innermost == null || openCollections(innermost).add(collection.collection)) {
      collection.outer = innermost;
      innermost = collection;
    } else {
      text.append(CYCLE);
      bracket(collection.closing);
    }
  }

  private Set<Object> openCollections(Open outermost) {
    if (openCollections == null) {
      openCollections = Collections.newSetFromMap(new IdentityHashMap<>(4));
      openCollections.add(outermost.collection);
    }
    return openCollections;
  }

  private void end(Open collection) {
    bracket(collection.closing);
    innermost = collection.outer;
    if (openCollections != null) {
      openCollections.remove(collection.collection);
    }
  }

  private void bracket(String ascii) {
    for (int i = 0; i < ascii.length(); i++) {
      text.appendAscii(ascii.charAt(i));
    }
  }

  private void write(LoxObject value) {
    value.display(this);
    for (Open open = innermost; open != null; open = innermost) {
      if (!open.parts.advance()) {
        end(open);
        continue;
      }
      if (open.written > 0) {
        text.appendAscii(open.hasEntries && open.written % 2 == 1 ? ':' : ',');
        text.appendAscii(' ');
      }
      open.written++;
      writePart(open.parts.current());
      TruffleSafepoint.poll(location);
    }
  }

  private void writePart(Object part) {
    if (part instanceof LoxString string) {
      text.appendAscii('"');
      text.append(string);
      text.appendAscii('"');
    } else if (part instanceof LoxObject object) {
      object.display(this);
    } else {
      append(text, part, location);
    }
  }
}
