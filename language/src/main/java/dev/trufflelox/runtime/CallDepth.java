package dev.trufflelox.runtime;

/**
 * Counts calls against a limit. Left to the JVM, endless recursion on a big stack takes most of a
 * minute and gigabytes of memory.
 */
public final class CallDepth {
  @SuppressWarnings("StaticAssignmentOfThrowable") // It has no stack trace, and never gets one.
  private static final Exceeded EXCEEDED = new Exceeded();

  private final int limit;
  private int room;

  CallDepth(int limit) {
    this.limit = limit;
    this.room = limit;
  }

  /** Returns what to pass to {@link #leave}. */
  public int enter() {
    int before = room;
    if (before <= 0) {
      throw EXCEEDED;
    }
    room = before - 1;
    return before;
  }

  public void leave(int before) {
    room = before;
  }

  /** How many more calls may be made inside one another. */
  public int room() {
    return room;
  }

  public int depth() {
    return limit - room;
  }

  /** The call site turns this into a Lox error, just as it does the JVM's own. */
  @SuppressWarnings("serial")
  private static final class Exceeded extends StackOverflowError {
    @Override
    public synchronized Throwable fillInStackTrace() {
      return this;
    }
  }
}
