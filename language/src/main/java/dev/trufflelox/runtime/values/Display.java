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
 *
 * <p>Only {@link #of} is sure to run no Lox code. The other ways in call an instance's {@code
 * toString()}, which may fail, or change the collection that is being written.
 */
public final class Display {
  private static final LoxString CYCLE = LoxString.of("...");

  private final TextBuilder text;
  private final @Nullable Node location;
  private final boolean runsCode;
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

  private Display(TextBuilder text, @Nullable Node location, boolean runsCode) {
    this.runsCode = runsCode;
    this.text = text;
    this.location = location;
  }

  /** The text for a message or a tool, as if no class had a {@code toString()}. */
  @TruffleBoundary
  public static String of(Object value, @Nullable Node location) {
    if (!(value instanceof LoxObject object) || value instanceof LoxString) {
      return asString(value, location).text();
    }
    TextBuilder text = new TextBuilder(location);
    new Display(text, location, /* runsCode= */ false).write(object);
    return text.build().text();
  }

  /**
   * The text for the host. Truffle's debuggers allow side effects for every variable that they
   * list, so while one is attached none are taken to be allowed.
   */
  @TruffleBoundary
  static String forHost(LoxObject value, boolean allowSideEffects, Node location) {
    boolean runsCode = allowSideEffects && !Language.get(location).isBeingDebugged();
    return runsCode ? asString(value, location).text() : of(value, location);
  }

  /** The value as it prints inside a list. */
  @TruffleBoundary
  public static LoxString repr(Object value, @Nullable Node location) {
    if (!(value instanceof LoxString)) {
      return asString(value, location);
    }
    TextBuilder text = new TextBuilder(location);
    new Display(text, location, /* runsCode= */ true).writePart(value);
    return text.build();
  }

  /** The error for a {@code toString()} whose result is no string. */
  @TruffleBoundary
  public static LoxError notText(LoxObject owner, Object result, @Nullable Node location) {
    return new LoxError(
        location,
        "toString() must return a string but returned " + Values.describe(result) + ".",
        "found " + owner,
        () -> "Convert the result with str(value), or build it with '${value}'.");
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
      new Display(text, location, /* runsCode= */ true).write(object);
    } else {
      text.append(
          LoxString.of(Values.isForeign(value) ? ForeignValues.display(value) : value.toString()));
    }
  }

  // For LoxObject.display, which calls one of these.

  public void text(String plain) {
    text.append(LoxString.of(plain));
  }

  /** Writes {@code label: value}, and a string without its quotes. */
  public void labelled(LoxObject owner, String label, Object value) {
    text(label + ": ");
    if (value instanceof LoxString string) {
      text.append(string);
    } else {
      elements(owner, "", LoxIterator.of(value), "");
    }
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
    writeObject(value);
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
      writeObject(object);
    } else {
      append(text, part, location);
    }
  }

  private void writeObject(LoxObject object) {
    LoxCallable method = runsCode ? object.toStringMethod() : null;
    if (method == null) {
      object.display(this);
      return;
    }
    Object result = Language.get(location).callMethod(method, object, location);
    if (!(result instanceof LoxString string)) {
      throw notText(object, result, location);
    }
    text.link(string);
  }
}
