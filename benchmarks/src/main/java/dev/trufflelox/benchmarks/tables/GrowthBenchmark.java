package dev.trufflelox.benchmarks.tables;

import java.util.Map;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The longest single insertion as a map grows. Nothing is collected, so no pause is counted. */
@State(Scope.Thread)
@Fork(jvmArgsPrepend = {"-XX:+UnlockExperimentalVMOptions", "-XX:+UseEpsilonGC"})
public class GrowthBenchmark {
  private static final int ENTRIES = 10_000_000;

  @Param public Contender contender;

  private Object[] keys;

  /** What JMH reports beside the total time. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Longest {
    public long nanoseconds;

    @Setup(Level.Iteration)
    public void reset() {
      nanoseconds = 0;
    }
  }

  @Setup
  public void prepare() {
    keys = KeyKind.NUMBER.generate(ENTRIES);
  }

  @Benchmark
  public Map<Object, Object> grow(Longest longest) {
    Map<Object, Object> map = contender.create();
    long before = System.nanoTime();
    for (Object key : keys) {
      map.put(key, key);
      long after = System.nanoTime();
      longest.nanoseconds = Math.max(longest.nanoseconds, after - before);
      before = after;
    }
    return map;
  }
}
