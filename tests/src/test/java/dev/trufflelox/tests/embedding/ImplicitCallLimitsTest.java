package dev.trufflelox.tests.embedding;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Getters, {@code toString()} and {@code iterator()} past the limits of the stack and of inline
 * caches. As Lox cases these would take minutes, since the suite compiles at each new cache entry.
 */
class ImplicitCallLimitsTest extends EmbeddedLox {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "class A { toString() { return 'again ${this}'; } } print A();",
        "class A { toString() { return str([this]); } } print A();",
        "class A { toString() { return [this].join(\"\"); } } print A();",
        "class A { iterator() { for (var x in this) {} } } for (var x in A()) {}",
        "class A { iterator() { return List(this); } } Set(A());",
        "class A { class go() { return this.go(); } } A.go();"
      })
  void endlessRecursionIsAStackOverflowThatCanBeCaught(String code) {
    eval("var message; try { " + code + " } catch (e) { message = e.message; }");
    assertShows("Stack overflow.", "message");
  }

  @Test
  void sitesOutgrowTheirCaches() {
    eval(
        """
        class Base {
          class number() { return 1; }
          value { return 1; }
        }
        fun subclassOf(Parent) {
          class Child < Parent {
            class number() { return super.number() + 1; }
            value { return super.value + 1; }
            adder { return fun (x) { return x + this.value; }; }
            toString() { return str(this.value); }
            iterator() { return [this.value]; }
          }
          return Child;
        }
        var Next = Base;
        var totals = [0, 0, 0, 0, 0];
        for (var i = 0; i < 40; i += 1) {
          Next = subclassOf(Next);
          var instance = Next();
          totals[0] += Next.number();
          totals[1] += instance.value;
          totals[2] += instance.adder(0);
          totals[3] += num('${instance}');
          for (var x in instance) totals[4] += x;
        }
        """);
    assertShows("[860, 860, 860, 860, 860]", "totals");
  }
}
