package dev.trufflelox.benchmarks.tables;

import static dev.trufflelox.benchmarks.tables.Shuffles.OPERATIONS;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import jdk.incubator.vector.ByteVector;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Lookups in a bare Swiss table that matches 8 slots by word arithmetic, or 16 by the Vector API.
 * The two differ in nothing else.
 */
@State(Scope.Thread)
@OperationsPerInvocation(OPERATIONS)
@Fork(jvmArgsPrepend = "--add-modules=jdk.incubator.vector")
public class GroupWidthBenchmark {
  private static final byte EMPTY = 0;

  /** How a group is matched. */
  public enum Matching {
    WORD,
    VECTOR
  }

  @Param public Matching matching;

  /** Each size of table half full, and nearly as full as it gets. */
  @Param({"1000", "1750", "1000000", "1800000"})
  public int size;

  private Table table;
  private Object[] present;
  private Object[] absent;

  @Setup
  public void prepare() {
    Object[] keys = KeyKind.NUMBER.generate(2 * size);
    int slots = Integer.highestOneBit(size * 8 / 7) * 2;
    table = matching == Matching.WORD ? new WordTable(slots) : new VectorTable(slots);
    Arrays.stream(keys, 0, size).forEach(table::add);
    present = Shuffles.of(Arrays.copyOf(keys, size), OPERATIONS);
    absent = Shuffles.of(Arrays.copyOfRange(keys, size, keys.length), OPERATIONS);
    if (table.count(present) != OPERATIONS || table.count(absent) != 0) {
      throw new IllegalStateException("The " + matching + " table gives wrong answers.");
    }
    System.gc();
  }

  @Benchmark
  public int hit() {
    return table.count(present);
  }

  @Benchmark
  public int miss() {
    return table.count(absent);
  }

  private abstract static class Table {
    final byte[] control;
    private final Object[] keys;

    Table(int slots) {
      control = new byte[slots];
      keys = new Object[slots];
    }

    abstract int width();

    /** The slots of the group whose control byte is the given one. */
    abstract long match(int groupStart, byte wanted);

    abstract int firstIn(long match);

    void add(Object key) {
      int hash = hash(key);
      int start = firstGroup(hash);
      for (int step = 1; match(start, EMPTY) == 0; step++) {
        start = nextGroup(start, step);
      }
      int slot = start + firstIn(match(start, EMPTY));
      control[slot] = tag(hash);
      keys[slot] = key;
    }

    int count(Object[] candidates) {
      int found = 0;
      for (Object key : candidates) {
        found += contains(key) ? 1 : 0;
      }
      return found;
    }

    private boolean contains(Object key) {
      int hash = hash(key);
      int start = firstGroup(hash);
      for (int step = 1; ; step++) {
        for (long match = match(start, tag(hash)); match != 0; match &= match - 1) {
          if (key.equals(keys[start + firstIn(match)])) {
            return true;
          }
        }
        if (match(start, EMPTY) != 0) {
          return false;
        }
        start = nextGroup(start, step);
      }
    }

    private int firstGroup(int hash) {
      return ((hash >>> 7) * width()) & (control.length - 1);
    }

    private int nextGroup(int start, int step) {
      return (start + step * width()) & (control.length - 1);
    }

    /** The keys are random numbers, which need no mixing. */
    private static int hash(Object key) {
      return key.hashCode();
    }

    private static byte tag(int hash) {
      return (byte) (hash | 0x80);
    }
  }

  private static final class WordTable extends Table {
    private static final VarHandle WORDS =
        MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;

    WordTable(int slots) {
      super(slots);
    }

    @Override
    int width() {
      return Long.BYTES;
    }

    @Override
    long match(int groupStart, byte wanted) {
      long zeroWhereEqual = (long) WORDS.get(control, groupStart) ^ ((wanted & 0xff) * ONES);
      return (zeroWhereEqual - ONES) & ~zeroWhereEqual & (ONES << 7);
    }

    @Override
    int firstIn(long match) {
      return Long.numberOfTrailingZeros(match) >>> 3;
    }
  }

  private static final class VectorTable extends Table {
    VectorTable(int slots) {
      super(slots);
    }

    @Override
    int width() {
      return 16;
    }

    @Override
    long match(int groupStart, byte wanted) {
      return ByteVector.fromArray(ByteVector.SPECIES_128, control, groupStart).eq(wanted).toLong();
    }

    @Override
    int firstIn(long match) {
      return Long.numberOfTrailingZeros(match);
    }
  }
}
