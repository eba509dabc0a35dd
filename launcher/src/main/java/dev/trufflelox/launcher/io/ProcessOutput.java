package dev.trufflelox.launcher.io;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Standard output. A write that fails ends the process, so no program prints on into the void. */
final class ProcessOutput extends OutputStream {
  private static final int BUFFER_BYTES = 32 * 1024;
  private static final long LAST_FLUSH_MILLIS = 2000;

  private OutputStream sink = new FileOutputStream(FileDescriptor.out);

  ProcessOutput(boolean buffered) {
    if (buffered) {
      sink = new BufferedOutputStream(sink, BUFFER_BYTES);
    }
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    try {
      sink.write(bytes, offset, length);
    } catch (IOException e) {
      halt(e);
    }
  }

  @Override
  public synchronized void flush() {
    try {
      sink.flush();
    } catch (IOException e) {
      halt(e);
    }
  }

  /** Writes out what is buffered, but does not let a reader that has stalled keep us alive. */
  void finishOnSignal() {
    var flusher = new Thread(this::finish);
    flusher.start();
    try {
      flusher.join(LAST_FLUSH_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** The program runs on until the JVM stops, and a write cut off then would leave half a line. */
  private synchronized void finish() {
    flush();
    sink = OutputStream.nullOutputStream();
  }

  private static void halt(IOException failure) {
    if ("Broken pipe".equals(failure.getMessage())) {
      Runtime.getRuntime().halt(ExitCode.BROKEN_PIPE);
    }
    System.err.println("Could not write the output: " + failure.getMessage() + ".");
    Runtime.getRuntime().halt(ExitCode.IO_ERROR);
  }
}
