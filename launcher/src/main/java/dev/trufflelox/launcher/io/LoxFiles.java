package dev.trufflelox.launcher.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds Lox files. */
public final class LoxFiles {
  private LoxFiles() {}

  /** The {@code .lox} files under a folder, in order, or the path itself if it is no folder. */
  public static List<Path> under(Path root) {
    if (!Files.isDirectory(root)) {
      return List.of(root);
    }
    // The "." follows the root if it is a link. Links below it could form a cycle, and are not
    // followed.
    try (Stream<Path> paths = Files.walk(root.resolve("."))) {
      return paths
          .filter(path -> path.toString().endsWith(".lox") && Files.isRegularFile(path))
          .map(path -> root.resolve(path.subpath(root.getNameCount() + 1, path.getNameCount())))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw CommandException.couldNot("read", root, e);
    } catch (UncheckedIOException e) {
      throw CommandException.couldNot("read all of", root, Objects.requireNonNull(e.getCause()));
    }
  }

  /** Leaves out the modules: each file or folder whose name starts with an underscore. */
  public static List<Path> programsUnder(Path root) {
    return under(root).stream().filter(file -> !isModule(root.relativize(file))).toList();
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
