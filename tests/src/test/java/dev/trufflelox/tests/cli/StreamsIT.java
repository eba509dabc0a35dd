package dev.trufflelox.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.launcher.suite.Outcome;
import org.junit.jupiter.api.Test;

/** Buffered output is never lost, late or out of order. */
class StreamsIT extends CommandFixture {
  @Test
  void outputAndErrorsKeepTheirOrder() throws Exception {
    write("a.lox", "print 1; print_error(2); print 3;\nnil();");

    assertEquals(
        new Outcome("1\n2\n3\nCan only call functions and classes.\n[line 2] in script\n", "", 70),
        sh("lox a.lox 2>&1"));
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
