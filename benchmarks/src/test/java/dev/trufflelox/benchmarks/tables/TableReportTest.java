package dev.trufflelox.benchmarks.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.benchmarks.tables.Cell.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TableReportTest {
  private final Results results = new Results(new Plan(false).cells().keySet());

  @Test
  void aSpeedUpIsTheGeometricMeanOfTheRowsThatBothHave(@TempDir Path folder) throws IOException {
    results.put(new Cell(Suite.MAP, "hit/8/string", "HashMap"), 8);
    results.put(new Cell(Suite.MAP, "hit/8/string", "SwissMap"), 1);
    results.save(folder.resolve("part"));

    var merged = new Results(new Plan(false).cells().keySet());
    merged.load(folder.resolve("part"));
    merged.put(new Cell(Suite.MAP, "miss/8/string", "HashMap"), 1);
    merged.put(new Cell(Suite.MAP, "miss/8/string", "SwissMap"), 2);
    merged.put(new Cell(Suite.MAP, "churn/8/string", "SwissMap"), 100);
    assertEquals(2, merged.speedUp(Suite.MAP, "SwissMap", "HashMap", row -> true), 1e-9);
    assertTrue(new Report(merged).toMarkdown().contains("| all | 1.00 | 2.00 |"));
  }

  @Test
  void theManualShowsTheRecordedResults() throws IOException {
    results.load(Path.of("results", "tables.properties"));
    var report = new Report(results);
    assertEquals(report.toSvg(), Files.readString(Path.of("../docs/images/tables-speed.svg")));
    String manual = Files.readString(Path.of("../docs/tables.md"));
    report.toMarkdown().lines().forEach(line -> assertTrue(manual.contains(line), line));
  }

  @ParameterizedTest
  @EnumSource
  void everyLongContenderDoesTheWorkThatIsTimed(LongContender contender) {
    LongContender.Subject map = contender.create();
    map.put(1, 10);
    map.put(2, 20);
    map.remove(1);
    assertEquals(0, map.get(1));
    assertEquals(20, map.get(2));
    var entries = new HashMap<Long, Long>();
    map.forEach(entries::put);
    assertEquals(Map.of(2L, 20L), entries);
  }

  @ParameterizedTest
  @EnumSource
  void everyContenderDoesTheWorkThatIsTimed(KeyKind kind) {
    Object[] keys = kind.generate(1000);
    Object[] copies = kind.copy(keys);
    assertEquals(keys.length, new HashSet<>(Arrays.asList(keys)).size());
    for (Contender contender : Contender.values()) {
      Map<Object, Object> map = contender.create();
      Arrays.stream(keys).forEach(key -> map.put(key, key));
      assertEquals(keys[0], map.remove(copies[0]));
      assertEquals(keys[1], map.get(copies[1]));
      assertEquals(keys.length - 1, new HashMap<>(map).size());
    }
  }
}
