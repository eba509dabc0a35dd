package dev.trufflelox.runtime.io;

import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * A stream that the host can interrupt while it waits. {@code System.in} ignores interrupts, so a
 * read that may block is left to a thread of its own, which runs no Lox.
 */
public final class InterruptibleInput implements TextReader.Bytes {
  private final InputStream stream;
  private @Nullable ExecutorService waiter;

  /** A read that outlives an interrupt is the next one's result, so that no input is lost. */
  private @Nullable Future<Integer> pending;

  public InterruptibleInput(InputStream stream) {
    this.stream = stream;
  }

  /** After an interrupt, the caller must ask again with the same arguments. */
  @Override
  public int read(byte[] buffer, int offset, int length, Node location) throws IOException {
    if (pending == null) {
      if (stream.available() > 0) {
        return stream.read(buffer, offset, length);
      }
      if (waiter == null) {
        waiter = Executors.newSingleThreadExecutor(InterruptibleInput::newThread);
      }
      pending = waiter.submit(() -> stream.read(buffer, offset, length));
    }
    Future<Integer> read = pending;
    Object outcome =
        TruffleSafepoint.setBlockedThreadInterruptibleFunction(
            location, InterruptibleInput::outcomeOf, read);
    pending = null;
    if (outcome instanceof Throwable failure) {
      throw new IOException(failure.getMessage(), failure);
    }
    return (Integer) outcome;
  }

  /** The number of bytes, or what the stream threw. */
  private static Object outcomeOf(Future<Integer> read) throws InterruptedException {
    try {
      return read.get();
    } catch (ExecutionException e) {
      return Objects.requireNonNull(e.getCause());
    }
  }

  private static Thread newThread(Runnable task) {
    Thread thread = new Thread(task, "lox-input");
    thread.setDaemon(true);
    return thread;
  }

  /** Ends the thread. The stream is the embedder's, and stays open. */
  public void dispose() {
    if (waiter != null) {
      waiter.shutdownNow();
    }
  }
}
