package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Contexts of one engine share code, and nothing that a program can observe. */
class SharingTest {
  private static final int THREADS = 8;

  @AutoClose private final Engine engine = Engine.create("lox");

  private Context.Builder builder() {
    return Context.newBuilder("lox").engine(engine);
  }

  @Test
  void oneSourceHasItsOwnStateInEachContext() {
    Source source =
        Source.create(
            "lox",
            """
            var count = start;
            class Counter { next() { return count += 1; } }
            fun run() { var c = Counter(); for (var i = 0; i < 20000; i += 1) c.next(); return count; }
            run;
            """);
    try (Context first = builder().build();
        Context second = builder().build()) {
      first.getBindings("lox").putMember("start", 0);
      second.getBindings("lox").putMember("start", 7);
      Value runFirst = first.eval(source);
      Value runSecond = second.eval(source);
      for (int round = 1; round <= 50; round++) {
        assertEquals(round * 20_000, runFirst.execute().asInt());
        assertEquals(round * 20_000 + 7, runSecond.execute().asInt());
      }
      first.eval("lox", "sqrt = nil; var mine = 1; seedRandom(1);");
      assertEquals(2, second.eval("lox", "sqrt(4);").asInt());
      assertFalse(second.getBindings("lox").hasMember("mine"));
    }
  }

  @Test
  void optionsStayWithTheirContext() {
    Source addition = Source.create("lox", "7 % 4;");
    Source recursion = Source.create("lox", "fun f(n) { if (n > 0) f(n - 1); return n; } f(100);");
    try (Context normal = builder().build();
        Context strict = builder().option("lox.Strict", "true").build();
        Context shallow = builder().option("lox.MaxCallDepth", "10").build()) {
      assertEquals(3, normal.eval(addition).asInt());
      assertTrue(
          assertThrows(PolyglotException.class, () -> strict.eval(addition)).isSyntaxError());
      assertEquals(Set.of("clock"), new HashSet<>(strict.getBindings("lox").getMemberKeys()));
      assertEquals(3, normal.eval(addition).asInt());
      assertThrows(PolyglotException.class, () -> shallow.eval(recursion));
      assertEquals(100, normal.eval(recursion).asInt());
    }
  }

  @Test
  void threadsRaceOnNewNamesAndShapes() throws Exception {
    Source shared =
        Source.create(
            "lox",
            "class Bag {} fun sum(o) { var s = 0; for (var f in fields(o)) s += getField(o, f); return s; }");
    CyclicBarrier together = new CyclicBarrier(THREADS);
    List<Callable<Void>> racers = new ArrayList<>();
    for (int thread = 0; thread < THREADS; thread++) {
      int id = thread;
      racers.add(
          () -> {
            for (int round = 0; round < 100; round++) {
              together.await(60, TimeUnit.SECONDS);
              race(shared, round, id);
            }
            return null;
          });
    }
    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    try {
      for (Future<Void> racer : pool.invokeAll(racers)) {
        racer.get();
      }
    } finally {
      pool.shutdown();
    }
  }

  /** All threads add the round's new names to one class's instances, in a few different orders. */
  private void race(Source shared, int round, int id) {
    List<String> names =
        IntStream.range(0, 6).mapToObj(i -> "f" + round + "_" + (i + id % 3) % 6).toList();
    StringBuilder code = new StringBuilder("var o = Bag();");
    for (int i = 0; i < names.size(); i++) {
      code.append("o.").append(names.get(i)).append(" = ").append(id + i).append(';');
    }
    try (Context context = builder().build()) {
      context.eval(shared);
      Value bag = context.eval("lox", code + "o;");
      assertEquals(names, new ArrayList<>(bag.getMemberKeys()));
      assertEquals(id + 5, bag.getMember(names.get(5)).asInt());
      assertEquals(6 * id + 15, context.eval("lox", "sum(o);").asInt());
    }
  }

  @Test
  void aContextMovesBetweenThreads() throws Exception {
    try (Context context = builder().build()) {
      Value next = context.eval("lox", "var n = 0; fun () { return n += 1; };");
      assertEquals(1, CompletableFuture.supplyAsync(() -> next.execute().asInt()).get());
      assertEquals(2, next.execute().asInt());
    }
  }
}
