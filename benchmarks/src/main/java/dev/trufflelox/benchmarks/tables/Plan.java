package dev.trufflelox.benchmarks.tables;

import dev.trufflelox.benchmarks.tables.Cell.Suite;
import dev.trufflelox.benchmarks.tables.GroupWidthBenchmark.Matching;
import dev.trufflelox.benchmarks.tables.InternerBenchmark.Pool;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleSupplier;

/**
 * Every figure of a run, and how to measure it. The figures of a row are taken one after another.
 */
final class Plan {
  static final List<String> OPERATIONS = List.of("hit", "miss", "insert", "churn", "iterate");
  static final List<Integer> SIZES = List.of(8, 1_000, 1_000_000);

  private final Map<Cell, DoubleSupplier> cells = new LinkedHashMap<>();
  private final boolean full;
  private final Jmh jmh;

  Plan(boolean full) {
    this.full = full;
    this.jmh = new Jmh(full);
    addMaps();
    addLongMaps();
    addInterners();
    addGroupWidths();
    for (Contender contender : Contender.values()) {
      if (full || contender == Contender.HASH_MAP || contender == Contender.SWISS) {
        add(Suite.GROWTH, "longest", contender.label, () -> jmh.longestInsertion(contender));
      }
      add(Suite.MEMORY, "entry", contender.label, () -> Footprint.bytesPerEntry(contender));
    }
  }

  Map<Cell, DoubleSupplier> cells() {
    return cells;
  }

  static String lowerCase(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private void addMaps() {
    for (int size : SIZES) {
      for (String operation : OPERATIONS) {
        for (KeyKind kind : KeyKind.values()) {
          addMapRow(operation, size, kind);
        }
      }
    }
  }

  private void addMapRow(String operation, int size, KeyKind kind) {
    for (Contender contender : Contender.values()) {
      if (full || kind == KeyKind.SYMBOL || !contender.isOtherVariant()) {
        add(
            Suite.MAP,
            operation + "/" + size + "/" + lowerCase(kind),
            contender.label,
            () ->
                jmh.time(
                    MapBenchmark.class,
                    operation,
                    size,
                    Map.of("contender", contender, "kind", kind)));
      }
    }
  }

  private void addLongMaps() {
    for (int size : SIZES) {
      for (String operation : OPERATIONS) {
        for (LongContender contender : LongContender.values()) {
          add(
              Suite.PRIMITIVE,
              operation + "/" + size,
              contender.label,
              () ->
                  jmh.time(
                      LongMapBenchmark.class, operation, size, Map.of("contender", contender)));
        }
      }
    }
  }

  private void addInterners() {
    for (String operation : List.of("string", "range", "fresh")) {
      for (int size : SIZES) {
        for (Pool pool : Pool.values()) {
          add(
              Suite.INTERNER,
              operation + "/" + size,
              pool.label,
              () -> jmh.time(InternerBenchmark.class, operation, size, Map.of("pool", pool)));
        }
      }
    }
  }

  private void addGroupWidths() {
    for (String operation : List.of("hit", "miss")) {
      for (int size : List.of(1_000, 1_750, 1_000_000, 1_800_000)) {
        for (Matching matching : Matching.values()) {
          add(
              Suite.GROUP,
              operation + "/" + size,
              lowerCase(matching),
              () ->
                  jmh.time(
                      GroupWidthBenchmark.class, operation, size, Map.of("matching", matching)));
        }
      }
    }
  }

  private void add(Suite suite, String row, String column, DoubleSupplier measurement) {
    cells.put(new Cell(suite, row, column), measurement);
  }
}
