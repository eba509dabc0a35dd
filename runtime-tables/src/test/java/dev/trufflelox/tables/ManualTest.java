package dev.trufflelox.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs each Java example of the manual, and checks its {@code // prints:} comments. */
class ManualTest {
  private static final Pattern EXAMPLE = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
  private static final Pattern PRINTS = Pattern.compile("// prints: (.*)");

  private static List<String> captures(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group(1)).toList();
  }

  @Test
  void theExamplesPrintWhatTheySay(@TempDir Path folder) throws Exception {
    String manual = Files.readString(Path.of(System.getProperty("manual")));
    List<String> examples = captures(EXAMPLE, manual);
    assertFalse(examples.isEmpty());
    Path source =
        Files.writeString(
            folder.resolve("Examples.java"),
            """
            import dev.trufflelox.tables.*;
            import java.util.*;
            class Examples { public static void main(String[] args) { {
            %s
            } } }
            """
                .formatted(String.join("} {", examples)));

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Path library =
        Path.of(Symbol.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Process process =
        new ProcessBuilder(
                java, "-XX:TieredStopAtLevel=1", "-cp", library.toString(), source.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(captures(PRINTS, String.join("", examples)), output.lines().toList());
    assertEquals(0, process.waitFor());
  }
}
