package dev.trufflelox.benchmarks.tables;

/**
 * One figure: nanoseconds, or for memory bytes. Less is better.
 *
 * @param suite the kind of measurement
 * @param row what is done, such as {@code hit/1000/string}
 * @param column what it is done to, such as {@code SwissMap}
 */
record Cell(Suite suite, String row, String column) {
  enum Suite {
    MAP,
    PRIMITIVE,
    INTERNER,
    GROUP,
    GROWTH,
    MEMORY
  }

  /** What {@code --filter} matches, and what the file of results is keyed by. */
  String name() {
    return Plan.lowerCase(suite) + "/" + row + "/" + column;
  }
}
