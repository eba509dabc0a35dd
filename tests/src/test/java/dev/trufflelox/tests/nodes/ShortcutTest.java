package dev.trufflelox.tests.nodes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.management.ExecutionListener;
import org.junit.jupiter.api.Test;

/** A tool sees every expression, those that a parent had been reading by a shortcut too. */
class ShortcutTest {
  @Test
  void aToolThatAttachesLateSeesEachOperand() {
    try (Context context = Context.create("lox")) {
      context.eval(
          "lox",
          """
          class Point { one() { return 1; } }
          fun f(p, n) { var m = n; p.x = m; return p == nil or m + 2 < p.x * p.one(); }
          var point = Point();
          for (var i = 0; i < 10; i += 1) f(point, i);
          """);
      List<String> leaves = new ArrayList<>();
      ExecutionListener listener =
          ExecutionListener.newBuilder()
              .expressions(true)
              .rootNameFilter("f"::equals)
              .onEnter(event -> leaves.add(event.getLocation().getCharacters().toString()))
              .attach(context.getEngine());

      context.eval("lox", "f(point, 1);");
      listener.close();

      leaves.removeIf(text -> text.length() > 1);
      assertEquals(List.of("n", "p", "m", "p", "m", "2", "p", "p"), leaves);
    }
  }
}
