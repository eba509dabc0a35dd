package dev.trufflelox.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code LOX_JAVA_OPTS} works with options that contradict the command's own. */
class JavaOptionsIT extends CommandFixture {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Xmx128m",
        "-Xmx32M",
        "-XX:MaxHeapSize=100000000",
        "-Xms16m -Xmx100m",
        "-Xms64m",
        "-Xmn512m",
        "-XX:+UseG1GC",
        "-XX:+UseSerialGC",
        "-XX:+UseParallelGC",
        "-XX:-EnableJVMCI",
        "-Xshare:off",
        "-Dtruffle.UseFallbackRuntime=true"
      })
  void aProgramRuns(String options) throws Exception {
    write("a.lox", "var xs = []; while (xs.length < 50000) xs.push([1]); print xs.length;");

    assertEquals(printed("50000\n"), sh("LOX_JAVA_OPTS='" + options + "' lox a.lox"));
  }

  @Test
  void theFallbackRuntimeServesEveryCommand() throws Exception {
    write("a.lox", "print 1; // expect: 1");
    String lox = "LOX_JAVA_OPTS=-Dtruffle.UseFallbackRuntime=true lox ";

    assertContains("\nJIT: off\n", sh(lox + "--version").out());
    assertEquals(printed(""), sh(lox + "check a.lox"));
    assertContains("1 passed, 0 failed", sh(lox + "test a.lox").out());
  }

  @Test
  void aSmallHeapKeepsTheJitAndTheCache() throws Exception {
    assertEquals(sh("lox --version"), sh("LOX_JAVA_OPTS=-Xmx128m lox --version"));
  }
}
