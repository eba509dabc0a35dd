package dev.trufflelox.launcher.io;

/** The exit codes of the {@code lox} command. From 64 to 74 they are the book's. */
public final class ExitCode {
  public static final int OK = 0;
  public static final int TESTS_FAILED = 1;
  public static final int USAGE = 64;
  public static final int COMPILE_ERROR = 65;
  public static final int RUNTIME_ERROR = 70;
  public static final int IO_ERROR = 74;

  /** What a shell reports for a process that SIGPIPE has ended. */
  public static final int BROKEN_PIPE = 141;

  private ExitCode() {}
}
