package dev.trufflelox.tests.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.trufflelox.launcher.suite.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A running process that a test can talk to. */
final class RunningCommand implements AutoCloseable {
  /** Generous, since it only turns a hang into a failure. */
  static final Duration PATIENCE = Duration.ofMinutes(3);

  final Transcript out;
  final Transcript err;
  private final Process process;

  RunningCommand(ProcessBuilder builder) throws IOException {
    process = builder.start();
    out = new Transcript(process.getInputStream());
    err = new Transcript(process.getErrorStream());
  }

  long pid() {
    return process.pid();
  }

  void type(String text) throws IOException {
    process.getOutputStream().write(text.getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  void endInput() throws IOException {
    process.getOutputStream().close();
  }

  Outcome finish() throws InterruptedException {
    assertTrue(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS), "It did not end.");
    return new Outcome(out.whole(), err.whole(), process.exitValue());
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
  }

  /** All that a stream has said so far, and how far the test has read. */
  static final class Transcript {
    private final StringBuilder text = new StringBuilder();
    private final Thread reader;
    private int seen;
    private boolean ended;

    Transcript(InputStream stream) {
      reader = new Thread(() -> record(stream));
      reader.setDaemon(true);
      reader.start();
    }

    private void record(InputStream stream) {
      char[] chunk = new char[8192];
      try (var characters = new InputStreamReader(stream, UTF_8)) {
        for (int count; (count = characters.read(chunk)) >= 0; ) {
          add(new String(chunk, 0, count), false);
        }
      } catch (IOException e) {
        if (!"Stream closed".equals(e.getMessage())) {
          throw new UncheckedIOException(e);
        }
      } finally {
        add("", true);
      }
    }

    private synchronized void add(String chunk, boolean last) {
      text.append(chunk);
      ended = last;
      notifyAll();
    }

    void await(String literal) throws InterruptedException {
      awaitMatch(Pattern.quote(literal));
    }

    /** Waits for a match after the previous one. */
    synchronized MatchResult awaitMatch(String regex) throws InterruptedException {
      long deadline = System.nanoTime() + PATIENCE.toNanos();
      Matcher matcher = Pattern.compile(regex).matcher("");
      while (!matcher.reset(text.toString()).find(seen)) {
        if (ended || System.nanoTime() > deadline) {
          fail("No " + regex + " in: " + text.substring(seen).replace("\033", "^["));
        }
        wait(100);
      }
      seen = matcher.end();
      return matcher.toMatchResult();
    }

    private String whole() throws InterruptedException {
      reader.join(PATIENCE.toMillis());
      synchronized (this) {
        return text.toString();
      }
    }
  }
}
