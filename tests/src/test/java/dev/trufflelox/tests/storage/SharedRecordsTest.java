package dev.trufflelox.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The threads of an engine share its literals, and the keys of the maps that come from one. */
class SharedRecordsTest {
  private static final int THREADS = 4;
  private static final int ROUNDS = 60;
  private static final int ADDED_KEYS = 6;
  private static final String LONG_KEY = "a key that is löng enough for an array";
  private static final String TEXT = "aé€😀b".repeat(60);

  private static final String PROGRAM =
      """
      fun (id, added) {
        var row = ["id": id, "%1$s": "v"];
        for (var name in added.split(",")) row[name] = name + str(id);
        row["id"] += 1;
        if (id == 0) row.remove("%1$s");
        var text = "%2$s";
        var tail = text.slice(20 + id, text.length) + str(id);
        return '${row} ${row["%1$s"]} ${text[100 + id]} ${tail[200]} ${tail}';
      };
      """
          .formatted(LONG_KEY, TEXT);

  @AutoClose private final Engine engine = Engine.create("lox");

  @AutoClose("shutdownNow")
  private final ExecutorService pool = Executors.newFixedThreadPool(THREADS);

  @Test
  void threadsBuildRecordsAndIndexLiteralsOfOneSource() throws Exception {
    // Each round has a source of its own, so that the threads race to be the first in it.
    List<Source> sources =
        IntStream.range(0, ROUNDS)
            .mapToObj(round -> Source.create("lox", PROGRAM + "// " + round))
            .toList();
    CyclicBarrier together = new CyclicBarrier(THREADS);
    List<Callable<List<String>>> racers =
        IntStream.range(0, THREADS)
            .<Callable<List<String>>>mapToObj(id -> () -> race(id, sources, together))
            .toList();
    List<Future<List<String>>> results = pool.invokeAll(racers);
    for (int id = 0; id < THREADS; id++) {
      assertEquals(List.of(expected(id)), results.get(id).get().stream().distinct().toList());
    }
  }

  private List<String> race(int id, List<Source> sources, CyclicBarrier together) throws Exception {
    List<String> results = new ArrayList<>();
    try (Context context = Context.newBuilder("lox").engine(engine).build()) {
      for (Source source : sources) {
        Value build = context.eval(source);
        together.await(60, TimeUnit.SECONDS);
        for (int i = 0; i < 10; i++) {
          results.add(build.execute(id, String.join(",", addedBy(id))).asString());
        }
      }
    }
    return results;
  }

  /** Two threads add the same keys in the same order, and the other two in another. */
  private static List<String> addedBy(int id) {
    return IntStream.range(0, ADDED_KEYS)
        .mapToObj(i -> "kéy".repeat(1 + (i + id % 2) % ADDED_KEYS * 2))
        .toList();
  }

  private static String expected(int id) {
    StringBuilder row = new StringBuilder("[\"id\": " + (id + 1));
    row.append(id == 0 ? "" : ", \"" + LONG_KEY + "\": \"v\"");
    addedBy(id).forEach(name -> row.append(", \"%s\": \"%s%d\"".formatted(name, name, id)));
    String tail = RandomText.slice(TEXT, 20 + id, RandomText.lengthOf(TEXT)) + id;
    return String.join(
        " ",
        row + "]",
        id == 0 ? "nil" : "v",
        RandomText.slice(TEXT, 100 + id, 101 + id),
        RandomText.slice(tail, 200, 201),
        tail);
  }
}
