package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;

class UnpackingAndDefaultsTest extends EmbeddedLox {
  @Test
  void theHostsArraysUnpackAsListsDo() {
    bind("nested", List.of("a", new int[] {1, 2}));
    bind("opaque", new Object());

    eval("var (name, (x, y)) = nested;");

    assertShows("[\"a\", 3]", "[name, x + y]");
    assertFails("Expected 3 values to unpack but got 2.", "var (a, b, c) = nested;");
    assertTrue(
        failure("var (a, b) = opaque;").getMessage().startsWith("Expected a tuple or a list of 2"));
  }

  @Test
  void unpackingAMapsKeysPointsToItsEntries() {
    Value error = failure("for (var (k, v) in [1: 2]) {}").getGuestObject();

    assertTrue(error.getMember("hint").asString().contains("entries()"));
  }

  @Test
  void theHostMayLeaveOutArgumentsThatHaveDefaults() {
    eval(
        "fun scale(n, by = 2) { return n * by; } class A { init(n = 1) { this.n = n; } plus(m = this.n) { return this.n + m; } }");
    Value scale = bindings().getMember("scale");

    assertEquals(6, scale.execute(3).asInt());
    assertEquals(9, scale.execute(3, 3).asInt());
    assertEquals(8, scale.as(DoubleUnaryOperator.class).applyAsDouble(4));
    assertEquals(2, bindings().getMember("A").newInstance().invokeMember("plus").asInt());
    assertThrows(IllegalArgumentException.class, scale::execute);
  }
}
