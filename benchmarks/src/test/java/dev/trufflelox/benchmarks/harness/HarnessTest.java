package dev.trufflelox.benchmarks.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs real processes, with shell scripts in the place of Lox programs. */
class HarnessTest {
  @TempDir Path folder;
  private final StringWriter log = new StringWriter();

  @BeforeAll
  static void needsGnuTime() throws IOException, InterruptedException {
    assumeTrue(new ProcessBuilder("sh", "-c", "env time --version").start().waitFor() == 0);
  }

  private int run(String... options) {
    var arguments = new ArrayList<>(List.of("programs", "--lox=sh", folder.toString()));
    arguments.addAll(List.of(options));
    return Harness.commandLine()
        .setOut(new PrintWriter(log))
        .setErr(new PrintWriter(log))
        .execute(arguments.toArray(String[]::new));
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  private void assertLogged(String text) {
    assertTrue(log.toString().contains(text), log::toString);
  }

  @Test
  void alternatesRunnersOverSiblingsWithInputAndArguments() throws IOException {
    write("it's $a.lox", "cat; echo \"$1\"");
    write("it's $a.stdin.sh", "echo \"input $1\"");
    write("it's $a.txt", "echo 'input a b'; echo 'a b'");
    Path results = folder.resolve("results.csv");

    int status = run("--peer=other:txt=sh", "--arg=a b", "--runs=2", "--results=" + results);

    assertEquals(0, status, log::toString);
    assertEquals(
        List.of("lox", "other", "lox", "other"),
        ResultsFile.read(results).stream().map(Sample::runner).toList());
  }

  @Test
  void runsWhatAGeneratorPrintsUnderTheGeneratorsName() throws IOException {
    write("a.gen.lox", "echo \"echo size $1\"");
    write("a.txt", "echo size 3");
    Path results = folder.resolve("results.csv");

    int status = run("--peer=same=sh", "--peer=other:txt=sh", "--arg=3", "--results=" + results);

    assertEquals(0, status, log::toString);
    assertEquals(
        List.of(folder.getFileName() + "/a 3"),
        ResultsFile.read(results).stream().map(Sample::program).distinct().toList());
  }

  @Test
  void reportsAFailingGeneratorAndCarriesOn() throws IOException {
    write("a.gen.lox", "echo broken >&2; exit 70");
    write("b.lox", "echo 1");
    assertEquals(1, run("--runs=1"));
    assertLogged("/a, lox: the generator exited with 70: broken");
    assertLogged("/b, lox: ");
  }

  @Test
  void failsWhenOutputDiffers() throws IOException {
    write("a.lox", "echo 1");
    assertEquals(1, run("--peer=cat=cat", "--runs=1"));
    assertLogged("cat: printed 'echo 1' instead of '1'");
  }

  @Test
  void reportsAFailingPeerAndCarriesOn() throws IOException {
    write("a.lox", "echo 1");
    write("a.bad", "echo broken >&2; exit 65");
    assertEquals(1, run("--peer=bad:bad=sh", "--peer=good=sh", "--runs=1"));
    assertLogged("bad: exited with 65: broken");
    assertLogged("| lox | good |");
  }

  @Test
  void stopsARunAtTheTimeout() throws IOException {
    write("a.lox", "sleep 60");
    assertEquals(1, run("--timeout=1"));
    assertLogged("did not finish in 1 s");
  }
}
