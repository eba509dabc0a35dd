package dev.trufflelox.tests.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.syntax.Limits;
import dev.trufflelox.tests.support.Project;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LimitsTableTest {
  private static final Pattern ROW = Pattern.compile("\\| ([\\d,]+) \\| `([A-Z_]+)` \\|");

  @Test
  void theManualStatesEveryLimit() throws Exception {
    Map<String, Long> inCode = new TreeMap<>();
    for (Field field : Limits.class.getFields()) {
      inCode.put(field.getName(), field.getLong(null));
    }
    Map<String, Long> inManual = new TreeMap<>();
    for (Matcher row = ROW.matcher(Project.manual("language.md")); row.find(); ) {
      inManual.put(row.group(2), Long.parseLong(row.group(1).replace(",", "")));
    }
    assertEquals(inCode, inManual, "The table in docs/language.md");
  }
}
