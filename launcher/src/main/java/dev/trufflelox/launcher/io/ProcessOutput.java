package dev.trufflelox.launcher.io;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Standard output. A write that fails ends the process, so a program stops when its reader has
 * gone.
 */
final class ProcessOutput extends OutputStream {
  private static final int BUFFER_BYTES = 32 * 1024;
  private static final long FLUSH_INTERVAL_NANOS = 250_000_000;

  /**
   * Not {@code synchronized}: a monitor stays slow once the flusher thread has contended for it.
   */
  private final Lock lock = new ReentrantLock();

  private final OutputStream sink = new FileOutputStream(FileDescriptor.out);

  /** A {@code BufferedOutputStream} would take a second lock for each print. */
  private final byte[] buffer;

  private int count;

  /**
   * A write that failed on the flusher thread. The program's next write or flush ends the process,
   * so that it is never cut off in the middle of other work.
   */
  private @Nullable IOException flusherFailure;

  private ProcessOutput(int bufferBytes) {
    this.buffer = new byte[bufferBytes];
  }

  static ProcessOutput unbuffered() {
    return new ProcessOutput(0);
  }

  /** Output waits in the buffer for a fraction of a second at most. */
  static ProcessOutput buffered() {
    var output = new ProcessOutput(BUFFER_BYTES);
    var flusher = new Thread(output::flushPeriodically, "lox-flusher");
    flusher.setDaemon(true);
    flusher.start();
    return output;
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    if (Shutdown.isUnderWay()) {
      return;
    }
    lock.lock();
    try {
      if (length > buffer.length - count || flusherFailure != null) {
        drain();
      }
      if (length > buffer.length) {
        sink.write(bytes, offset, length);
      } else {
        System.arraycopy(bytes, offset, buffer, count, length);
        count += length;
      }
    } catch (IOException e) {
      halt(e);
    } finally {
      lock.unlock();
    }
  }

  @Override
  public void flush() {
    if (Shutdown.isUnderWay()) {
      return;
    }
    lock.lock();
    try {
      drain();
    } catch (IOException e) {
      halt(e);
    } finally {
      lock.unlock();
    }
  }

  private void drain() throws IOException {
    if (flusherFailure != null) {
      throw flusherFailure;
    }
    if (count > 0) {
      sink.write(buffer, 0, count);
      count = 0;
    }
  }

  private void flushPeriodically() {
    while (true) {
      LockSupport.parkNanos(FLUSH_INTERVAL_NANOS);
      flushInBackground();
    }
  }

  private void flushInBackground() {
    lock.lock();
    try {
      drain();
    } catch (IOException e) {
      flusherFailure = e;
    } finally {
      lock.unlock();
    }
  }

  /** Writes out what is buffered, but does not wait long for a reader that has stalled. */
  void finishOnSignal() {
    var flusher = new Thread(this::flushInBackground);
    flusher.start();
    try {
      flusher.join(Shutdown.GRACE.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void halt(IOException failure) {
    if ("Broken pipe".equals(failure.getMessage())) {
      Runtime.getRuntime().halt(ExitCode.BROKEN_PIPE);
    }
    System.err.println("Could not write the output: " + failure.getMessage() + ".");
    Runtime.getRuntime().halt(ExitCode.IO_ERROR);
  }
}
