package dev.trufflelox.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.launcher.suite.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Buffered output is never lost, late or out of order. */
class StreamsIT extends CommandFixture {
  @Test
  void outputAndErrorsKeepTheirOrder() throws Exception {
    write("a.lox", "print 1; print_error(2); print 3;\nnil();");

    assertEquals(
        new Outcome("1\n2\n3\nCan only call functions and classes.\n[line 2] in script\n", "", 70),
        sh("lox a.lox 2>&1"));
  }

  @ParameterizedTest
  @CsvSource({
    "/dev/stdout, >>log",
    "/dev/stderr, >>log 2>&1",
    "/proc/self/fd/1, >>log",
    "/dev/fd/7, >>log 7>&1",
    "link, >>log",
    "descriptors/1, >>log",
    "/dev/stdout, | cat >>log"
  })
  void writingToAStreamByItsPathKeepsItsPlaceInTheOutput(String path, String redirection)
      throws Exception {
    write("log", "old\n");
    write("a.lox", "print 1; writeFile(args()[0], '2\\n'); print 3;");
    sh("ln -s /dev/stdout link; ln -s /dev/fd descriptors");

    assertEquals(
        printed(""), sh("lox a.lox " + path + " " + redirection + "; rm link descriptors"));
    assertEquals("old\n1\n2\n3\n", read("log"));
  }

  @Test
  void anotherDescriptorIsAddedToIfItIsOpenForWriting() throws Exception {
    write("log", "old ");
    write("a.lox", "writeFile('/dev/fd/7', 'a'); writeFile('/proc/self/fd/7', 'b');");

    assertEquals(printed(""), sh("lox a.lox 7>>log"));
    assertEquals(
        failed(70, "Can't write '/dev/fd/7': it is not open for writing.\n[line 1] in script\n"),
        sh("lox a.lox 7<log"));
    assertEquals("old ab", read("log"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "seq 3 | lox a.lox /dev/stdin",
        "seq 3 | lox a.lox /dev/fd/7 7<&0",
        "seq 3 >input; lox a.lox /proc/self/fd/0 <input",
        "ln -s /dev/stdin link; seq 3 | lox a.lox link; rm link"
      })
  void readingStandardInputByItsPathGivesTheRest(String command) throws Exception {
    write("a.lox", "readLine(); write(readFile(args()[0])); print readLine();");

    assertEquals(printed("2\n3\nnil\n"), sh(command));
  }

  @Test
  void outputArrivesWhileTheProgramIsBusy() throws Exception {
    try (RunningCommand lox = start("exec lox -e 'print 1; for (;;) {}'")) {
      lox.out.await("1\n");
    }
  }

  @ParameterizedTest
  @CsvSource({"TERM, 143", "INT, 130", "HUP, 129"})
  void aSignalDuringWriteFileLeavesAWholeFileAndNoOther(String signal, int exitCode)
      throws Exception {
    write(
        "a.lox",
        """
        var text = "x";
        while (text.length < 16000000) text = text + text;
        while (true) writeFile("out/file", text);
        """);

    try (RunningCommand lox = start("mkdir out; exec env --default-signal lox a.lox")) {
      sh(
          "until [ -f out/file ] && [ -f out/.lox-* ]; do :; done; kill -%s %d"
              .formatted(signal, lox.pid()));
      assertEquals(new Outcome("", "", exitCode), lox.finish());
    }
    assertEquals(printed("file 16777216\n"), sh("find out -type f -printf '%f %s\\n'"));
  }

  @Test
  void aPromptShowsBeforeInputIsRead() throws Exception {
    write("a.lox", "write(\"Name? \"); print \"Hello, \" + readLine();");

    try (RunningCommand lox = start("exec lox a.lox")) {
      lox.out.await("Name? ");
      lox.type("Zoë\n");
      assertEquals(printed("Name? Hello, Zoë\n"), lox.finish());
    }
  }

  @Test
  void aSignalFlushesWhatWasPrinted() throws Exception {
    write("a.lox", "print \"kept\"; writeFile(\"started\", \"\"); while (true) {}");

    try (RunningCommand lox = start("exec lox a.lox")) {
      sh("until [ -f started ]; do sleep 0.05; done; kill -TERM " + lox.pid());
      assertEquals(new Outcome("kept\n", "", 143), lox.finish());
    }
  }

  @Test
  void aSignalEndsARunWhoseToolPrintsAsTheJvmStops() throws Exception {
    write("a.lox", "writeFile(\"started\", \"\"); while (true) {}");

    try (RunningCommand lox = start("exec lox --cpusampler a.lox")) {
      sh("until [ -f started ]; do sleep 0.05; done; kill -TERM " + lox.pid());
      assertEquals(143, lox.finish().exitCode());
    }
  }

  @Test
  void aTerminalGetsOutputAtOnceAndCtrlCEndsTheRun() throws Exception {
    write("a.lox", "write(\"early\"); while (true) {}");

    try (RunningCommand lox = startOnTerminal("lox a.lox")) {
      lox.out.await("early");
      lox.type("\003");
      assertEquals(130, lox.finish().exitCode());
    }
  }

  @Test
  void aClosedPipeEndsTheRunQuietly() throws Exception {
    write("a.lox", "while (true) try { print \"y\"; } catch (e) {}");

    assertEquals(new Outcome("y\n", "", 141), sh("set -o pipefail; lox a.lox | head -1"));
  }

  @Test
  void closedInputIsEmpty() throws Exception {
    assertEquals(printed("nil\n"), sh("lox -e 'print readLine();' <&-"));
  }

  @Test
  void aFullDiskIsAnError() throws Exception {
    assertEquals(
        failed(74, "Could not write the output: No space left on device.\n"),
        sh("lox -e 'print 1;' >/dev/full"));
  }
}
