package dev.trufflelox.launcher.run;

/** A thread with room for the deepest recursion that Lox allows. Unused stack costs no memory. */
public final class LoxThread extends Thread {
  private static final long STACK_BYTES = 1L << 30;

  public LoxThread(Runnable task) {
    super(null, task, "lox", STACK_BYTES);
  }
}
