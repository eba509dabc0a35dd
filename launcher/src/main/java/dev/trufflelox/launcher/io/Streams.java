package dev.trufflelox.launcher.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The three standard streams of a run, and which of them are terminals. */
public record Streams(
    InputStream in,
    PrintStream out,
    PrintStream err,
    boolean inIsTerminal,
    boolean outIsTerminal,
    boolean errIsTerminal) {

  /** Streams with no input, whose output goes to the given sinks. */
  public static Streams into(OutputStream out, OutputStream err) {
    return new Streams(InputStream.nullInputStream(), text(out), text(err), false, false, false);
  }

  /**
   * The streams of this process. Output is buffered unless it goes to a terminal, and is flushed
   * before any use of the other two streams, so that prompts show and errors come in order.
   */
  public static Streams ofProcess() {
    String terminals = System.getProperty("lox.terminals", "");
    var out = terminals.contains("1") ? ProcessOutput.unbuffered() : ProcessOutput.buffered();
    Shutdown.onSignal(out::finishOnSignal);
    return new Streams(
        new FlushingInput(out),
        new UnlockedPrintStream(out),
        text(new FlushingErrors(out)),
        terminals.contains("0"),
        terminals.contains("1"),
        terminals.contains("2"));
  }

  /** Standard error for Truffle's log. Truffle closes that stream, so closing does nothing. */
  public OutputStream log() {
    return new PrintStream(err) {
      @Override
      public void close() {}
    };
  }

  public Streams unbuffered() {
    var flushing = new PrintStream(out, true, UTF_8);
    return new Streams(in, flushing, err, inIsTerminal, outIsTerminal, errIsTerminal);
  }

  public Streams reading(InputStream input) {
    return new Streams(input, out, err, inIsTerminal, outIsTerminal, errIsTerminal);
  }

  private static PrintStream text(OutputStream bytes) {
    return new PrintStream(bytes, false, UTF_8);
  }

  /** Writes bytes without taking the lock of {@code PrintStream}, since the output has its own. */
  private static final class UnlockedPrintStream extends PrintStream {
    private final ProcessOutput output;

    UnlockedPrintStream(ProcessOutput output) {
      super(output, false, UTF_8);
      this.output = output;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      output.write(bytes, offset, length);
    }
  }

  private static final class FlushingInput extends FilterInputStream {
    private final ProcessOutput output;

    FlushingInput(ProcessOutput output) {
      super(new FileInputStream(FileDescriptor.in));
      this.output = output;
    }

    @Override
    public int read() throws IOException {
      output.flush();
      return in.read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      output.flush();
      return in.read(bytes, offset, length);
    }
  }

  private static final class FlushingErrors extends FilterOutputStream {
    private final ProcessOutput output;

    FlushingErrors(ProcessOutput output) {
      super(new FileOutputStream(FileDescriptor.err));
      this.output = output;
    }

    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      output.flush();
      if (!Shutdown.isUnderWay()) {
        out.write(bytes, offset, length);
      }
    }
  }
}
