package dev.trufflelox.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SymbolTableTest {
  static List<SymbolTable> tables() {
    return List.of(SymbolTable.linear(), SymbolTable.robinHood(), SymbolTable.swiss());
  }

  private static List<Symbol> names(int count) {
    return IntStream.range(0, count).mapToObj(i -> new Symbol("name" + i)).toList();
  }

  private static void assertNumbers(List<Symbol> symbols, SymbolTable table) {
    assertEquals(symbols.size(), table.size());
    assertEquals(Fixtures.range(0, symbols.size()), symbols.stream().map(table::indexOf).toList());
    assertTrue(table.stats().meanProbe() < 1, () -> table.stats().toString());
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("tables")
  void itFollowsTheModel(SymbolTable table) {
    List<Symbol> names = names(5000);
    Map<Symbol, Integer> model = new HashMap<>();
    var random = new Random(1);
    for (int step = 0; step < 10_000; step++) {
      Symbol name = names.get(random.nextInt(1 + step / 2));
      assertEquals(model.getOrDefault(name, SymbolTable.ABSENT), table.indexOf(name));
      model.putIfAbsent(name, step);
      assertEquals(model.get(name), table.add(name, step));
      assertEquals(model.size(), table.size());
    }
    assertEquals(model.keySet(), Set.copyOf(table.symbols()));
    assertFalse(table.stats().keyedHash());
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("tables")
  void aCopyKeepsTheIndexesAndSharesNothing(SymbolTable parent) {
    List<Symbol> names = names(50_000);
    names.forEach(name -> parent.add(name, parent.size()));
    for (SymbolTable child : tables()) {
      child.addAll(parent);
      assertNumbers(names, child);
      assertFalse(child.stats().keyedHash());
      child.add(new Symbol("own"), 0);
      assertEquals(names.size(), parent.size());
    }
  }

  @Test
  void symbolsWithOneHashKeepProbesShort() {
    List<Symbol> flood = Fixtures.sameFnv1a(100_000).stream().map(Symbol::new).toList();
    for (SymbolTable table : tables()) {
      flood.forEach(name -> table.add(name, table.size()));
      assertNumbers(flood, table);
      assertEquals(SymbolTable.ABSENT, table.indexOf(new Symbol(flood.get(0).text())));
    }
  }

  @Test
  void aNegativeIndexIsRefused() {
    SymbolTable table = SymbolTable.linear();
    assertThrows(IllegalArgumentException.class, () -> table.add(new Symbol("x"), -1));
  }
}
