package dev.trufflelox.benchmarks.tables;

import static dev.trufflelox.benchmarks.tables.Shuffles.OPERATIONS;

import com.google.common.collect.Interners;
import dev.trufflelox.tables.Interner;
import java.util.Arrays;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The time to intern one text, in an interner that holds a number of live ones. */
@State(Scope.Thread)
@OperationsPerInvocation(InternerBenchmark.BATCH)
public class InternerBenchmark {
  /** A call takes the next so many texts, because {@code String.intern} is slow over them all. */
  static final int BATCH = 50_000;

  /** The interners that are measured. */
  public enum Pool {
    INTERNER("Interner"),
    STRING_INTERN("String.intern"),
    GUAVA("Guava");

    final String label;

    Pool(String label) {
      this.label = label;
    }
  }

  private interface RangeInterner {
    Object intern(String text, int start, int end);
  }

  @Param public Pool pool;

  @Param({"8", "1000", "1000000"})
  public int size;

  /** Keeps the interned texts from being collected. */
  Object[] live;

  private Function<String, Object> whole;
  private RangeInterner range;
  private Object[] texts;
  private String source;
  private int[] boundaries;
  private int next;
  private long serial;

  @Setup
  public void prepare() {
    range = (text, start, end) -> whole.apply(text.substring(start, end));
    switch (pool) {
      case INTERNER -> {
        var interner = new Interner();
        whole = interner::intern;
        range = interner::intern;
      }
      case STRING_INTERN -> whole = String::intern;
      case GUAVA -> whole = Interners.<String>newWeakInterner()::intern;
    }
    Object[] names = KeyKind.STRING.generate(size);
    live = Arrays.stream(names).map(name -> whole.apply((String) name)).toArray();
    texts = Shuffles.of(KeyKind.STRING.copy(names), OPERATIONS);
    var joined = new StringBuilder();
    boundaries = new int[OPERATIONS + 1];
    for (int i = 0; i < OPERATIONS; i++) {
      boundaries[i + 1] = joined.append(texts[i]).length();
    }
    source = joined.toString();
    System.gc();
  }

  private int nextBatch() {
    next = (next + BATCH) % OPERATIONS;
    return next;
  }

  /** A string equal to one that is there. */
  @Benchmark
  public void string(Blackhole sink) {
    for (int start = nextBatch(), i = start; i < start + BATCH; i++) {
      sink.consume(whole.apply((String) texts[i]));
    }
  }

  /** A range of a source text, as a scanner has it. The peers need it cut out first. */
  @Benchmark
  public void range(Blackhole sink) {
    for (int start = nextBatch(), i = start; i < start + BATCH; i++) {
      sink.consume(range.intern(source, boundaries[i], boundaries[i + 1]));
    }
  }

  /** A text that was never seen, and is dropped at once. */
  @Benchmark
  public void fresh(Blackhole sink) {
    for (int i = 0; i < BATCH; i++) {
      sink.consume(whole.apply(Long.toString(serial++)));
    }
  }
}
