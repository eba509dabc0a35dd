package dev.trufflelox.launcher.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;

/** Where the REPL keeps its history, by the XDG Base Directory Specification. */
public final class HistoryFile {
  private HistoryFile() {}

  /** Makes its folder. Empty where there is no place to write it. */
  public static Optional<Path> prepare() {
    Path folder = stateHome().resolve("truffle-lox");
    try {
      Files.createDirectories(
          folder,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    } catch (IOException e) {
      return Optional.empty();
    }
    return Files.isWritable(folder) ? Optional.of(folder.resolve("history")) : Optional.empty();
  }

  private static Path stateHome() {
    Path home = absolutePathIn("HOME").orElse(Path.of(System.getProperty("user.home")));
    return absolutePathIn("XDG_STATE_HOME").orElse(home.resolve(".local/state"));
  }

  /** A relative path would scatter history over every folder that the REPL is started in. */
  private static Optional<Path> absolutePathIn(String variable) {
    return Optional.ofNullable(System.getenv(variable)).map(Path::of).filter(Path::isAbsolute);
  }
}
