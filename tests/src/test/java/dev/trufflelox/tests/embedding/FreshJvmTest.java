package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;

/** What shows only in a JVM with a small heap, or in one that has not yet loaded Lox's classes. */
class FreshJvmTest {
  @Test
  void aHundredThousandContextsFitInASmallHeap() throws Exception {
    assertEquals("5000050000\n", Jvm.run(ManyContexts.class, "-Xmx256m"));
  }

  @Test
  void overflowingAnOrdinaryStackBreaksNothing() throws Exception {
    String eachStack =
        """
        STACK OVERFLOW. 0.30000000000000004 [1, 2]
        Stack overflow. in f
        Stack overflow. in g
        Stack overflow. in h
        55
        """;
    assertEquals(eachStack.repeat(3), Jvm.run(DeepRecursion.class));
  }

  @Test
  void overflowingBeforeAnyCallHasReturnedBreaksNothing() throws Exception {
    assertEquals("Stack overflow.\n2\n", Jvm.run(OverflowFirst.class));
  }

  static final class OverflowFirst {
    public static void main(String[] args) {
      try (Context context = Context.create("lox")) {
        context.eval("lox", "fun f() { f(); } try { f(); } catch (e) { print e.message; }");
        context.eval("lox", "print 1 + 1;");
      }
    }
  }

  /** Each context holds 16 KB, so that leaking one in six would exhaust the heap. */
  static final class ManyContexts {
    public static void main(String[] args) {
      Source rule =
          Source.create(
              "lox",
              """
              var ballast = List(2000, 0);
              class Holder { init(n) { this.n = n; } }
              fun next(holder) { return holder.n + 1; }
              fun (n) { var h = Holder(n); setField(h, 'field${n}', ballast); return next(h); };
              """);
      long sum = 0;
      try (Engine engine = Engine.create("lox")) {
        for (int i = 0; i < 100_000; i++) {
          try (Context context = Context.newBuilder("lox").engine(engine).build()) {
            sum += context.eval(rule).execute(i).asInt();
          }
        }
      }
      System.out.println(sum);
    }
  }

  /** The first handler runs as deep as any can, and is the first to use much of the library. */
  static final class DeepRecursion {
    public static void main(String[] args) throws InterruptedException {
      for (int kilobytes : new int[] {1024, 300, 8192}) {
        Thread thread = new Thread(null, DeepRecursion::overflow, "deep", kilobytes * 1024L);
        thread.start();
        thread.join();
      }
    }

    private static void overflow() {
      try (Context context = Context.newBuilder("lox").allowHostAccess(HostAccess.ALL).build()) {
        context.eval(
            "lox",
            """
            fun deep() {
              try { return deep(); } catch (e) {
                var xs = [2, 1];
                xs.sort();
                return '${e.message.upper()} ${0.1 + 0.2} ${xs}';
              }
            }
            print deep();
            fun f() { f(); }
            fun g() { [1].map(fun (x) { g(); }); }
            fun h() { list.forEach(fun (x) { h(); }); }
            fun fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
            """);
        Value globals = context.getBindings("lox");
        globals.putMember("list", List.of(1));
        for (String name : List.of("f", "g", "h")) {
          PolyglotException e =
              assertThrows(PolyglotException.class, () -> globals.invokeMember(name));
          List<String> stack = EmbeddedLox.loxStack(e);
          System.out.println(
              e.getMessage() + " in " + stack.get(stack.size() - 1).split(":", -1)[0]);
        }
        System.out.println(globals.invokeMember("fib", 10));
      }
    }
  }
}
