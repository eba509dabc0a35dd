package dev.trufflelox.launcher.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A request that the command can't carry out, with the message and exit code that say why. */
public final class CommandException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int exitCode;

  public CommandException(int exitCode, String message) {
    super(message, null, false, false);
    this.exitCode = exitCode;
  }

  /** A failure such as {@code Could not read "a.lox": No such file or directory.} */
  public static CommandException couldNot(String verb, Object file, IOException cause) {
    return new CommandException(
        ExitCode.IO_ERROR, "Could not " + verb + " \"" + file + "\": " + reason(cause) + ".");
  }

  public static CommandException notUtf8(String file) {
    return new CommandException(
        ExitCode.COMPILE_ERROR, "Could not read \"" + file + "\": It is not UTF-8 text.");
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "No such file or directory";
    }
    if (cause instanceof AccessDeniedException) {
      return "Permission denied";
    }
    return String.valueOf(
        cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage());
  }

  /** Prints the message and returns the exit code. */
  public int reportTo(Streams streams) {
    streams.err().println(getMessage());
    return exitCode;
  }
}
