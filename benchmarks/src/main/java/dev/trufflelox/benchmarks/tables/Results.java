package dev.trufflelox.benchmarks.tables;

import dev.trufflelox.benchmarks.tables.Cell.Suite;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.function.Function;
import java.util.function.Predicate;

/** The figures that have been measured, out of those that a plan has. */
final class Results {
  private final Collection<Cell> planned;
  private final Properties figures = new Properties();

  Results(Collection<Cell> planned) {
    this.planned = planned;
  }

  void load(Path file) throws IOException {
    try (Reader reader = Files.newBufferedReader(file)) {
      figures.load(reader);
    }
  }

  /** Writes a line {@code name=figure} for each, in the order of their names. */
  void save(Path file) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    Files.write(file, figures.entrySet().stream().map(Object::toString).sorted().toList());
  }

  void put(Cell cell, double figure) {
    figures.setProperty(cell.name(), String.format(Locale.ROOT, "%.2f", figure));
  }

  /** The figure, or NaN if it was not measured. */
  double get(Suite suite, String row, String column) {
    return Double.parseDouble(figures.getProperty(new Cell(suite, row, column).name(), "NaN"));
  }

  List<String> rows(Suite suite) {
    return measured(suite, Cell::row);
  }

  List<String> columns(Suite suite) {
    return measured(suite, Cell::column);
  }

  private List<String> measured(Suite suite, Function<Cell, String> part) {
    return planned.stream()
        .filter(cell -> cell.suite() == suite && figures.containsKey(cell.name()))
        .map(part)
        .distinct()
        .toList();
  }

  /** How many times as fast one column is as another: the geometric mean over the chosen rows. */
  double speedUp(Suite suite, String column, String baseline, Predicate<String> chosen) {
    return Math.exp(
        rows(suite).stream()
            .filter(chosen)
            .mapToDouble(row -> Math.log(get(suite, row, baseline) / get(suite, row, column)))
            .filter(Double::isFinite)
            .average()
            .orElse(Double.NaN));
  }
}
