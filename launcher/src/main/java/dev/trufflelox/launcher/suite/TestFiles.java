package dev.trufflelox.launcher.suite;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the test programs of a suite. */
public final class TestFiles {
  private TestFiles() {}

  /**
   * The {@code .lox} files under a folder, in order, or the path itself if it is a file. A file or
   * folder whose name starts with an underscore is there for tests to import, and is left out.
   */
  public static List<Path> under(Path root) throws IOException {
    if (Files.isRegularFile(root)) {
      return List.of(root);
    }
    try (Stream<Path> paths = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      return paths
          .filter(path -> path.toString().endsWith(".lox") && Files.isRegularFile(path))
          .filter(path -> !isModule(root.relativize(path)))
          .sorted()
          .toList();
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static boolean isModule(Path relative) {
    for (Path name : relative) {
      if (name.toString().startsWith("_")) {
        return true;
      }
    }
    return false;
  }
}
