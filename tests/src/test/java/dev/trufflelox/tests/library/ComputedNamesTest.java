package dev.trufflelox.tests.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.tests.support.CapturedContext;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Names and keys that come from outside the source. */
class ComputedNamesTest {
  @Test
  @Timeout(60)
  void setFieldLeavesNoShapeOrSymbolBehind() {
    try (var lox = new CapturedContext()) {
      lox.run("class Bag {} var first = Bag(); setField(first, 'a' + 'b', 1);");
      lox.context().enter();
      var symbol = new WeakReference<>(Language.get(null).intern("ab"));
      lox.context().leave();
      System.gc();
      assertNotNull(symbol.get());

      // The class lives on, and so would any shape that had been made for the name.
      lox.run("first = Bag();");
      for (int round = 0; round < 10 && symbol.get() != null; round++) {
        System.gc();
      }
      assertNull(symbol.get());
    }
  }

  @Test
  void aForeignObjectIsOneKeyByIdentity() {
    try (var lox = new CapturedContext()) {
      Value probe =
          lox.valueOf(
              "(fun (a, same, equal) { var m = [a: 1];"
                  + " return str([m[same], m[equal], m.keys()[0] == a, [a].indexOf(same)]); })");
      List<String> key = new ArrayList<>();
      assertEquals(
          "[1, nil, true, 0]", probe.execute(key, key, new ArrayList<String>()).asString());
    }
  }
}
