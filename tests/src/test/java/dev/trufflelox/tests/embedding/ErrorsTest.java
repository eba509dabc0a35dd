package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.graalvm.polyglot.proxy.ProxyObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the host learns when a program fails or exits, and what a program learns from the host. */
class ErrorsTest extends EmbeddedLox {
  @Test
  void aSyntaxErrorHasItsPlace() {
    PolyglotException e = failure("var a = 1;\nvar = 2;");
    assertTrue(e.isSyntaxError());
    assertFalse(e.isIncompleteSource());
    assertEquals("[line 2] Error at '=': Expect variable name.", e.getMessage());
    assertEquals("=", e.getSourceLocation().getCharacters().toString());
    assertTrue(failure("fun f() {").isIncompleteSource());
  }

  @Test
  void aRuntimeErrorHasItsPlaceAndStack() {
    PolyglotException e =
        failure("fun inner() {\n  return -nil;\n}\nfun outer() { inner(); }\nouter();");
    assertEquals("Operand must be a number.", e.getMessage());
    assertTrue(e.isGuestException());
    assertFalse(e.isSyntaxError() || e.isExit() || e.isResourceExhausted());
    assertEquals("-nil", e.getSourceLocation().getCharacters().toString());
    assertEquals(List.of("inner:2", "outer:4", "script:5"), loxStack(e));
  }

  @Test
  void aThrownValueReachesTheHost() {
    PolyglotException e = failure("throw [\"code\": 7];");
    assertEquals(7, e.getGuestObject().getMember("value").getHashValue("code").asInt());
  }

  @Test
  void aHostExceptionIsCaughtWithItsCause() {
    bind(
        "fail",
        (Runnable)
            () -> {
              throw new IllegalStateException("closed");
            });
    eval("var caught; try {\n fail(); } catch (e) { caught = e; }");
    assertShows(
        "[\"closed\", 2, \"java.lang.IllegalStateException\"]",
        "[caught.message, caught.line, caught.cause.getClass().getName()]");
  }

  @Test
  void anUncaughtHostExceptionComesBackItself() {
    IllegalStateException thrown = new IllegalStateException();
    bind(
        "fail",
        (Runnable)
            () -> {
              throw thrown;
            });
    PolyglotException e =
        failure("var done; fun f() { try { fail(); } finally { done = true; } }\nf();");
    assertSame(thrown, e.asHostException());
    assertEquals(List.of("f:1", "script:2"), loxStack(e));
    assertShows("true", "done");
  }

  /** Throws from every method, those of {@code Object} too. */
  private static Object broken(Class<?> type) {
    return java.lang.reflect.Proxy.newProxyInstance(
        ErrorsTest.class.getClassLoader(),
        new Class<?>[] {type},
        (proxy, method, arguments) -> {
          throw new IllegalStateException("broken");
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "list[0];",
        "list[0] = 1;",
        "list.length;",
        "list.size();",
        "str(list);",
        "str([list]);",
        "for (var x in list) {}",
        "for (var x in iterator) {}",
        "map[1];",
        "map[\"k\"] = 1;",
        "for (var k in map) {}",
        "object.a;",
        "object.a = 1;",
        "object.a();",
        "function();",
        "[1].map(function);"
      })
  void noJavaExceptionIsAnInternalError(String statement) {
    bind("list", broken(List.class));
    bind("iterator", broken(Iterator.class));
    bind("map", broken(Map.class));
    bind("object", broken(ProxyObject.class));
    bind("function", broken(ProxyExecutable.class));
    eval("var message; try { " + statement + " } catch (e) { message = e.message; }");
    assertShows("broken", "message");
  }

  @Test
  void aLoxErrorPassesThroughJava() {
    bind("list", List.of(1));
    assertEquals(
        5,
        eval("var r; try { list.forEach(fun (x) { throw 5; }); } catch (e) { r = e; } r;").asInt());
  }

  @Test
  void afterExitEveryWayInExitsAgain() {
    Value instance = eval("var ran = false; fun f() { ran = true; } class C { m() { f(); } } C();");
    assertExits(() -> eval("try { exit(3); } catch (e) { f(); } finally { f(); }"));
    assertExits(() -> eval("f();"));
    assertExits(() -> bindings().getMember("f").execute());
    assertExits(() -> bindings().invokeMember("f"));
    assertExits(() -> bindings().getMember("C").newInstance());
    assertExits(() -> instance.invokeMember("m"));
    assertFalse(bindings().getMember("ran").asBoolean());
  }

  @Test
  void javaCannotSwallowAnExit() {
    bind(
        "quietly",
        (ProxyExecutable)
            arguments -> assertThrows(PolyglotException.class, arguments[0]::execute).isExit());
    assertExits(() -> eval("var ran = false; quietly(fun () { exit(3); }); ran = true;"));
    assertFalse(bindings().getMember("ran").asBoolean());
  }

  private static void assertExits(Runnable entry) {
    PolyglotException e = assertThrows(PolyglotException.class, entry::run);
    assertTrue(e.isExit(), e::toString);
    assertEquals(3, e.getExitStatus());
  }

  @Test
  void aCallDepthBelowOneIsRefused() {
    assertThrows(
        IllegalArgumentException.class, () -> builder().option("lox.MaxCallDepth", "0").build());
  }
}
