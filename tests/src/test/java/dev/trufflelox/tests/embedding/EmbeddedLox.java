package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AutoClose;

/** A test with a context of its own, which is closed after it. */
abstract class EmbeddedLox {
  @AutoClose final Context context = builder().build();

  /** May use every public member of the objects that it is given, and the classes of the JDK. */
  Context.Builder builder() {
    return Context.newBuilder("lox")
        .allowHostAccess(HostAccess.ALL)
        .allowHostClassLookup(name -> name.startsWith("java."));
  }

  final Value eval(String code) {
    return context.eval("lox", code);
  }

  final Value bindings() {
    return context.getBindings("lox");
  }

  final void bind(String name, Object value) {
    bindings().putMember(name, value);
  }

  /** Checks an expression by what {@code print} would show. */
  final void assertShows(String expected, String expression) {
    assertEquals(expected, eval("str(" + expression + ");").asString(), expression);
  }

  final PolyglotException failure(String code) {
    PolyglotException e = assertThrows(PolyglotException.class, () -> eval(code), code);
    assertFalse(e.isInternalError(), e::toString);
    return e;
  }

  final void assertFails(String message, String code) {
    assertEquals(message, failure(code).getMessage(), code);
  }

  /** The Lox frames, innermost first, each as its name and line. */
  static List<String> loxStack(PolyglotException e) {
    List<String> frames = new ArrayList<>();
    for (PolyglotException.StackFrame frame : e.getPolyglotStackTrace()) {
      if (frame.isGuestFrame()) {
        frames.add(frame.getRootName() + ":" + frame.getSourceLocation().getStartLine());
      }
    }
    return frames;
  }
}
