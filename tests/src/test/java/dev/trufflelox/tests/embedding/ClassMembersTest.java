package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.oracle.truffle.api.debug.DebugValue;
import com.oracle.truffle.api.debug.Debugger;
import com.oracle.truffle.api.debug.DebuggerSession;
import java.util.List;
import java.util.Set;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Static methods, getters and {@code toString()}, as the host and a debugger see them. */
class ClassMembersTest extends EmbeddedLox {
  @BeforeEach
  void declareClasses() {
    eval(
        """
        var runs = 0;
        class Square {
          class of(side) { return this(side); }
          init(side) { this.side = side; }
          area { runs += 1; return this.side * this.side; }
          toString() { runs += 1; return 'square of ${this.side}'; }
        }
        class Tile < Square {}
        class Broken < Error {
          toString() {
            return this.missing;
          }
        }
        """);
  }

  private int runs() {
    return bindings().getMember("runs").asInt();
  }

  @Test
  void staticMethodsAreMembersOfTheClass() {
    Value tile = eval("Tile;");
    assertEquals(tile, tile.invokeMember("of", 2).getMetaObject());
    assertEquals(tile, tile.getMember("of").execute(2).getMetaObject());
    assertFalse(tile.hasMember("area"));
    assertFalse(tile.newInstance(1).hasMember("of"));
    assertFalse(eval("Broken;").hasMembers());
  }

  @Test
  void aGetterRunsOnlyWhenItIsRead() {
    Value square = eval("Square(3);");
    assertEquals(Set.of("side"), square.getMemberKeys());
    assertTrue(square.hasMember("area"));
    assertFalse(square.canInvokeMember("area"));
    assertEquals(0, runs());
    assertEquals(9, square.getMember("area").asInt());
    assertEquals(1, runs());
  }

  @Test
  void theHostGetsTheTextThatPrintShows() {
    assertEquals("[square of 2]", eval("[Square(2)];").toString());
    Value broken = eval("Broken(1);");
    PolyglotException e = assertThrows(PolyglotException.class, broken::toString);
    assertEquals("Undefined property 'missing'.", e.getMessage());
  }

  @Test
  void aDebuggerRunsNoneOfIt() {
    eval("var squares = [Square(2)];");
    try (DebuggerSession session = Debugger.find(context.getEngine()).startSession(event -> {})) {
      context.enter();
      DebugValue squares = session.getTopScope("lox").getDeclaredValue("squares");
      assertEquals("[Square instance]", squares.toDisplayString());
      DebugValue square = squares.getArray().get(0);
      assertTrue(square.getProperty("area").isInternal());
      assertTrue(square.getProperty("area").hasReadSideEffects());
      assertFalse(square.getProperty("side").hasReadSideEffects());
      context.leave();
    }
    assertEquals(0, runs());
  }

  @Test
  void anUncaughtValueIsAskedForItsTextOnce() {
    PolyglotException e = failure("throw Square(4);");
    assertEquals("square of 4", e.getMessage());
    assertEquals("square of 4", e.getGuestObject().getMember("message").asString());
    assertEquals(1, runs());
  }

  @Test
  void aFailingToStringDoesNotHideTheError() {
    PolyglotException e = failure("throw Broken(\"disk full\");");
    assertEquals("disk full", e.getMessage());
    assertEquals(
        "its toString() failed: Undefined property 'missing'.",
        e.getGuestObject().getMember("detail").asString());
  }

  @Test
  void aTraceLeadsThroughToString() {
    assertEquals(List.of("toString:11", "script:2"), loxStack(failure("\nprint [Broken(1)];")));
    assertEquals(List.of("toString:11", "script:1"), loxStack(failure("print Broken(1);")));
  }

  @Test
  void strictModeCallsNoToString() {
    try (Context strict = builder().option("lox.Strict", "true").build()) {
      Value instance = strict.eval("lox", "class A { toString() { return \"a\"; } } A();");
      assertEquals("A instance", instance.toString());
    }
  }
}
