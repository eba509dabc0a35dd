package dev.trufflelox.runtime.values;

import dev.trufflelox.tables.LinearMap;
import dev.trufflelox.tables.RobinHoodMap;
import dev.trufflelox.tables.SwissMap;
import dev.trufflelox.tables.Symbol;
import dev.trufflelox.tables.SymbolTable;
import java.util.Locale;
import java.util.Map;

/** Which table holds shapes, methods and globals: the option {@code lox.Tables}. */
public enum Tables {
  LINEAR,
  ROBIN_HOOD,
  SWISS;

  public <V> Map<Symbol, V> newMap() {
    return switch (this) {
      case LINEAR -> new LinearMap<>();
      case ROBIN_HOOD -> new RobinHoodMap<>();
      case SWISS -> new SwissMap<>();
    };
  }

  public SymbolTable newSymbolTable() {
    return switch (this) {
      case LINEAR -> SymbolTable.linear();
      case ROBIN_HOOD -> SymbolTable.robinHood();
      case SWISS -> SymbolTable.swiss();
    };
  }

  /** As the option spells it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
